//! `strata perft`

use anyhow::Result;
use strata_catalog::Catalog;

use crate::console::say;
use crate::signals;
use crate::start::Start;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The variant's id, or the path of a file of rules
    variant: String,

    /// How many actions long the paths are
    #[arg(value_parser = clap::value_parser!(u32).range(..=64))]
    depth: u32,

    /// First print the count after each of the first actions
    #[arg(long)]
    divide: bool,

    #[command(flatten)]
    start: Start,
}

pub(crate) fn run(catalog: &Catalog, args: &Args) -> Result<()> {
    let entry = args.start.settings.entry(catalog, &args.variant)?;
    let (referee, _) = args.start.game(&entry, args.start.seed.unwrap_or_default())?;
    if args.depth == 0 {
        return Ok(say!("1")?);
    }
    signals::abandon_on_interruption()?;
    let mut paths = referee.fork()?.perft(args.depth)?;
    if args.divide {
        paths.sort();
        for (action, count) in &paths {
            say!("{action}: {count}")?;
        }
    }
    Ok(say!("{}", paths.iter().map(|(_, count)| count).sum::<u64>())?)
}
