//! A full army on `highlands`: listing its acts, and the computer's whole turn.

use std::hint::black_box;
use std::time::{Duration, Instant};

use strata_feudal_3d::{Deployment, Feudal, Options, State};
use strata_sdk::{Dice, Game, Level, Log, Seat, Secrets, Seed, search};

const GAMES: u64 = 30;
const LISTINGS: u32 = 2_000;

fn main() {
    let word = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let is_wanted = |work: &str| word.as_ref().is_none_or(|word| work.contains(word));
    let mut options = Options::default();
    options.deployment = Deployment::Automatic;
    let game = Feudal::new(options).expect("the default map is sound");

    // Each opening, and the position a turn later, when Brown's 51 men have an enemy in front of them.
    let mut positions = Vec::new();
    for seed in 0..GAMES {
        let opening = game.start(&mut Dice::new(Seed(seed.into())));
        positions.push((turn(&game, &opening, Seat::FIRST, Level::Normal), Seat::SECOND));
        positions.push((opening, Seat::FIRST));
    }

    let mut rows = Vec::new();
    if is_wanted("feudal: listing all acts") {
        let mut actions = Vec::new();
        let (times, counts): (Vec<_>, Vec<_>) = positions
            .iter()
            .map(|(state, seat)| {
                let view = game.view(state, (*seat).into());
                let list = |_| {
                    actions.clear();
                    game.actions(black_box(&view), *seat, &mut actions);
                };
                (timed(|| (0..LISTINGS).for_each(list)) / LISTINGS, actions.len())
            })
            .unzip();
        let mean = counts.iter().sum::<usize>() / counts.len();
        rows.push(row(&format!("listing all acts, {mean} on average"), times, "20 µs"));
    }
    for (level, target) in [(Level::Easy, ""), (Level::Normal, "1 s"), (Level::Hard, "3 s")] {
        if is_wanted(&format!("feudal: a whole turn of {level}")) {
            let times =
                positions.iter().map(|(state, seat)| timed(|| turn(&game, state, *seat, level)));
            rows.push(row(&format!("a whole turn of `{level}`"), times.collect(), target));
        }
    }
    if !rows.is_empty() {
        println!(
            "\n| Feudal 3D | median | slowest | target |\n|---|--:|--:|--:|\n{}",
            rows.join("\n")
        );
    }
}

/// With a new player, so that working out its marches is counted too.
fn turn(game: &Feudal, start: &State, seat: Seat, level: Level) -> State {
    let (mut state, mut player, dice) =
        (start.clone(), search::player(game, level), &mut Dice::new(Seed(1)));
    while game.status(&state).seats().contains(seat) {
        let action = player.choose(game, &game.view(&state, seat.into()), seat, dice, None);
        game.apply(
            &mut state,
            seat,
            &action.expect("the seat is to act"),
            dice,
            &mut Log::silent(),
        );
    }
    state
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

fn row(work: &str, mut times: Vec<Duration>, target: &str) -> String {
    times.sort_unstable();
    format!(
        "| {work} | {:.1?} | {:.1?} | {target} |",
        times[times.len() / 2],
        times[times.len() - 1]
    )
}
