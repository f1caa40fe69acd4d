//! Quick games from varied starts, with the score of each move.

use std::ops::Range;

use strata_sdk::geometry::bits::{Portable, Processor};
use strata_sdk::search::alpha_beta::{Limits, Searcher, Verdict};
use strata_sdk::{Dice, Seed};

use super::games::{Played, Turn};
use super::{Tuned, expectation};
use crate::computer::duel::Dogfight;
use crate::computer::exchange;
use crate::config::START;
use crate::pieces::{Role, Side};
use crate::rules::position::Position;
use crate::{Options, State, notation};

/// The most positions that a move may search. The network gains more from many games than from good ones.
const NODES: u64 = 600;
/// A game is over once the search has seen such a lead for a few plies.
const RESIGNATION: i32 = 900;
/// It is drawn once the search has seen no greater lead than this for a while, with no progress.
const LEVEL: i32 = 25;

/// Plays a game for each of the `seeds`, and hands each over as a line of text.
pub fn play(weights: &Tuned, seeds: Range<u64>, mut each: impl FnMut(&str)) -> Result<(), String> {
    let weights = weights.read()?;
    let duel = Dogfight::new(Processor::best(), &weights);
    for seed in seeds {
        each(&game(&duel, &mut Dice::new(Seed(seed.into()))).to_string());
    }
    Ok(())
}

fn game(duel: &Dogfight<'_>, dice: &mut Dice) -> Played {
    let (mut state, mut searcher) = (State::new(&opening(dice)), Searcher::default());
    let (mut turns, mut decided, mut level) = (Vec::new(), 0, 0);
    let result = loop {
        if let Some(outcome) = state.status(Portable).outcome() {
            break if outcome.winner.is_some() { 0.0 } else { 0.5 };
        }
        let position = state.position;
        let Verdict { best, score, .. } = searcher
            .best_move(duel, &position, &state.earlier, Limits::nodes(NODES), dice)
            .expect("the game goes on");
        decided = if score.abs() > RESIGNATION { decided + 1 } else { 0 };
        level = if score.abs() < LEVEL && position.quiet_plies > 10 { level + 1 } else { 0 };
        if decided > 3 {
            break expectation(score as f32).round();
        } else if level > 12 {
            break 0.5;
        }
        turns.push(Turn { position, chosen: best, score });
        state.play(Portable, best);
    };
    Played { turns, result }
}

/// Three in four are chess. Some pieces are missing at times, so that what they are worth shows.
fn opening(dice: &mut Dice) -> Position {
    let (levels, climb) =
        *dice.pick(&[(3, 1), (3, 1), (3, 1), (3, 1), (5, 2), (5, 1)]).expect("some");
    let (ground, aircraft) = START.rsplit_once(' ').expect("seven fields");
    let flying = dice.chance(1, 4);
    let aircraft: Vec<_> = aircraft.split(',').filter(|_| flying && dice.chance(5, 6)).collect();
    let text = format!("{ground} {}", aircraft.join(","));
    let options = Options { levels, climb, ..Options::default() };
    let mut position = notation::read_position(text.trim(), options).expect("part of the opening");
    for _ in 0..dice.below(6).saturating_sub(2) {
        let side = Side::BOTH[dice.below(2) as usize];
        let pieces = position.ground.side(side) & !position.ground.role(Role::King);
        let squares: Vec<_> = pieces.into_iter().collect();
        position.ground.clear(*dice.pick(&squares).expect("most are left"));
    }
    for _ in 0..6 + dice.below(6) {
        let mut moves = position.mover(Portable).list();
        moves.retain(|&chosen| {
            exchange::risk(Processor::Portable, &position, chosen) <= exchange::worth(Role::Pawn)
        });
        if let Some(&chosen) = dice.pick(&moves) {
            position.play(Portable, chosen);
        }
    }
    position
}
