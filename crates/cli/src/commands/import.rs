//! `strata import`

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use strata_builtin::import;
use strata_catalog::Catalog;
use strata_document::Document;
use strata_variant::PositionError;

use crate::console::{self, say};
use crate::failure::Usage;
use crate::game_file::{self, PgnChoice};
use crate::saving;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A PGN file, or Fairy-Stockfish's file of definitions, such as `variants.ini`
    file: PathBuf,

    /// The name in the brackets that start the definition
    #[arg(conflicts_with_all = ["out", "pgn_game", "pgn_variant"])]
    name: Option<String>,

    /// Write the record of each game of PGN to a new file in this directory [default: print one record]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    #[command(flatten)]
    choice: PgnChoice,
}

/// Only PGN needs the `catalog`.
pub(crate) fn run(catalog: impl FnOnce() -> Result<Catalog>, args: &Args) -> Result<()> {
    let document = game_file::read(&args.file)?;
    let misuse = |cause: &str| Err(Usage(format!("{}: {cause}", document.name())).into());
    match (strata_pgn::is_pgn(&document), &args.name, &args.out) {
        (false, Some(name), _) => print_rules(&args.file, &document, name),
        (false, None, _) => misuse("this is not PGN; if it has definitions, add the name of one"),
        (true, Some(_), _) => misuse("choose a game of PGN with `--game N`"),
        (true, None, Some(directory)) => save_records(&catalog()?, &document, args, directory),
        (true, None, None) => {
            let advice = "choose one with `--game N`, or write them all with `--out DIR`";
            let referee = args.choice.open_pgn(&catalog()?, &document, advice)?;
            Ok(say!("{}", referee.record()?.trim_end())?)
        }
    }
}

/// Each is named after the PGN file and the game's number in it.
fn save_records(
    catalog: &Catalog,
    document: &Document,
    args: &Args,
    directory: &Path,
) -> Result<()> {
    let stem = args.file.file_stem().unwrap_or_default().display();
    fs::create_dir_all(directory).map_err(|error| saving::cannot_save(directory, &error))?;
    args.choice.each(catalog, document, |text, game| {
        let path = directory.join(format!("{stem}-{}.{}", text.number, saving::EXTENSION));
        saving::save_new(&path, &game_file::main_line(document, text, &game)?.record()?)?;
        Ok(say!("{}", path.display())?)
    })
}

fn print_rules(file: &Path, document: &Document, name: &str) -> Result<()> {
    let placed = |PositionError { message, place, .. }: &PositionError| match place {
        Some((line, _)) => format!("{}:{line}: {message}", file.display()),
        None => format!("{}: {message}", file.display()),
    };
    let imported = import::from_ini(document.text(), name).map_err(|faults| {
        let lines: Vec<String> = faults.iter().map(placed).collect();
        anyhow!("`{name}` is not converted:\n  {}", lines.join("\n  "))
    })?;
    imported.notes.iter().map(placed).for_each(console::warn);
    Ok(say!("{}", imported.rules.trim_end())?)
}
