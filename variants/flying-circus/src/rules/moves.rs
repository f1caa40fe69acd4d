//! One move, and a set of moves that differ only in where they end.

use std::fmt;

use strata_sdk::Cell;
use strata_sdk::geometry::bits::{Bitboard, Cpu, Square};

use crate::armies::Man;
use crate::pieces::{Craft, Role};
use crate::rules::air_cell::AirCell;

/// A side's turn: one move on the ground or in the air. It displays as its canonical text.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Action {
    pub(crate) chosen: Move,
    /// FC-16: whether it promotes to a piece of the other side's army.
    pub(crate) borrows: bool,
}

impl From<Move> for Action {
    #[inline(always)]
    fn from(chosen: Move) -> Self {
        Self { chosen, borrows: false }
    }
}

impl Action {
    pub(crate) fn promotion(self) -> Option<Man> {
        self.chosen.promotion().map(|role| Man { role, is_borrowed: self.borrows })
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (from, to) = self.chosen.cells();
        match (self.chosen, self.promotion()) {
            (Move::Stoop { .. }, _) => write!(f, "{from}x{to}"),
            (_, Some(man)) => write!(f, "{from}{to}{}", man.letter().to_ascii_lowercase()),
            (_, None) => write!(f, "{from}{to}"),
        }
    }
}

/// FC-3. Castling is the king's move of two squares, or for the Clobberers three.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Move {
    Ground { role: Role, from: Square, to: Square, promotion: Option<Role> },
    Flight { craft: Craft, from: AirCell, to: AirCell },
    Stoop { from: AirCell },
}

impl Move {
    /// The cells that a player points at. A stoop is aimed at the ground.
    pub(crate) fn cells(self) -> (Cell, Cell) {
        match self {
            Self::Ground { from, to, .. } => (from.on_level(0), to.on_level(0)),
            Self::Flight { from, to, .. } => (from.cell(), to.cell()),
            Self::Stoop { from } => (from.cell(), from.square.on_level(0)),
        }
    }

    pub(crate) fn promotion(self) -> Option<Role> {
        match self {
            Self::Ground { promotion, .. } => promotion,
            Self::Flight { .. } | Self::Stoop { .. } => None,
        }
    }

    /// Where the rook comes from and goes to, if this is castling.
    #[inline(always)]
    pub(crate) fn castling_rook(self) -> Option<(Square, Square)> {
        let Self::Ground { role: Role::King, from, to, .. } = self else { return None };
        let (corner, beside) = if to > from { (7, 5) } else { (0, to.file() + 1) };
        matches!(from.index().abs_diff(to.index()), 2 | 3)
            .then(|| (Square::new(corner, from.rank()), Square::new(beside, from.rank())))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Action::from(*self).fmt(f)
    }
}

/// Moves of one kind to each square of a set, which can be counted without being listed.
#[derive(Clone, Copy)]
pub(crate) struct MoveSet {
    pub(crate) kind: Kind,
    pub(crate) to: Bitboard,
}

#[derive(Clone, Copy)]
pub(crate) enum Kind {
    Piece {
        role: Role,
        from: Square,
    },
    /// Each pawn adds `step` to the number of its square.
    Pawns {
        step: i8,
        promotion: Option<Role>,
    },
    Flight {
        craft: Craft,
        from: AirCell,
        level: u8,
    },
    Stoops {
        top: u8,
    },
}

impl MoveSet {
    #[inline(always)]
    pub(crate) fn to(self, to: Square) -> Move {
        match self.kind {
            Kind::Piece { role, from } => Move::Ground { role, from, to, promotion: None },
            Kind::Pawns { step, promotion } => {
                let from = Square::from_index(to.index().wrapping_sub(step as usize));
                Move::Ground { role: Role::Pawn, from, to, promotion }
            }
            Kind::Flight { craft, from, level } => {
                Move::Flight { craft, from, to: AirCell { square: to, level } }
            }
            Kind::Stoops { top } => Move::Stoop { from: AirCell { square: to, level: top } },
        }
    }

    /// The move that has `n` others of the set before it.
    #[inline(always)]
    pub(crate) fn nth(self, cpu: impl Cpu, n: u32) -> Option<Move> {
        Some(self.to(cpu.nth(self.to, n)?))
    }
}
