//! `cargo xtask watch`

use anyhow::Result;

use crate::strata::Strata;
use crate::workspace;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The id of a variant in `variants/`
    game: String,

    /// The port to listen on; 0 takes any free one
    #[arg(long, value_name = "N", default_value_t = 7373)]
    port: u16,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let directory = workspace::variant(&args.game)?;
    let mut watch = Strata::build_program()?.command(&format!("watch --port {}", args.port));
    workspace::run(watch.arg(directory))
}
