//! One move, and a set of moves that differ only in where they end.

use std::fmt;

use strata_sdk::Cell;
use strata_sdk::geometry::bits::{Bitboard, Cpu, Square};

use crate::pieces::{Craft, Role};
use crate::rules::air_cell::AirCell;

/// A side's turn: one move on the ground or in the air. It displays as its canonical text.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Action(pub(crate) Move);

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// FC-3. Castling is the king's move of two squares.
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
        let (corner, beside) = if to > from { (7, 5) } else { (0, 3) };
        (from.index().abs_diff(to.index()) == 2)
            .then(|| (Square::new(corner, from.rank()), Square::new(beside, from.rank())))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (from, to) = self.cells();
        match (self, self.promotion()) {
            (Self::Stoop { .. }, _) => write!(f, "{from}x{to}"),
            (_, Some(role)) => write!(f, "{from}{to}{}", role.letter().to_ascii_lowercase()),
            (_, None) => write!(f, "{from}{to}"),
        }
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
