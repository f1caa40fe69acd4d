//! Tuning the evaluation by self-play, for `examples/tune.rs`.
//!
//! [`play`] has the computer play itself quickly. [`fit`] labels each quiet position of those games
//! with how it went on, and moves the weights so that the evaluation foretells the labels.

mod fitting;
mod games;
mod model;
mod samples;
mod self_play;

use std::fmt::Write as _;

pub use fitting::{Fit, fit};
pub use self_play::play;

use super::evaluation::{Weights, terms};

/// The weights as their two files have them.
#[derive(Debug, PartialEq, Eq)]
pub struct Tuned {
    /// For `weights.txt`.
    pub scores: String,
    /// For `network.bin`.
    pub network: Vec<u8>,
}

impl Tuned {
    fn read(&self) -> Result<Weights, String> {
        Weights::read(&self.scores, &self.network)
    }
}

/// The chance, with a draw as half, that a lead of `score` hundredths of a pawn is taken to give.
fn expectation(score: f32) -> f32 {
    1.0 / (1.0 + (-score / SPREAD).exp())
}

/// The lead that makes the odds e to 1.
const SPREAD: f32 = 190.0;

fn write(weights: &Weights) -> Tuned {
    let mut text =
        "# Written by `examples/tune.rs`: early,late in hundredths of a pawn. See `terms.rs`.\n"
            .to_owned();
    for term in terms::ALL {
        let row = &weights.scores[term.first..][..term.len];
        for (line, scores) in row.chunks(8).enumerate() {
            let _ = write!(text, "{:21}", if line == 0 { term.name } else { "" });
            for score in scores {
                let _ = write!(text, " {:>9}", format!("{},{}", score.early(), score.late()));
            }
            text.push('\n');
        }
    }
    let rows = weights.network.inputs.iter().chain(&weights.network.outputs);
    Tuned { scores: text, network: rows.flat_map(|row| row.0).flat_map(i16::to_le_bytes).collect() }
}

#[cfg(test)]
mod tests {
    use strata_sdk::geometry::bits::Portable;

    use super::super::evaluation::evaluate;
    use super::super::evaluation::network::Memory;
    use super::games::Played;
    use super::model::Model;
    use super::samples::Sample;
    use super::*;

    fn games(number: u64) -> String {
        let mut games = String::new();
        play(&write(Weights::stock()), 0..number, |line| games += line).unwrap();
        games
    }

    #[test]
    fn the_stock_weights_are_as_the_tuner_writes_them() {
        let Tuned { scores, network } = write(&Model::new(Weights::stock()).rounded());
        assert_eq!(scores, include_str!("../evaluation/weights.txt"));
        assert!(network == include_bytes!("../evaluation/network.bin"));
    }

    #[test]
    fn the_tuner_judges_a_position_as_the_player_does() {
        let (weights, games) = (Weights::stock(), games(4));
        let (model, mut memory) = (Model::new(weights), Memory::new(&weights.network));
        for game in games.lines().map(|line| Played::read(line).unwrap()) {
            // Only the player drives a bare king to the edge, and minds the draw for lack of progress.
            for turn in game.turns.iter().take(30).filter(|turn| turn.position.quiet_plies < 5) {
                let worth = evaluate(Portable, &turn.position, weights, &mut memory);
                let miss =
                    model.guess(&Sample::new(&turn.position, expectation(worth as f32))).miss;
                assert!(miss.abs() < 0.01, "{worth} is off by {miss}");
            }
        }
    }

    #[test]
    fn fitting_foretells_the_games_better_than_before() {
        let Fit { error: (before, after), .. } =
            fit(&write(Weights::stock()), &games(3).repeat(200)).unwrap();
        assert!(after < before * 0.97, "{before} before, {after} after");
    }

    #[test]
    fn a_line_that_is_no_game_is_named() {
        let error = fit(&write(Weights::stock()), &(games(1) + "3 1 oops")).unwrap_err();
        assert_eq!(error, "line 2 is not a game");
    }
}
