//! `strata simulate`

mod arms;
mod outputs;
mod play;
mod progress;
mod records;
mod rows;
mod tables;

use std::num::{NonZeroU16, NonZeroUsize};
use std::path::Path;
use std::sync::atomic::Ordering;

use anyhow::{Context, Result, anyhow, bail};
use clap::value_parser;
use strata_catalog::Catalog;
use strata_lab::{Experiment, Results, Run};
use strata_variant::Seed;

use self::arms::Comparison;
use self::outputs::Destinations;
use self::play::Play;
use self::progress::Progress;
use crate::console::{self, say};
use crate::failure::{Interrupted, Usage};
use crate::start::{self, Start};
use crate::wording::{flag, quoted};

const GAMES: u64 = 10;
const GAMES_FOR_A_TEST: u64 = 20_000;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The variant's id, or the path of a file of rules
    variant: String,

    #[command(flatten)]
    play: Play,

    /// How many games to play; in a comparison, for each value [default: 10, or with a sequential test at most 20000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    games: Option<u64>,

    /// Begin with the game of this number, to go on with a run or to play one game again
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    first_game: u32,

    /// How many games to play at once, which changes no figure unless a player has a time [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroU16>,

    #[command(flatten)]
    comparison: Comparison,

    /// Print a JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    destinations: Destinations,

    #[command(flatten)]
    start: Start,
}

pub(crate) fn run(catalog: &Catalog, args: &Args) -> Result<()> {
    let prints_rows = args.destinations.prints_rows();
    if args.json && prints_rows {
        bail!(Usage("--json and --csv cannot both print; give --csv a file".to_owned()));
    }
    let seed = args.start.seed.map_or_else(start::short_seed, Ok)?;
    let experiment = args.experiment(catalog, seed)?;
    let is_tuned = own_tuning(catalog, &experiment).is_some();
    let experiment = experiment.with_tuning(is_tuned);
    if experiment.has_engines() {
        crate::signals::starting_engines(|| Ok(experiment.try_engines()?))?;
    }
    let mut outputs = args.destinations.open(&experiment)?;

    tell_of_the_computer(catalog, &experiment)?;
    let signalled = crate::signals::interruption()?;
    let mut run = Run::start(&experiment, args.threads(), outputs.has_records())
        .context("cannot start that many threads; ask for fewer with --threads")?;
    let progress = Progress::new(experiment.size(), prints_rows)?;
    let mut kept = Ok(());
    while !run.is_over() {
        if signalled.load(Ordering::Relaxed) {
            run.interrupt();
        }
        kept = run.advance(|round| outputs.keep(round));
        progress.show(run.finished());
    }
    drop(progress);

    // Each output is tried, whatever became of the others.
    let results = run.into_results();
    let reported = outputs.report(|| results.report(&args.command(seed)));
    let printed = match (prints_rows, args.json) {
        (true, _) => Ok(()),
        (_, true) => say!("{}", results.json()),
        _ => tables::print(&results),
    };
    conclude(&results, kept, [reported, printed.map_err(Into::into), outputs.show_endless()])
}

/// The user's file that the computer is tuned by.
fn own_tuning<'a>(catalog: &'a Catalog, experiment: &Experiment) -> Option<&'a Path> {
    let entry = experiment.entry();
    catalog.tunings().find(entry.description(), &entry.values())?.path.as_deref()
}

/// Says what would make the same command play other games on another machine.
fn tell_of_the_computer(catalog: &Catalog, experiment: &Experiment) -> Result<()> {
    let entry = experiment.entry();
    if let Some(path) = own_tuning(catalog, experiment) {
        console::note(format!(
            "The computer is tuned by {}; --untuned leaves that out.",
            path.display()
        ));
    }
    let pace = entry.variant.pace(&entry.variant.resolve(&entry.values())?);
    if pace < 1.0 {
        console::note(format!(
            "These rules are slow here, so a level does 1/{} of its work. With --work, a run is the same on any machine.",
            1.0 / pace
        ));
    }
    Ok(())
}

/// Tells of everything that went wrong: with the games, in keeping them, and in writing the results.
fn conclude(results: &Results, kept: Result<()>, written: [Result<()>; 3]) -> Result<()> {
    // An output that ended the run gives the cause in its own error.
    if let Some(shortfall) = results.shortfall().filter(|_| kept.is_ok()) {
        console::note(shortfall);
    }
    let failures = results.failures().iter().map(|failure| anyhow!("{failure}"));
    let advice = results.failures().first().map(|failure| {
        anyhow!(
            "the games that failed are left out; to play the first again, use the same seed with \
             `--first-game {} --games 1 --records DIR`",
            failure.number
        )
    });
    let outputs = [kept].into_iter().chain(written).filter_map(Result::err);
    let outputs = outputs.filter(|error| !console::is_reader_gone(error));
    let mut errors: Vec<_> = failures.chain(advice).chain(outputs).collect();
    let last = errors.pop().or_else(|| results.is_interrupted().then(|| Interrupted.into()));
    errors.iter().for_each(console::error);
    last.map_or(Ok(()), Err)
}

impl Args {
    fn experiment(&self, catalog: &Catalog, seed: Seed) -> Result<Experiment> {
        let (arms, varied) = self.comparison.arms(catalog, &self.variant, &self.start, seed)?;
        let first = u64::from(self.first_game);
        self.play.experiment(catalog, arms, varied, first..first.saturating_add(self.games()), seed)
    }

    fn games(&self) -> u64 {
        self.games.unwrap_or(if self.play.has_test() { GAMES_FOR_A_TEST } else { GAMES })
    }

    fn threads(&self) -> NonZeroUsize {
        let cores = || std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        self.threads.map_or_else(cores, Into::into)
    }

    /// A shell command with all that decides the figures, and nothing else.
    fn command(&self, seed: Seed) -> String {
        let mut flags = self.play.flags();
        flags.extend([("games", self.games().to_string()), ("seed", seed.to_string())]);
        flags.extend((self.first_game > 1).then(|| ("first-game", self.first_game.to_string())));
        flags.extend(self.start.flags());
        flags.extend(self.comparison.flags());
        let flags: String = flags.into_iter().map(flag).collect();
        format!("strata simulate {}{flags}", quoted(&self.variant))
    }
}
