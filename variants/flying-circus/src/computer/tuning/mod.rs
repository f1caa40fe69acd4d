//! Tuning the evaluation by self-play, for `examples/tune.rs`.
//!
//! [`play`] has the computer play itself quickly, and labels each quiet position with how the game
//! went on. [`fit`] then moves the weights so that the evaluation foretells the labels.

mod fitting;
mod self_play;

use std::fmt::Write as _;

pub use fitting::{Fit, fit};
pub use self_play::play;

use super::evaluation::{Weights, terms};

/// The text of the weights that the computer plays by.
pub fn stock_weights() -> String {
    write(Weights::stock())
}

/// The chance, with a draw as half, that a lead of `score` hundredths of a pawn is taken to give.
fn expectation(score: f32) -> f32 {
    1.0 / (1.0 + (-score / SPREAD).exp())
}

/// The lead that makes the odds e to 1.
const SPREAD: f32 = 190.0;

fn write(weights: &Weights) -> String {
    let mut text =
        "# Written by `examples/tune.rs`: early,late in hundredths of a pawn. See `terms.rs`.\n"
            .to_owned();
    for term in terms::ALL {
        let row = &weights.0[term.first..][..term.len];
        for (line, scores) in row.chunks(if term.len == 32 { 4 } else { 8 }).enumerate() {
            let _ = write!(text, "{:21}", if line == 0 { term.name } else { "" });
            for score in scores {
                let _ = write!(text, " {:>9}", format!("{},{}", score.early(), score.late()));
            }
            text.push('\n');
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stock_weights_are_as_the_tuner_writes_them() {
        assert_eq!(stock_weights(), include_str!("../evaluation/weights.txt"));
    }

    #[test]
    fn fitting_foretells_self_play_better_than_no_weights_do() {
        let mut positions = String::new();
        play(&stock_weights(), 0..4, |lines| positions += lines).unwrap();
        let Fit { error: (before, after), .. } = fit("", &positions.repeat(30)).unwrap();
        assert!(after < before / 2.0, "{before} before, {after} after");
    }
}
