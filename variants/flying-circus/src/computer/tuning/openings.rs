//! Varied starts for self-play and matches.

use strata_sdk::Dice;
use strata_sdk::geometry::bits::{Portable, Processor};

use crate::computer::exchange;
use crate::config::START;
use crate::pieces::{Role, Side};
use crate::rules::position::Position;
use crate::{Options, notation};

/// A position that has a move, with up to so many pieces `missing`.
pub(super) fn opening(missing: u32, dice: &mut Dice) -> Position {
    loop {
        let position = any(missing, dice);
        if position.mover(Portable).can_move() {
            return position;
        }
    }
}

/// Three in four are chess.
fn any(missing: u32, dice: &mut Dice) -> Position {
    let (levels, climb) =
        *dice.pick(&[(3, 1), (3, 1), (3, 1), (3, 1), (5, 2), (5, 1)]).expect("some");
    let (ground, aircraft) = START.rsplit_once(' ').expect("seven fields");
    let flying = dice.chance(1, 4);
    let aircraft: Vec<_> = aircraft.split(',').filter(|_| flying && dice.chance(5, 6)).collect();
    let text = format!("{ground} {}", aircraft.join(","));
    let options = Options { levels, climb, ..Options::default() };
    let mut position = notation::read_position(text.trim(), options).expect("part of the opening");
    for _ in 0..dice.below(3 + missing).saturating_sub(2) {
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
