//! `strata export`

use anyhow::Result;

use super::serve::Data;
use crate::console::say;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The game's address, or its id, which is the end of that
    game: String,

    #[command(flatten)]
    data: Data,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let record = strata_server::export(&args.data.directory()?, &args.game)?;
    Ok(say!("{}", record.trim_end())?)
}
