//! `strata import`

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use strata_builtin::import;
use strata_catalog::files;
use strata_variant::PositionError;

use crate::console::{self, say};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Fairy-Stockfish's file of definitions, such as `variants.ini`
    file: PathBuf,

    /// The name in the brackets that start the definition
    name: String,
}

pub(crate) fn run(Args { file, name }: &Args) -> Result<()> {
    let placed = |PositionError { message, place, .. }: &PositionError| match place {
        Some((line, _)) => format!("{}:{line}: {message}", file.display()),
        None => format!("{}: {message}", file.display()),
    };
    let imported = import::from_ini(files::read(file)?.text(), name).map_err(|faults| {
        let lines: Vec<String> = faults.iter().map(placed).collect();
        anyhow!("`{name}` is not converted:\n  {}", lines.join("\n  "))
    })?;
    imported.notes.iter().map(placed).for_each(console::warn);
    Ok(say!("{}", imported.rules.trim_end())?)
}
