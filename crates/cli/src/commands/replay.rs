//! `strata replay`

use std::path::PathBuf;

use anyhow::Result;
use strata_catalog::Catalog;
use strata_diagram::text;
use strata_variant::Viewer;

use crate::console::{self, say};
use crate::failure::Usage;
use crate::game_file::{self, PgnChoice};
use crate::wording;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The game record, or a PGN file
    file: PathBuf,

    /// Print only the game's status, as JSON
    #[arg(long)]
    json: bool,

    /// Show what this seat knows [default: what is public]
    #[arg(long, value_name = "SEAT", conflicts_with = "json")]
    seat: Option<String>,

    #[command(flatten)]
    choice: PgnChoice,
}

pub(crate) fn run(catalog: &Catalog, args: &Args) -> Result<()> {
    let referee = &args.choice.open(catalog, &game_file::read(&args.file)?)?;
    if args.json {
        return Ok(say!("{}", serde_json::to_string(&referee.report())?)?);
    }
    let viewer = match &args.seat {
        Some(name) => referee.seating().find(name).map_err(Usage)?.into(),
        None => Viewer::Spectator,
    };
    say!("{}", wording::heading(referee))?;
    for line in referee.log(viewer) {
        say!("{}", wording::log_line(referee, line))?;
    }
    let board = text::draw(&referee.scene(viewer)?, console::screen());
    Ok(say!("\n{board}{}", wording::status(referee))?)
}
