//! Quick games from varied starts, as labelled positions.

use std::fmt::Write as _;
use std::ops::Range;

use strata_sdk::geometry::bits::{Portable, Processor};
use strata_sdk::search::alpha_beta::{Limits, Searcher};
use strata_sdk::{Dice, Seed};

use super::expectation;
use crate::computer::duel::Dogfight;
use crate::computer::evaluation::Weights;
use crate::computer::exchange;
use crate::game::START;
use crate::pieces::{Role, Side};
use crate::position::Position;
use crate::{Options, State, notation};

/// The most positions that a move may search.
const NODES: u64 = 3_000;
/// A game is over once the search has seen such a lead for a few plies.
const RESIGNATION: i32 = 1_100;
/// How much of a position's label comes from the next one's, and not from its own search. The result
/// alone says little about an early position, and the search alone teaches nothing new.
const HINDSIGHT: f32 = 0.5;

/// Plays a game for each of the `seeds`. Each line has a label from 0 to 1 for the side to move, the
/// options `levels` and `climb`, and a position.
pub fn play(weights: &str, seeds: Range<u64>, mut each: impl FnMut(&str)) -> Result<(), String> {
    let weights = Weights::read(weights)?;
    let duel = Dogfight::new(Processor::best(), &weights);
    for seed in seeds {
        each(&game(&duel, &mut Dice::new(Seed(seed.into()))));
    }
    Ok(())
}

fn game(duel: &Dogfight<'_>, dice: &mut Dice) -> String {
    let (mut state, mut searcher) = (State::new(&opening(dice)), Searcher::default());
    let (mut moves, mut decided) = (Vec::new(), 0);
    // The label of the position after the last move.
    let mut label = loop {
        let status = state.status(Portable);
        if let Some(outcome) = status.outcome() {
            break if outcome.winner.is_some() { 0.0 } else { 0.5 };
        }
        let position = state.position;
        let verdict = searcher
            .best_move(duel, &position, &state.earlier, Limits::nodes(NODES), dice)
            .expect("the game goes on");
        decided = if verdict.score.abs() > RESIGNATION { decided + 1 } else { 0 };
        if decided > 3 {
            break expectation(verdict.score as f32).round();
        }
        moves.push((position, verdict));
        state.play(Portable, verdict.best);
    };
    let mut lines = String::new();
    for (position, verdict) in moves.iter().rev() {
        label = HINDSIGHT * (1.0 - label) + (1.0 - HINDSIGHT) * expectation(verdict.score as f32);
        if !position.is_checked(Portable, position.turn)
            && exchange::gain(position, verdict.best).is_none()
        {
            let Options { levels, climb, .. } = position.sky.options;
            let _ = writeln!(
                lines,
                "{label:.4} {levels} {climb} {}",
                notation::write_position(position)
            );
        }
    }
    lines
}

/// Half are chess. Some pieces are missing at times, so that what they are worth shows.
fn opening(dice: &mut Dice) -> Position {
    let (levels, climb) =
        *dice.pick(&[(3, 1), (3, 1), (3, 1), (3, 1), (5, 2), (5, 1)]).expect("some");
    let (ground, aircraft) = START.rsplit_once(' ').expect("seven fields");
    let flying = dice.chance(1, 2);
    let aircraft: Vec<_> = aircraft.split(',').filter(|_| flying && dice.chance(5, 6)).collect();
    let text = format!("{ground} {}", aircraft.join(","));
    let options = Options { levels, climb, ..Options::default() };
    let mut position = notation::read_position(text.trim(), options).expect("part of the opening");
    for _ in 0..dice.below(5) {
        let side = Side::BOTH[dice.below(2) as usize];
        let pieces = position.ground.side(side) & !position.ground.role(Role::King);
        let squares: Vec<_> = pieces.into_iter().collect();
        position.ground.clear(*dice.pick(&squares).expect("most are left"));
    }
    for _ in 0..6 + dice.below(6) {
        let mut moves = position.mover(Portable).list();
        moves.retain(|&chosen| exchange::risk(&position, chosen) <= exchange::worth(Role::Pawn));
        if let Some(&chosen) = dice.pick(&moves) {
            position.play(Portable, chosen);
        }
    }
    position
}
