//! How long the computer takes over a phase of `fleet-action`. Prints rows of Markdown.

use std::time::{Duration, Instant};

use strata_sdk::{Dice, Game, Level, Log, Secrets, Seed};
use strata_star_cruiser_3d::{Options, StarCruiser};

fn main() {
    let mut options = Options::default();
    "fleet-action".clone_into(&mut options.scenario);
    let game = StarCruiser::new(options).expect("a stock scenario loads");
    let word = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let mut rows = [Level::Easy, Level::Normal, Level::Hard]
        .map(|level| (level, format!("a phase of `fleet-action` by `{level}`")))
        .to_vec();
    rows.retain(|(_, row)| word.as_ref().is_none_or(|word| row.contains(word)));
    if !rows.is_empty() {
        println!("\n| work | phases | median | slowest |\n|---|--:|--:|--:|");
    }
    for (level, row) in rows {
        let mut times: Vec<Duration> =
            (0..20).flat_map(|seed| phases(&game, level, Seed(seed))).collect();
        times.sort_unstable();
        let [median, slowest] =
            [times.len() / 2, times.len() - 1].map(|index| times[index].as_secs_f64() * 1e3);
        println!("| {row} | {} | {median:.1} ms | {slowest:.1} ms |", times.len());
    }
}

/// The time of each phase of one game, with its views, its choices and its log.
fn phases(game: &StarCruiser, level: Level, seed: Seed) -> Vec<Duration> {
    let mut dice = Dice::new(seed);
    let (mut state, mut times) = (game.start(&mut dice), Vec::new());
    while let Some(seat) = game.status(&state).seats().first() {
        let (start, mut player) = (Instant::now(), strata_sdk::search::player(game, level));
        loop {
            let view = game.view(&state, seat.into()).into_owned();
            let action = player.choose(game, &view, seat, &mut dice, None).expect("it is to act");
            game.apply(&mut state, seat, &action, &mut dice, &mut Log::listening());
            if game.write_action(&action) == "end" {
                break;
            }
        }
        times.push(start.elapsed());
    }
    times
}
