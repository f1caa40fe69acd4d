//! `strata completions`

use anyhow::Result;
use clap_complete::Shell;

use crate::console::say;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The shell to write for
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub(crate) fn run(mut strata: clap::Command, args: &Args) -> Result<()> {
    // Into memory first, as the generator panics at a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut strata, "strata", &mut script);
    Ok(say!("{}", String::from_utf8_lossy(&script).trim_end())?)
}
