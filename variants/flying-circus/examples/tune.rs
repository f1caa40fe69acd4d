//! Tunes the computer's evaluation by self-play. `docs/computer-players.md` has the steps.

use std::error::Error;
use std::fs;
use std::process::ExitCode;

use strata_flying_circus::tuning;

const USAGE: &str = "usage: tune play FIRST-SEED GAMES [WEIGHTS] > POSITIONS
       tune fit POSITIONS [WEIGHTS] > NEW-WEIGHTS";

fn main() -> ExitCode {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let Err(error) = run(&words.iter().map(String::as_str).collect::<Vec<_>>()) else {
        return ExitCode::SUCCESS;
    };
    eprintln!("{error}");
    ExitCode::FAILURE
}

fn run(words: &[&str]) -> Result<(), Box<dyn Error>> {
    let read = |path: &str| fs::read_to_string(path).map_err(|error| format!("{path}: {error}"));
    let weights =
        |paths: &[&str]| paths.first().map_or(Ok(tuning::stock_weights()), |path| read(path));
    match words {
        ["play", first, games, rest @ ..] => {
            let (first, games): (u64, u64) = (first.parse()?, games.parse()?);
            tuning::play(&weights(rest)?, first..first + games, |lines| print!("{lines}"))?;
        }
        ["fit", positions, rest @ ..] => {
            let fit = tuning::fit(&weights(rest)?, &read(positions)?)?;
            eprintln!("error {:.5} before, {:.5} after", fit.error.0, fit.error.1);
            print!("{}", fit.weights);
        }
        _ => return Err(USAGE.into()),
    }
    Ok(())
}
