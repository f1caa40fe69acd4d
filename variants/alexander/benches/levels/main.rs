//! How fair Alexander is, what `hard` builds and does with it, and how strong it is.
//!
//! `STRATA_BASELINE` names an older `strata` program for `hard` to play. Words on the command line pick
//! the rows that have them.

mod baseline;
mod table;

use std::collections::BTreeMap;
use std::time::Duration;

use strata_alexander::{Alexander, Options, Refuelling};
use strata_sdk::{Dice, Game, Level, Seat, Secrets, Seed};

use crate::baseline::Baseline;
use crate::table::Table;

const SEATS: [Seat; 2] = [Seat::FIRST, Seat::SECOND];
/// The games are those of `strata simulate` with this seed.
const SERIES: Seed = Seed(1);
/// An evaluation below this calls the game lost.
const HOPELESS: f32 = 0.02;
/// The counters that show a kind of piece built, and then at its work.
const USES: [&[&str]; 5] = [
    &["built: fighter", "kills by: fighter"],
    &["built: helicopter", "pieces landed by helicopter", "kills by: helicopter"],
    &["built: bomber", "bombs dropped", "kills by: bomber"],
    &["built: submarine", "kills by: submarine"],
    &["built: engineer", "built: road", "steps on roads", "built: radar"],
];
const TANKER_USES: [&[&str]; 1] =
    [&["built: tanker", "refuellings in the air", "attacks after refuelling"]];

/// Gives the lines of a result, or why it is left out.
type Measure = fn() -> Result<Vec<String>, String>;

fn main() {
    let words: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let rows: [(&str, Measure); 5] = [
        ("alexander, self-play of normal", || {
            Ok(SelfPlay::of(Options::default(), Level::Normal, 600).summary())
        }),
        ("alexander, self-play of hard", || {
            let games = SelfPlay::of(Options::default(), Level::Hard, 600);
            Ok([games.summary(), games.uses(&USES)].concat())
        }),
        ("alexander, hard with tankers", || {
            let mut options = Options::default();
            options.refuelling = Refuelling::Tanker;
            Ok(SelfPlay::of(options, Level::Hard, 100).uses(&TANKER_USES))
        }),
        ("alexander, hard against normal", || Ok(vec![against_normal(100)])),
        ("alexander, hard against the baseline", || Ok(vec![against_baseline(300)?])),
    ];
    for (work, run) in rows {
        if words.iter().all(|word| work.contains(word)) {
            match run() {
                Ok(lines) => println!("\n| {work} | result |\n|---|--:|\n{}", lines.join("\n")),
                Err(reason) => eprintln!("{work}: left out, {reason}"),
            }
        }
    }
}

/// The totals of some games between equals.
#[derive(Default)]
struct SelfPlay {
    games: u64,
    red_score: f64,
    /// The days that were played, of both sides, and the thought that they took.
    days: u32,
    thought: Duration,
    /// For each counter: its total, and the games in which it is above 0.
    counters: BTreeMap<String, (u64, u64)>,
    /// The sides that were called lost on some morning, and what they scored.
    written_off: (u32, f64),
    /// The same for the mornings that were called even.
    even: (u32, f64),
}

impl SelfPlay {
    fn of(options: Options, level: Level, games: u64) -> Self {
        let game = Alexander::new(options).expect("the options are valid");
        let mut totals = Self { games, ..Self::default() };
        for number in 0..games {
            totals.play(Table::new(&game, SERIES.of_game(number), [level; 2]));
        }
        totals
    }

