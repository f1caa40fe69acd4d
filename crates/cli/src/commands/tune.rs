//! `strata tune`: the computer learns a game by self-play.

use std::fmt::Write;
use std::num::{NonZeroU16, NonZeroUsize};
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use clap::value_parser;
use indicatif::{HumanCount, HumanDuration, ProgressBar, ProgressFinish, ProgressStyle};
use strata_catalog::{Catalog, Entry, Tunings};
use strata_registry::Budget;
use strata_tuner::{Estimate, Length, Plan, Progress, Trial, Tuned, Worths};
use strata_variant::Seed;
use textwrap::core::display_width;

use crate::console::{self, BOLD, say};
use crate::failure::Interrupted;
use crate::saving;
use crate::start::{self, Settings};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The variant's id, or the path of a file of rules
    variant: String,

    /// How long to go on for, such as 30s or 10m
    #[arg(long, value_name = "TIME", default_value = "2m", value_parser = read_time)]
    time: Duration,

    /// Play this many games instead, so that a seed gives the same result again
    #[arg(long, value_name = "N", conflicts_with = "time", value_parser = value_parser!(u64).range(20..=1_000_000_000))]
    games: Option<u64>,

    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroU16>,

    /// Write the file here, where the game does not look for it [default: in the data directory]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,

    /// Decide all chance by this number, below 2^53 [default: a random one]
    #[arg(long, value_name = "N", value_parser = start::read_seed)]
    seed: Option<Seed>,

    /// Print a JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    settings: Settings,
}

fn read_time(text: &str) -> Result<Duration, String> {
    Budget::read_millis(text).map(|millis| Duration::from_millis(millis.into()))
}

pub(crate) fn run(catalog: &Catalog, args: &Args) -> Result<()> {
    let entry = args.settings.entry(catalog, &args.variant)?;
    let path = destination(catalog, &entry, args.out.as_deref())?;
    let learned = catalog.tunings().find(entry.description(), &entry.values());
    let cores = || std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    let plan = Plan {
        options: entry.variant.resolve(&entry.values())?,
        variant: entry.variant.clone(),
        start: learned.map(|learned| learned.tuning.clone()).unwrap_or_default(),
        seed: args.seed.map_or_else(start::short_seed, Ok)?,
        length: args.games.map_or(Length::Time(args.time), Length::Games),
        threads: args.threads.map_or_else(cores, Into::into).get(),
    };
    let (stop, began) = (crate::signals::interruption()?, Instant::now());
    let style = ProgressStyle::with_template("{wide_bar} {percent}% {msg}")?;
    let bar = ProgressBar::new(1_000).with_style(style).with_finish(ProgressFinish::AndClear);
    let show = |Progress { share, games, is_trying }| {
        let work = if is_trying { "trying what it learned" } else { "learning" };
        bar.set_message(format!("{work}, {} games", HumanCount(games)));
        bar.set_position((share * 1_000.0) as u64);
    };
    let tuned = strata_tuner::tune(&plan, &show, &stop)?;
    drop(bar);
    // Weights that have won no trial replace nothing, and are used by no game.
    let is_untried = tuned.trials.is_empty();
    let untried = is_untried.then(|| path.with_added_extension("untried"));
    let (usual, path) = (&path, untried.as_ref().unwrap_or(&path));

    let title = &entry.title.value;
    let heading = format!("{} games of self-play, seed {}", HumanCount(tuned.games), plan.seed);
    let report =
        report(&tuned, if learned.is_some() { "its earlier tuning" } else { "the untuned player" });
    let text = tuned
        .tuning
        .as_ref()
        .map(|it| Tunings::text(&entry, it, &format!("{title}: {heading}\n{report}")));
    let written = text.map(|text| {
        saving::replace(path, &text).map_err(|error| saving::cannot_write(path, &error))
    });
    let is_written = matches!(written, Some(Ok(())));
    if args.json {
        let mut json = serde_json::to_value(&tuned)?;
        json["seed"] = (plan.seed.0 as u64).into();
        json["file"] = is_written.then(|| path.display().to_string()).into();
        say!("{json}")?;
    } else {
        say!("{BOLD}{title}{BOLD:#}: {heading}, in {}\n{report}", HumanDuration(began.elapsed()))?;
        if written.is_none() || is_written {
            say!("{}", conclusion(&tuned, (path, usual), args.out.is_some()))?;
        }
    }
    written.transpose()?;
    if stop.load(Ordering::Relaxed) {
        console::note("Interrupted, so this is from the games so far.");
        return Err(Interrupted.into());
    }
    Ok(())
}

