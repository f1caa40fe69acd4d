//! A move in one word. The search copies, compares and indexes by moves far more often than it makes them.

use std::num::NonZeroU32;

use strata_sdk::geometry::bits::Square;

use crate::Action;
use crate::options::MOST_LEVELS;
use crate::pieces::{Craft, Role, Side};
use crate::rules::air_cell::AirCell;
use crate::rules::moves::Move;

const ROLES: u32 = Role::ALL.len() as u32;
/// Each role on the ground, and each craft on each level.
const KINDS: usize = ROLES as usize + 2 * MOST_LEVELS as usize;
/// Each kind of either side, to each square.
pub(super) const SLOTS: usize = KINDS * 64 * 2;

// Where each field starts. The lowest is the square that the move ends on.
const KIND: u32 = 6;
const ORIGIN: u32 = 11;
/// On the ground, the role after the move. In the air, the level before it.
const DETAIL: u32 = 17;
const STOOP: u32 = 1 << 21;
const NOT_ZERO: NonZeroU32 = NonZeroU32::new(1 << 22).unwrap();

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct PackedMove(NonZeroU32);

impl PackedMove {
    #[inline(always)]
    pub(super) fn origin(self) -> Square {
        Square::from_index((self.0.get() >> ORIGIN) as usize)
    }

    #[inline(always)]
    pub(super) fn to(self) -> Square {
        Square::from_index(self.0.get() as usize)
    }

    #[inline(always)]
    pub(super) fn is_on_ground(self) -> bool {
        self.kind() < ROLES
    }

    /// That of the piece, if the move is on the ground.
    #[inline(always)]
    pub(super) fn role(self) -> Option<Role> {
        role(self.kind())
    }

    /// The number of the role that a ground piece has after the move. It is below 8.
    #[inline(always)]
    pub(super) fn arrives_as(self) -> usize {
        self.detail() as usize % 8
    }

    /// Which of the [`SLOTS`] this is, for `side`.
    #[inline(always)]
    pub(super) fn slot(self, side: Side) -> usize {
        side as usize * KINDS * 64 + self.0.get() as usize % (1 << ORIGIN)
    }

    #[inline(always)]
    fn kind(self) -> u32 {
        (self.0.get() % (1 << ORIGIN)) >> KIND
    }

    #[inline(always)]
    fn detail(self) -> u32 {
        (self.0.get() % STOOP) >> DETAIL
    }
}

/// A `match` compiles to one comparison, where indexing [`Role::ALL`] would read memory.
#[inline(always)]
fn role(number: u32) -> Option<Role> {
    Some(match number {
        0 => Role::Pawn,
        1 => Role::Knight,
        2 => Role::Bishop,
        3 => Role::Rook,
        4 => Role::Queen,
        5 => Role::King,
        _ => return None,
    })
}

impl From<Move> for PackedMove {
    #[inline(always)]
    fn from(chosen: Move) -> Self {
        let pack = |kind: u32, from: Square, to: Square, detail: u32| {
            to.index() as u32 | kind << KIND | (from.index() as u32) << ORIGIN | detail << DETAIL
        };
        let bits = match chosen {
            Move::Ground { role, from, to, promotion } => {
                pack(role as u32, from, to, promotion.unwrap_or(role) as u32)
            }
            Move::Flight { craft, from, to } => {
                let kind = ROLES + 2 * u32::from(to.level - 1) + craft as u32;
                pack(kind, from.square, to.square, from.level.into())
            }
            Move::Stoop { from } => {
                pack(ROLES, from.square, from.square, from.level.into()) | STOOP
            }
        };
        Self(NOT_ZERO | bits)
    }
}

impl From<PackedMove> for Move {
    #[inline(always)]
    fn from(packed: PackedMove) -> Self {
        let (from, to, detail) = (packed.origin(), packed.to(), packed.detail());
        if let Some(mover) = packed.role() {
            let promotion = if detail == mover as u32 { None } else { role(detail) };
            return Self::Ground { role: mover, from, to, promotion };
        }
        let (from, kind) = (AirCell { square: from, level: detail as u8 }, packed.kind() - ROLES);
        if packed.0.get() & STOOP != 0 {
            return Self::Stoop { from };
        }
        let craft = if kind % 2 == 0 { Craft::Bomber } else { Craft::Interceptor };
        Self::Flight { craft, from, to: AirCell { square: to, level: (kind / 2 + 1) as u8 } }
    }
}

impl From<PackedMove> for Action {
    fn from(packed: PackedMove) -> Self {
        Move::from(packed).into()
    }
}

#[cfg(test)]
mod tests {
    use strata_sdk::geometry::bits::Portable;

    use super::*;
    use crate::computer::random_game;
    use crate::{Options, notation};

    #[test]
    fn every_move_unpacks_as_it_was_and_has_a_slot() {
        let highest = Options { levels: MOST_LEVELS, ..Options::default() };
        let text = "r3k3/1P6/8/8/8/8/8/4K2R w K - 0 1 Ba8^8,Ih8^7,Ic3^8";
        let composed = notation::read_position(text, highest).unwrap();
        for position in random_game(1).chain([composed]) {
            for legal in position.mover(Portable).list() {
                assert_eq!(Move::from(PackedMove::from(legal)), legal);
                assert!(PackedMove::from(legal).slot(Side::Black) < SLOTS);
            }
        }
    }
}
