//! `strata man`

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use clap::CommandFactory;
use strata_catalog::text::describe;

use crate::console::say;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The directory to write `strata.1` to, and a page for each command
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

pub(crate) fn run(Args { out }: &Args) -> Result<()> {
    fs::create_dir_all(out)
        .and_then(|()| clap_mangen::generate_to(crate::Args::command(), out))
        .map_err(|error| anyhow!("cannot write to {}: {}", out.display(), describe(&error)))?;
    Ok(say!("The man pages are in {}.", out.display())?)
}
