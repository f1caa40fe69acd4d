//! Weights on disk, as `weights.txt` and `network.bin` in one folder.

use std::fmt::Write as _;
use std::path::Path;
use std::{fs, io};

use crate::computer::evaluation::{Weights, terms};

pub(super) fn read(folder: &Path) -> Result<Weights, String> {
    let (scores, network) = (folder.join("weights.txt"), folder.join("network.bin"));
    let scores = fs::read_to_string(&scores).map_err(failed(&scores))?;
    let network = fs::read(&network).map_err(failed(&network))?;
    Weights::read(&scores, &network).map_err(|error| format!("{}: {error}", folder.display()))
}

pub(super) fn write(folder: &Path, weights: &Weights) -> Result<(), String> {
    let numbers = weights.network.0.iter().flat_map(|row| row.0);
    fs::create_dir_all(folder).map_err(failed(folder))?;
    replace(&folder.join("network.bin"), &numbers.flat_map(i16::to_le_bytes).collect::<Vec<_>>())?;
    replace(&folder.join("weights.txt"), scores(weights).as_bytes())
}

/// Writes a file so that, whenever the program is stopped, it is whole or as it was.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> Result<(), String> {
    let draft = path.with_extension("part");
    fs::write(&draft, bytes).and_then(|()| fs::rename(draft, path)).map_err(failed(path))
}

/// Names the `path` in an error.
pub(super) fn failed(path: &Path) -> impl Fn(io::Error) -> String {
    move |error| format!("{}: {error}", path.display())
}

fn scores(weights: &Weights) -> String {
    let mut text =
        "# Written by `cargo xtask network`: early,late in hundredths of a pawn. See `terms.rs`.\n"
            .to_owned();
    for term in terms::ALL {
        let row = &weights.scores[term.first..][..term.len];
        for (line, scores) in row.chunks(8).enumerate() {
            let _ = write!(text, "{:21}", if line == 0 { term.name } else { "" });
            for score in scores {
                let _ = write!(text, " {:>9}", format!("{},{}", score.early(), score.late()));
            }
            text.push('\n');
        }
    }
    text
}
