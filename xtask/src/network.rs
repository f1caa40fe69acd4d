//! `cargo xtask network`

use std::num::{NonZeroU32, NonZeroUsize};
use std::path::{self, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::workspace::{self, cargo};

const STOCK: &str = "variants/flying-circus/src/computer/evaluation";

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Go on from the stock weights, instead of starting from nothing
    #[arg(long)]
    from_stock: bool,

    /// How many generations there are to be, with those of a run that is resumed
    #[arg(long, value_name = "N", default_value = "20")]
    generations: NonZeroU32,

    /// The games of self-play in each generation
    #[arg(long, value_name = "N", default_value = "30000")]
    games: NonZeroU32,

    /// The openings of each match, which are played with both colours
    #[arg(long, value_name = "N", default_value = "500")]
    pairs: NonZeroU32,

    /// The same seed gives the same weights, on any number of threads
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,

    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,

    /// Where the games are kept, and a run is resumed from [default: target/network/from-nothing or from-stock]
    #[arg(long, value_name = "DIR")]
    folder: Option<PathBuf>,

    /// Write the weights here, instead of over the stock ones
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let start = if args.from_stock { "from-stock" } else { "from-nothing" };
    let folder = args.folder.unwrap_or_else(|| workspace::target().join("network").join(start));
    let out = args.out.unwrap_or_else(|| workspace::root().join(STOCK));
    let threads = args.threads.map_or_else(std::thread::available_parallelism, Ok)?;

    // The trainer is an example of the variant, so that the other tasks need not build a game.
    let mut trainer = cargo("run --release --package strata-flying-circus --features tuning");
    trainer.args(["--example", "network", "--"]);
    trainer.arg(path::absolute(folder)?).arg(path::absolute(out)?);
    trainer.args([args.from_stock.to_string(), args.seed.to_string()]);
    trainer.args([args.generations, args.games, args.pairs].map(|number| number.to_string()));
    let status = trainer.arg(threads.to_string()).status().context("cannot run Cargo")?;
    ensure!(status.success(), "the training did not finish");
    Ok(())
}
