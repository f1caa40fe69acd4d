//! The progress bar, which shows only on a terminal.

use std::io::{self, IsTerminal};
use std::time::Duration;

use anyhow::Result;
use indicatif::{HumanDuration, ProgressBar, ProgressFinish, ProgressStyle};

/// Dropping it clears the bar.
pub(super) struct Progress(ProgressBar);

impl Progress {
    /// Rows that are printed to the screen show the progress themselves, and a bar would tear them.
    pub(super) fn new(games: u64, prints_rows: bool) -> Result<Self> {
        if prints_rows && io::stdout().is_terminal() {
            return Ok(Self(ProgressBar::hidden()));
        }
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games{msg}")?;
        Ok(Self(ProgressBar::new(games).with_style(style).with_finish(ProgressFinish::AndClear)))
    }

    /// The time left goes by the pace of the whole run. The bar's own estimate favours the last seconds,
    /// in which a slow game may not end at all.
    pub(super) fn show(&self, finished: u64) {
        let Self(bar) = self;
        if bar.is_hidden() {
            return;
        }
        if finished > bar.position() {
            let to_come = bar.length().unwrap_or_default().saturating_sub(finished);
            let seconds = bar.elapsed().as_secs_f64() * to_come as f64 / finished as f64;
            let left = Duration::from_secs(seconds.ceil().min(u32::MAX.into()) as u64);
            bar.set_position(finished);
            bar.set_message(format!(", {} left", HumanDuration(left)));
        }
        bar.tick();
    }
}
