//! `strata replay`

use std::path::PathBuf;

use anyhow::Result;
use strata_catalog::{Catalog, files};
use strata_diagram::text;
use strata_referee::Referee;
use strata_variant::Viewer;

use crate::console::{self, say};
use crate::failure::Usage;
use crate::wording;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The game record
    file: PathBuf,

    /// Print only the game's status, as JSON
    #[arg(long)]
    json: bool,

    /// Show what this seat knows [default: what is public]
    #[arg(long, value_name = "SEAT", conflicts_with = "json")]
    seat: Option<String>,
}

pub(crate) fn run(catalog: &Catalog, args: &Args) -> Result<()> {
    let opened = Referee::open(catalog, &files::read(&args.file)?)?;
    opened.notice.inspect(|notice| console::warn(notice));
    let referee = &opened.referee;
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
