//! `strata invite`

use anyhow::Result;
use strata_catalog::Catalog;

use super::serve::Data;
use crate::console::{self, say};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The game's address, or its id, which is the end of that
    game: String,

    /// The seat to give back [default: the host's]
    seat: Option<String>,

    #[command(flatten)]
    data: Data,
}

pub(crate) fn run(catalog: &Catalog, args: &Args) -> Result<()> {
    let data = args.data.directory()?;
    let warn = |message: &str| console::warn(message);
    say!("{}", strata_server::invite(catalog, &data, &args.game, args.seat.as_deref(), warn)?)?;
    console::note("The seat's old link works until this one is used. The table has been told.");
    Ok(())
}
