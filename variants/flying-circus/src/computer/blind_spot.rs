//! Moves that the computer does not think of.

use std::ops::ControlFlow::{Break, Continue};

use strata_sdk::Dice;
use strata_sdk::geometry::bits::Portable;

use crate::pieces::{Role, Side};
use crate::rules::moves::{Move, MoveSet};
use crate::rules::position::Position;

/// A kind of move that one side's pieces are taken not to have.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct BlindSpot {
    pub(super) side: Side,
    pub(super) overlooks: Overlooked,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Overlooked {
    /// Moves of three squares or more.
    FromAfar,
    Knights,
    Aircraft,
}

impl BlindSpot {
    /// What a beginner who is playing `us` forgets to look out for this turn, if anything.
    pub(super) fn of_beginner(us: Side, dice: &mut Dice) -> Option<Self> {
        let overlooks = match dice.below(10) {
            0 | 1 => Overlooked::FromAfar,
            2 => Overlooked::Knights,
            3 | 4 => Overlooked::Aircraft,
            _ => return None,
        };
        Some(Self { side: !us, overlooks })
    }

    /// Whether the side to move has a legal move that this does not hide.
    pub(super) fn leaves_a_move(self, position: &Position) -> bool {
        let shows = |set: MoveSet| set.to.into_iter().any(|to| !self.hides(set.to(to)));
        let mover = position.mover(Portable);
        mover.each_set(|set| if shows(set) { Break(()) } else { Continue(()) }).is_break()
    }

    pub(super) fn hides(self, chosen: Move) -> bool {
        match (self.overlooks, chosen) {
            (Overlooked::FromAfar, Move::Ground { from, to, .. }) => from.distance(to) >= 3,
            (Overlooked::Knights, Move::Ground { role, .. }) => role == Role::Knight,
            (Overlooked::Aircraft, Move::Flight { .. } | Move::Stoop { .. }) => true,
            _ => false,
        }
    }
}
