//! How the computer's day grows with its pieces: 300 a side and then 3,000, at equal density.

#[path = "../tests/alexander/crowds.rs"]
mod crowds;

use std::time::{Duration, Instant};

use crate::crowds::{Crowd, play_day};

const WORK: &str = "alexander, growth";
const ROUNDS: usize = 5;

fn main() {
    if std::env::args().skip(1).any(|word| !word.starts_with('-') && !WORK.contains(&word)) {
        return;
    }
    println!("\n| {WORK} | 300 pieces | 3,000 | ratio |\n|---|--:|--:|--:|");
    for crowd in Crowd::ALL {
        let games = [300, 3_000].map(|pieces| crowd.game(pieces));
        let mut times = [Vec::new(), Vec::new()];
        for _ in 0..ROUNDS {
            for ((game, state), times) in games.iter().zip(&mut times) {
                let (mut state, start) = (state.clone(), Instant::now());
                play_day(game, &mut state);
                times.push(start.elapsed());
            }
        }
        let [few, many] = times.map(median_millis);
        println!("| {} | {few:.1} ms | {many:.1} ms | {:.1} |", crowd.name, many / few);
    }
}

fn median_millis(mut times: Vec<Duration>) -> f64 {
    times.sort_unstable();
    times[times.len() / 2].as_secs_f64() * 1e3
}
