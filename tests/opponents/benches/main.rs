//! How well the computer plays games that it has no special knowledge of, and what `tune` makes of them.
//!
//! Words on the command line pick the rows that have them. With none it runs nothing, as the rows take over an
//! hour. Most play by the clock, so run them on a quiet machine. `STRATA_BASELINE_PLUGINS` names the plugins of the
//! template game and Qubic from an earlier release, each of which has that release's search inside.

mod matches;
mod plain;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use strata_catalog::{Catalog, Sources};
use strata_fairy_chess::FairyChess;
use strata_registry::{Tuning, Variant, erase};
use strata_sdk::{Dice, Game, Level, OptionValues, Seed};
use strata_tuner::{Length, Plan, Tuned};

use self::matches::{Computer, Engine, Grabber, play};
use self::plain::Plain;

const GAMES: std::ops::Range<u32> = 0..100;
const MILLIS: u32 = 100;

type Measure = fn() -> Result<String, String>;

fn main() {
    let words: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let rows: [(&str, Measure, &str); 8] = [
        (
            "Capablanca chess after 10 minutes of tuning, against Fairy-Stockfish at Elo 2200",
            capablanca,
            "50%",
        ),
        (
            "the template game, against the baseline's hard",
            against_baseline::<strata_template_game::Rules>,
            "80%",
        ),
        ("Qubic, against the baseline's hard", against_baseline::<qubic::Qubic>, "80%"),
        (
            "Raumschach from its file: normal against a grabber",
            against_grabber::<FairyChess>,
            "95%, 1 s",
        ),
        (
            "Raumschach as plain rules: normal against a grabber",
            against_grabber::<Plain<1>>,
            "95%, 1 s",
        ),
        (
            "Raumschach as slow rules: normal against a grabber",
            against_grabber::<Plain<60>>,
            "95%, 1 s",
        ),
        ("chess after 5 minutes of tuning: the pieces' worth", chess, "queen 8 to 11"),
        ("chess on two threads against one, each with the same work", threads, "over 50%"),
    ];
    let mut heading = "\n| opponents | result | target |\n|---|---|--:|\n";
    for (work, run, target) in rows {
        if !words.is_empty() && words.iter().all(|word| work.contains(word) || word == "opponents")
        {
            match run() {
                Ok(result) => {
                    println!("{}| {work} | {result} | {target} |", std::mem::take(&mut heading));
                }
                Err(reason) => eprintln!("{work}: left out, {reason}"),
            }
        }
    }
}

fn fairy<G: Game>(rules: &str) -> (Arc<dyn Variant>, OptionValues) {
    (erase::<G>().unwrap(), OptionValues::from_iter([("rules".to_owned(), rules.into())]))
}

/// As `strata tune` does it, on every core.
fn tune((variant, options): (Arc<dyn Variant>, OptionValues), minutes: u64) -> Tuned {
    let (length, threads) = (
        Length::Time(Duration::from_mins(minutes)),
        std::thread::available_parallelism().unwrap().get(),
    );
    let plan = Plan { variant, options, start: Tuning::default(), seed: Seed(1), length, threads };
    strata_tuner::tune(&plan, &|_| (), &AtomicBool::new(false)).unwrap()
}

fn describe(Tuned { games, worths, trials, .. }: &Tuned) -> String {
    let worths = worths.pieces.iter().filter_map(|piece| {
        piece.worth.map(|worth| {
            format!("{} {:.2} ({:.2} to {:.2})", piece.name, worth.value, worth.low, worth.high)
        })
    });
    let (worths, gain) = (worths.collect::<Vec<_>>().join(", "), 100.0 * trials[0].score.value);
    format!("{worths}; from {games} games, and {gain:.0}% against the untuned")
}

fn capablanca() -> Result<String, String> {
    let (variant, options) = fairy::<FairyChess>("capablanca");
    let mut rival = Engine::start((&variant, &options), 2_200, MILLIS)?;
    let (tuned, mut ours) = (
        tune((Arc::clone(&variant), options.clone()), 10),
        Computer::new(&variant, Level::Hard, Some(MILLIS)),
    );
    ours.tuning.clone_from(&tuned.tuning);
    eprintln!("{}", describe(&tuned));
    Ok(format!(
        "{}. {}",
        play((&variant, &options), [&mut ours, &mut rival], GAMES, 4),
        describe(&tuned)
    ))
}

#[expect(clippy::unnecessary_wraps, reason = "it is a `Measure`")]
fn chess() -> Result<String, String> {
    Ok(describe(&tune(fairy::<FairyChess>("chess"), 5)))
}

fn against_baseline<G: Game>() -> Result<String, String> {
    let paths = std::env::var_os("STRATA_BASELINE_PLUGINS")
        .ok_or("`STRATA_BASELINE_PLUGINS` is not set")?;
    let loaded = std::env::split_paths(&paths)
        .map(|path| strata_plugin::load(&path).map_err(|error| error.to_string()));
    let mut games = loaded.collect::<Result<Vec<_>, _>>()?.into_iter().flatten();
    let old = games
        .find(|game| game.description().info.id == G::info().id)
        .ok_or("no baseline plugin has it")?;
    let new = erase::<G>().unwrap();
    let [mut ours, mut rival] =
        [&new, &old].map(|variant| Computer::new(variant, Level::Hard, Some(MILLIS)));
    Ok(play((&new, &OptionValues::new()), [&mut ours, &mut rival], GAMES, 2).to_string())
}

/// The catalog sets the pace, as it does for every command.
fn against_grabber<G: Game>() -> Result<String, String> {
    let ((variant, options), data) = (fairy::<G>("raumschach"), tempfile::tempdir().unwrap());
    let catalog = Catalog::load(vec![variant], &Sources::default().data(data.path()))
        .map_err(|error| error.to_string())?;
    let variant = &catalog.get(&G::info().id).unwrap().variant;
    let (mut ours, pace) = (Computer::new(variant, Level::Normal, None), variant.pace(&options));
    ours.thinking.pace = Some(pace);
    let score = play((variant, &options), [&mut ours, &mut Grabber(Dice::new(Seed(1)))], GAMES, 2);
    Ok(format!("{score}; {}, at pace 1/{}", ours.times(), 1.0 / pace))
}

#[expect(clippy::unnecessary_wraps, reason = "it is a `Measure`")]
fn threads() -> Result<String, String> {
    let (variant, options) = fairy::<FairyChess>("chess");
    let [mut ours, mut rival] = [2, 1].map(|threads| {
        let mut computer = Computer::new(&variant, Level::Hard, None);
        (computer.thinking.work, computer.thinking.threads) = (Some(0.04), Some(threads));
        computer
    });
    let score = play((&variant, &options), [&mut ours, &mut rival], GAMES, 4);
    Ok(format!("{score}; {}, against {}", ours.times(), rival.times()))
}
