//! `strata check`

use anyhow::Result;
use strata_catalog::Catalog;
use strata_conformance::{Effort, Summary};
use strata_variant::Seed;

use crate::console::{self, say};
use crate::signals;
use crate::start::{self, Settings};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The variant's id, or the path of a file of rules
    variant: String,

    /// Play more games, and look at every position and every action
    #[arg(long)]
    thorough: bool,

    /// Decide the random games by this number
    #[arg(long, value_name = "N", default_value = "1", value_parser = start::read_seed)]
    seed: Seed,

    #[command(flatten)]
    settings: Settings,
}

pub(crate) fn run(catalog: &Catalog, args: &Args) -> Result<()> {
    let entry = args.settings.entry(catalog, &args.variant)?;
    entry.variant.resolve(&entry.values())?;
    signals::abandon_on_interruption()?;
    let effort = if args.thorough { Effort::Thorough } else { Effort::Quick };
    let Summary { settings, examples, games, positions, actions, scrambles, gaps, .. } =
        strata_conformance::check(&entry, effort, args.seed)?;
    say!("`{}` passes, with seed {}.", entry.id, args.seed)?;
    let counts = [
        (settings, if settings == 1 { "set of options" } else { "sets of options" }),
        (examples, "rulebook examples run"),
        (games, "games played, replayed and undone"),
        (positions, "positions looked into"),
        (actions, "actions tried"),
        (scrambles, "scrambles of hidden facts"),
    ];
    for (count, what) in counts.into_iter().filter(|(count, _)| *count > 0) {
        say!("{count:>9} {what}")?;
    }
    for gap in gaps.unwrap_or_default() {
        say!("{}", console::fill(&format!("Untested: {gap}."), "  "))?;
    }
    Ok(())
}
