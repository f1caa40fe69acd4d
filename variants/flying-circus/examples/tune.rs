//! Tunes the computer's evaluation by self-play. `docs/computer-players.md` has the steps.

use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::ExitCode;

use strata_flying_circus::tuning::{self, Tuned};

const USAGE: &str = "usage: tune play FOLDER FIRST-SEED NUMBER > GAMES
       tune fit FOLDER GAMES NEW-FOLDER
Each folder holds a `weights.txt` and a `network.bin`.";

fn main() -> ExitCode {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let Err(error) = run(&words.iter().map(String::as_str).collect::<Vec<_>>()) else {
        return ExitCode::SUCCESS;
    };
    eprintln!("{error}");
    ExitCode::FAILURE
}

fn run(words: &[&str]) -> Result<(), Box<dyn Error>> {
    match *words {
        ["play", folder, first, number] => {
            let (first, number): (u64, u64) = (first.parse()?, number.parse()?);
            tuning::play(&weights(folder)?, first..first + number, |line| print!("{line}"))?;
        }
        ["fit", folder, games, new] => {
            fs::create_dir_all(new).map_err(|error| format!("{new}: {error}"))?;
            let fit = tuning::fit(&weights(folder)?, str::from_utf8(&read(games.as_ref())?)?)?;
            fs::write(Path::new(new).join("weights.txt"), fit.tuned.scores)?;
            fs::write(Path::new(new).join("network.bin"), fit.tuned.network)?;
            println!("error {:.5} before, {:.5} after", fit.error.0, fit.error.1);
        }
        _ => return Err(USAGE.into()),
    }
    Ok(())
}

fn weights(folder: &str) -> Result<Tuned, Box<dyn Error>> {
    let file = |name| read(&Path::new(folder).join(name));
    Ok(Tuned { scores: String::from_utf8(file("weights.txt")?)?, network: file("network.bin")? })
}

fn read(path: &Path) -> Result<Vec<u8>, String> {
    fs::read(path).map_err(|error| format!("{}: {error}", path.display()))
}
