//! Quick games of the computer against itself, with the score of each move.

use strata_sdk::Dice;
use strata_sdk::geometry::bits::{Portable, Processor};
use strata_sdk::search::alpha_beta::{Limits, Searcher, Verdict};

use super::games::{Played, Turn};
use super::openings::opening;
use super::samples::expectation;
use crate::State;
use crate::computer::duel::Dogfight;
use crate::computer::evaluation::Weights;
use crate::rules::position::Position;

/// The most positions that a move may search. The network gains more from many games than from good ones.
const NODES: u64 = 600;
/// Some pieces are missing at times, so that what they are worth shows.
const MOST_MISSING: u32 = 3;
/// A game is over once the search has seen such a lead for a few plies.
const RESIGNATION: i32 = 900;
/// It is drawn once the search has seen no greater lead than this for a while, with no progress.
const LEVEL: i32 = 25;

/// A game to learn from.
pub(super) fn lesson(weights: &Weights, dice: &mut Dice) -> Played {
    game(&[weights], &opening(MOST_MISSING, dice), NODES, dice)
}

/// The `players` move in turn, from a `start` that has a move. One alone plays both sides.
pub(super) fn game(players: &[&Weights], start: &Position, nodes: u64, dice: &mut Dice) -> Played {
    let player = |&weights| (Dogfight::new(Processor::best(), weights), Searcher::default());
    let mut players: Vec<_> = players.iter().map(player).collect();
    let (mut state, mut turns, mut decided, mut level) = (State::new(start), Vec::new(), 0, 0);
    let result = loop {
        if let Some(outcome) = state.status(Processor::Portable).outcome() {
            break if outcome.winner.is_some() { 0.0 } else { 0.5 };
        }
        let (position, next) = (state.position, turns.len() % players.len());
        let (duel, searcher) = &mut players[next];
        let Verdict { best, score, .. } = searcher
            .best_move(duel, &position, &state.earlier, Limits::nodes(nodes), dice)
            .expect("the game goes on");
        decided = if score.abs() > RESIGNATION { decided + 1 } else { 0 };
        level = if score.abs() < LEVEL && position.quiet_plies > 10 { level + 1 } else { 0 };
        if decided > 3 {
            break expectation(score as f32).round();
        } else if level > 12 {
            break 0.5;
        }
        turns.push(Turn { position, chosen: best.into(), score });
        state.play(Portable, best.into());
    };
    Played { turns, result }
}
