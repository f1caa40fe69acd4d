//! `strata man`

use std::iter;
use std::path::PathBuf;

use anyhow::Result;
use clap_mangen::Man;

use crate::console::say;
use crate::saving;

/// What `strata.1` says after its list of commands.
const MANUAL: &str = include_str!("manual.roff");

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The directory to write `strata.1` to, and a page for each command
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

pub(crate) fn run(strata: clap::Command, Args { out }: &Args) -> Result<()> {
    let mut strata = strata.disable_help_subcommand(true).after_help(None::<&str>);
    strata.build();
    let commands =
        strata.get_subcommands().map(|command| (command, ".SH SEE ALSO\n.BR strata (1)\n"));
    let pages = iter::once((&strata, MANUAL)).chain(commands).map(|(command, end)| {
        let man = Man::new(command.clone()).source(concat!("strata ", env!("CARGO_PKG_VERSION")));
        let mut page = Vec::new();
        man.render(&mut page)?;
        Ok((out.join(man.get_filename()), Some(String::from_utf8(page)? + end)))
    });
    saving::change_all(&pages.collect::<Result<_>>()?)?;
    Ok(say!("The man pages are in {}.", out.display())?)
}
