//! `strata uci`

use std::io::{self, BufReader, IsTerminal, Read};

use anyhow::Result;
use strata_catalog::Catalog;
use strata_variant::Seed;

use crate::{console, lines, start};

#[derive(clap::Args, Default)]
pub(crate) struct Args {
    /// Decide how the play varies by this number, below 2^53 [default: a random one]
    #[arg(long, value_name = "N", value_parser = start::read_seed)]
    seed: Option<Seed>,

    /// Whether the input's `uci` has been read already.
    #[arg(skip)]
    is_greeted: bool,
}

impl Args {
    /// Many chess programs can give an engine no argument. This finds one at the other end of a pipe, by reading
    /// the first line.
    pub(crate) fn unasked() -> Option<Self> {
        let is_bare = std::env::args_os().len() == 1 && !io::stdin().is_terminal();
        let first = is_bare.then(|| lines::next(&mut io::stdin().lock()).ok()??.ok())??;
        first.eq_ignore_ascii_case("uci").then(|| Self { is_greeted: true, ..Self::default() })
    }
}

pub(crate) fn run(catalog: &Catalog, args: &Args) -> Result<()> {
    let seed = args.seed.map_or_else(start::secret_seed, Ok)?;
    let greeting = if args.is_greeted { "uci\n" } else { "" };
    let input = BufReader::new(greeting.as_bytes().chain(io::stdin()));
    let served = strata_uci::serve(catalog, seed, input, io::stdout().lock());
    Ok(served.map_err(|error| console::unwritten(&error))?)
}