    fn play(&mut self, mut table: Table<'_>) {
        let (game, mut dice, mut guesses) = (table.game, Dice::new(SERIES), [vec![], vec![]]);
        while let Some(seat) = table.to_act() {
            if game.turn(&table.state).is_multiple_of(4) {
                let sample = game.sample(&game.view(&table.state, seat.into()), seat, &mut dice);
                guesses[seat.index()].extend(game.evaluate(&sample, seat));
            }
            table.play_day(seat);
            self.days += 1;
        }
        self.red_score += table.score(Seat::FIRST);
        self.thought += table.thought;
        let mut counts: BTreeMap<String, u64> = BTreeMap::new();
        for (seat, guesses) in SEATS.into_iter().zip(guesses) {
            let add = |(count, score): (u32, f64)| (count + 1, score + table.score(seat));
            if guesses.iter().any(|&guess| guess < HOPELESS) {
                self.written_off = add(self.written_off);
            }
            for _ in guesses.iter().filter(|guess| (0.4..0.6).contains(*guess)) {
                self.even = add(self.even);
            }
            for (name, count) in game.counters(&table.state, seat) {
                *counts.entry(name).or_default() += count;
            }
        }
        for (name, count) in counts {
            let (total, games) = self.counters.entry(name).or_default();
            (*total, *games) = (*total + count, *games + u64::from(count > 0));
        }
    }

    fn summary(&self) -> Vec<String> {
        let ((lost, rescued), (even, points)) = (self.written_off, self.even);
        vec![
            format!("| Red's score | {} |", score(self.red_score, self.games)),
            format!("| a side's thinking in a day | {:.2?} |", self.thought / self.days),
            format!(
                "| the score when evaluated at 0.4 to 0.6 | {:.1}% |",
                100.0 * points / f64::from(even)
            ),
            format!(
                "| the points of the {lost} sides ever evaluated below {HOPELESS} | {rescued} |"
            ),
        ]
    }

    fn uses(&self, kinds: &[&[&str]]) -> Vec<String> {
        let line = |name: &&str| {
            let (total, games) = self.counters[*name];
            let [mean, share] = [total, 100 * games].map(|sum| sum as f64 / self.games as f64);
            format!("| {name} | {mean:.1} a game, in {share:.0}% of games |")
        };
        kinds.concat().iter().map(line).collect()
    }
}

/// Each world is played twice, with the seats swapped.
fn against_normal(games: u64) -> String {
    let game = Alexander::new(Options::default()).expect("the defaults are valid");
    let play = |number: u64| {
        let ours = SEATS[number as usize % 2];
        let levels = SEATS.map(|seat| if seat == ours { Level::Hard } else { Level::Normal });
        let mut table = Table::new(&game, SERIES.of_game(number / 2), levels);
        while let Some(seat) = table.to_act() {
            table.play_day(seat);
        }
        table.score(ours)
    };
    format!("| its score | {} |", score((0..games).map(play).sum(), games))
}

/// As [`against_normal`]. The protocol takes only small seeds, so the worlds are numbered from 1.
fn against_baseline(games: u64) -> Result<String, String> {
    let program = std::env::var_os("STRATA_BASELINE")
        .ok_or("as STRATA_BASELINE does not name an older `strata` program")?;
    // The first version of the rules is the one that every `strata` knows.
    let options = Alexander::upgrade_options(Options::default(), 1);
    let game = Alexander::new(options).expect("the options are valid");
    let mut baseline = Baseline::start(&program)?;
    let play = |number: u64| {
        let (seed, ours) = (1 + number / 2, SEATS[number as usize % 2]);
        baseline.play(&game, seed, ours).map_err(|cause| format!("with seed {seed}, {cause}"))
    };
    let points = (0..games).map(play).sum::<Result<f64, String>>()?;
    Ok(format!("| its score | {} |", score(points, games)))
}

/// With Wilson's 95% interval.
fn score(points: f64, games: u64) -> String {
    let (count, z) = (games as f64, 1.96_f64);
    let middle = 100.0 * (points + z * z / 2.0) / (count + z * z);
    let reach =
        100.0 * z * (points * (1.0 - points / count) + z * z / 4.0).sqrt() / (count + z * z);
    let percent = 100.0 * points / count;
    format!("{percent:.1}% ({:.1} to {:.1}) of {games} games", middle - reach, middle + reach)
}
