//! What `cargo xtask network` runs, once it has read and checked the flags.

use std::io::{IsTerminal, stderr};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use strata_flying_circus::tuning::{self, Plan, Progress};

fn main() -> ExitCode {
    let Some(plan) = plan(&std::env::args().skip(1).collect::<Vec<_>>()) else {
        eprintln!("error: run this by `cargo xtask network`");
        return ExitCode::FAILURE;
    };
    // A terminal has one line that is redrawn. A log gets a new one now and then.
    let (wipe, end, pause) =
        if stderr().is_terminal() { ("\r\x1b[K", "", 100) } else { ("", "\n", 30_000) };
    let mut shown = Instant::now();
    let done = tuning::train(&plan, &mut |progress| match progress {
        Progress::Working(text) if shown.elapsed() >= Duration::from_millis(pause) => {
            eprint!("{wipe}{text}{end}");
            shown = Instant::now();
        }
        Progress::Working(_) => {}
        Progress::Done(text) => eprintln!("{wipe}{text}"),
    });
    let Err(error) = done else { return ExitCode::SUCCESS };
    eprintln!("{wipe}error: {error}");
    ExitCode::FAILURE
}

fn plan(words: &[String]) -> Option<Plan> {
    let [folder, out, from_stock, seed, generations, games, pairs, threads] = words else {
        return None;
    };
    Some(Plan {
        folder: folder.into(),
        out: out.into(),
        from_stock: from_stock.parse().ok()?,
        seed: seed.parse().ok()?,
        generations: generations.parse().ok()?,
        games: games.parse().ok()?,
        pairs: pairs.parse().ok()?,
        threads: threads.parse().ok()?,
    })
}
