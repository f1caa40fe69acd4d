//! The lines under a chart on what has happened, since the log of a whole turn scrolls off the screen.

use strata_referee::Logged;

use super::table::Table;
use crate::console;
use crate::wording;

impl Table {
    /// What came of the viewer's last action, and what it saw of the other side's turn after that.
    pub(super) fn report(&self) -> Vec<String> {
        let history = self.referee.history();
        let since = history.iter().rposition(|made| self.viewer == made.seat.into()).unwrap_or(0);
        let lines: Vec<_> =
            history[since..].iter().flat_map(|made| made.told(self.viewer)).collect();
        let is_own = |line: &&Logged<'_>| self.viewer == line.seat.into();
        let is_news = |line: &&Logged<'_>| line.event.reveals || !line.event.effects.is_empty();
        let (own, theirs): (Vec<&Logged<'_>>, Vec<_>) =
            lines.iter().filter(is_news).partition(is_own);

        let (width, mut report) = (console::screen().width, Vec::new());
        // The last line of the log is still in sight, and through a pipe all of them are.
        let is_hidden =
            |line: &&Logged<'_>| lines.last().is_some_and(|last| !std::ptr::eq(*line, last));
        if console::lines().is_some() && own.iter().any(is_hidden) {
            report.push(digest("", own, if theirs.is_empty() { 2 * width } else { width }, "log"));
        }
        if let Some(first) = theirs.first() {
            let heading = format!("Seen of {}'s turn: ", wording::seat(&self.referee, first.seat));
            report.push(digest(&heading, theirs, 2 * width, "replay"));
        }
        report
    }
}

/// As many of `lines` as fit in `room` letters, with those that reveal something first.
fn digest(heading: &str, mut lines: Vec<&Logged<'_>>, room: usize, command: &str) -> String {
    /// For the count of the rest, and what is lost where a line breaks.
    const SPARE: usize = 28;
    lines.sort_by_key(|line| !line.event.reveals);
    let mut text = heading.to_owned();
    for (told, line) in lines.iter().enumerate() {
        if told > 0 {
            if text.len() + line.event.text.len() + SPARE > room {
                return format!("{text}; {} more in `{command}`.", lines.len() - told);
            }
            text += "; ";
        }
        text += &line.event.text;
    }
    text + "."
}