/// Where the file goes. It is checked before the first game, and only a tuning is replaced.
fn destination(catalog: &Catalog, entry: &Entry, out: Option<&Path>) -> Result<PathBuf> {
    let path = out.map(Path::to_owned).or_else(|| catalog.tunings().place(entry));
    let path =
        path.context("there is no data directory to keep the tuning in; name a file with --out")?;
    let directory = saving::directory_of(&path);
    let made = if out.is_none() { std::fs::create_dir_all(directory) } else { Ok(()) };
    made.and_then(|()| saving::check_directory(directory))
        .and_then(|()| saving::check_writable(&path))
        .map_err(|error| saving::cannot_write(&path, &error))?;
    if path.metadata().is_ok_and(|about| about.len() > 0) {
        Tunings::check(&path).with_context(|| {
            format!("{} is not a tuning, so it is not replaced", path.display())
        })?;
    }
    Ok(path)
}

/// The pieces and the trials, each after a blank line.
fn report(tuned: &Tuned, rival: &str) -> String {
    let mut text = worths(&tuned.worths);
    if !tuned.trials.is_empty() {
        _ = writeln!(text, "\nAgainst {rival}, where 50% is even:");
    }
    for Trial { search, games, score: Estimate { value, low, high } } in &tuned.trials {
        let search =
            search.map_or("the new weights".to_owned(), |search| format!("search `{search}`"));
        let [value, low, high] = [value, low, high].map(|share| 100.0 * share);
        _ = writeln!(
            text,
            "  {search} scored {value:.0}% ({low:.0} to {high:.0}) in {games} games"
        );
    }
    text
}

fn worths(Worths { unit, pieces }: &Worths) -> String {
    if pieces.is_empty() {
        return "\nNo side has any piece in the scene.\n".to_owned();
    }
    let one_line = |name: &String| console::printable(name).replace('\n', " ");
    let unit = unit.as_ref().map_or("in points, where a lead of 1 wins 65%".to_owned(), |unit| {
        format!("where the {} is 1", one_line(unit))
    });
    let mut text = format!("\nWhat a piece is worth, {unit}, with its 95% interval:\n");
    let width = pieces.iter().map(|piece| display_width(&one_line(&piece.name))).max().unwrap_or(0);
    for piece in pieces {
        let name = one_line(&piece.name);
        let figure = match piece.worth {
            Some(Estimate { value, low, high }) if high - low < 1e-6 => format!("{value:6.2}"),
            Some(Estimate { value, low, high }) => format!("{value:6.2} ({low:.2} to {high:.2})"),
            None if !piece.is_ever_lost => "  never lost".to_owned(),
            None => format!("  too few games to tell: the sides differed in {}", piece.games),
        };
        _ = writeln!(text, "  {name}{} {figure}", " ".repeat(width - display_width(&name)));
    }
    text
}

/// The file went to `path`, which is the `usual` place unless the weights are untried.
fn conclusion(tuned: &Tuned, (path, usual): (&Path, &Path), is_elsewhere: bool) -> String {
    let (path, usual) = (path.display(), usual.display());
    match tuned.tuning {
        _ if !tuned.learns => {
            "The game's own player takes no weights, so no file was written.".to_owned()
        }
        None => {
            "Nothing played better, so no file was written. A longer run may find more.".to_owned()
        }
        Some(_) if tuned.trials.is_empty() => format!(
            "The weights are untried, so they went to {path}\nTo use them all the same, rename that to {usual}"
        ),
        Some(_) if is_elsewhere => format!("Wrote {path}"),
        Some(_) => format!("From now on the computer uses {path}"),
    }
}
