//! `strata man`

use std::io;
use std::path::{Path, PathBuf};
use std::{fs, iter};

use anyhow::{Result, anyhow};
use clap::{Command, CommandFactory};
use clap_mangen::Man;
use strata_catalog::text::describe;

use crate::console::say;

/// What `strata.1` says after its list of commands.
const MANUAL: &str = include_str!("manual.roff");

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The directory to write `strata.1` to, and a page for each command
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

pub(crate) fn run(Args { out }: &Args) -> Result<()> {
    write_pages(out)
        .map_err(|error| anyhow!("cannot write to {}: {}", out.display(), describe(&error)))?;
    Ok(say!("The man pages are in {}.", out.display())?)
}

fn write_pages(out: &Path) -> io::Result<()> {
    fs::create_dir_all(out)?;
    let mut strata = crate::Args::command().disable_help_subcommand(true).after_help(None::<&str>);
    strata.build();
    let commands =
        strata.get_subcommands().map(|command| (command, ".SH SEE ALSO\n.BR strata (1)\n"));
    iter::once((&strata, MANUAL))
        .chain(commands)
        .try_for_each(|(command, end)| write_page(out, command, end))
}

fn write_page(out: &Path, command: &Command, end: &str) -> io::Result<()> {
    let man = Man::new(command.clone()).source(concat!("strata ", env!("CARGO_PKG_VERSION")));
    let mut page = Vec::new();
    man.render(&mut page)?;
    page.extend(end.bytes());
    fs::write(out.join(man.get_filename()), page)
}
