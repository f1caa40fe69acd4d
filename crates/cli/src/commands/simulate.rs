//! `strata simulate`

use std::num::NonZeroU16;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Map, json};
use strata_catalog::Catalog;
use strata_lab::{Series, Tally};
use strata_variant::Level;

use crate::args::Usage;
use crate::console::{BOLD, say};
use crate::start::{self, Start};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The variant's id
    variant: String,

    /// One player for each seat: random, easy, normal or hard [default: normal in each]
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = start::read_level)]
    players: Vec<Level>,

    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,

    /// How many games to play at once, which changes no figure [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroU16>,

    /// Print a JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    start: Start,
}

pub(crate) fn run(catalog: &Catalog, args: &Args) -> Result<()> {
    let entry = args.start.settings.entry(catalog, &args.variant)?;
    let seats = &entry.description().info.seats;
    let seed = args.start.seed.map_or_else(start::short_seed, Ok)?;
    let players = if args.players.is_empty() {
        vec![Level::Normal; seats.len()]
    } else {
        args.players.clone()
    };
    let mut series = Series::new(&entry, players, args.games, seed);
    (_, series.position) = args.start.game(&entry, seed)?;

    let threads = args.threads.map_or(0, |threads| u64::from(threads.get()).min(args.games));
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads as usize).build()?;
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?;
    let progress = ProgressBar::new(args.games).with_style(style);
    progress.tick();
    let tally = pool.install(|| series.play(|| progress.inc(1)));
    progress.finish_and_clear();
    let tally = tally.map_err(|error| match error {
        strata_lab::Error::Players(_) => {
            Usage(format!("--players: {error}: {}", seats.join(", "))).into()
        }
        other => anyhow::Error::from(other),
    })?;

    if args.json { print_json(&series, &tally) } else { print_table(&series, &tally) }
}

fn print_json(series: &Series<'_>, tally: &Tally) -> Result<()> {
    let seats = series.entry.description().info.seats.iter().cloned();
    let seat_wins: Map<_, _> = seats.zip(tally.seat_wins.iter().map(|&wins| wins.into())).collect();
    let counters = tally.counters.iter().map(|(name, counter)| {
        let figures = json!({ "total": counter.total(), "by_player": counter.by_player, "games": counter.games });
        (name.clone(), figures)
    });
    let figures = json!({
        "games": tally.games,
        "wins": tally.wins,
        "draws": tally.draws,
        "seat_wins": seat_wins,
        "mean_turns": tally.mean_turns(),
        "reasons": tally.reasons,
        "counters": counters.collect::<Map<_, _>>(),
        "seed": series.seed.0,
    });
    Ok(say!("{figures}")?)
}

fn print_table(series: &Series<'_>, tally: &Tally) -> Result<()> {
    let Series { entry, players, seed, .. } = series;
    say!("{BOLD}{}{BOLD:#}: {} games, seed {seed}", entry.title.value, tally.games)?;
    let section = |title: &str, rows: Vec<(String, u64)>| {
        say!("\n{BOLD}{title}{BOLD:#}")?;
        rows.iter().try_for_each(|(label, count)| {
            say!("  {label:24} {count:>7} {:>6.1}%", 100.0 * *count as f64 / tally.games as f64)
        })
    };
    let labels = (1..).zip(players).map(|(number, level)| format!("{number}: {level}"));
    let by_player =
        labels.zip(tally.wins.iter().copied()).chain([("drawn".to_owned(), tally.draws)]);
    section("Wins by player", by_player.collect())?;
    let seats = entry.description().info.seats.iter().cloned();
    section("Wins by seat", seats.zip(tally.seat_wins.iter().copied()).collect())?;
    section("Endings", tally.reasons.clone().into_iter().collect())?;
    if !tally.counters.is_empty() {
        say!("\n{BOLD}{:30} {:>7} {:>9}{BOLD:#}", "Counters", "total", "in games")?;
    }
    for (name, counter) in &tally.counters {
        say!("  {name:28} {:>7} {:>9}", counter.total(), counter.games)?;
    }
    Ok(say!("\nA game lasts {:.1} turns on average.", tally.mean_turns())?)
}
