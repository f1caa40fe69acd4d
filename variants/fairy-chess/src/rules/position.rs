//! A position and a move, on a board of any size.

use std::fmt;

use strata_sdk::TwoSides;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    White,
    Black,
}

impl TwoSides for Side {
    const BOTH: [Self; 2] = [Self::White, Self::Black];
}

impl Side {
    /// A capital letter for White's piece, a small one for Black's.
    pub(crate) fn letter(self, capital: char) -> char {
        if self == Self::White { capital } else { capital.to_ascii_lowercase() }
    }

    pub(crate) fn of_letter(letter: char) -> Self {
        if letter.is_ascii_uppercase() { Self::White } else { Self::Black }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["White", "Black"][*self as usize])
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Piece {
    pub(crate) side: Side,
    pub(crate) kind: u8,
}

/// FY-8: the two-cell move that was just made.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Passed {
    /// The cell passed over.
    pub(crate) cell: u16,
    /// Where the mover is.
    pub(crate) victim: u16,
}

/// All that decides the legal moves, and the two counters of a FEN.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Position {
    pub(crate) cells: Vec<Option<Piece>>,
    pub(crate) turn: Side,
    /// A bit for each castling whose two pieces have not moved.
    pub(crate) rights: u16,
    /// Kept only if the mover can legally be taken there (FY-13).
    pub(crate) passed: Option<Passed>,
    pub(crate) quiet_plies: u32,
    pub(crate) move_number: u32,
}

impl Position {
    /// An empty board with White to move.
    pub(crate) fn empty(cells: usize) -> Self {
        let (cells, turn) = (vec![None; cells], Side::White);
        Self { cells, turn, rights: 0, passed: None, quiet_plies: 0, move_number: 1 }
    }

    pub(crate) fn all_pieces(&self) -> impl Iterator<Item = (usize, Piece)> {
        self.cells.iter().enumerate().filter_map(|(cell, piece)| Some((cell, (*piece)?)))
    }

    pub(crate) fn pieces(&self, side: Side) -> impl Iterator<Item = (usize, Piece)> {
        self.all_pieces().filter(move |(_, piece)| piece.side == side)
    }

    /// The cell of the piece that a legal move takes.
    pub(crate) fn victim(&self, chosen: Move) -> Option<usize> {
        match chosen.special {
            Special::No => self.cells[chosen.to()].map(|_| chosen.to()),
            Special::EnPassant => self.passed.map(|passed| passed.victim.into()),
            Special::Castling(_) => None,
        }
    }
}

/// A side's turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    pub(crate) from: u16,
    /// In castling, the cell that is written.
    pub(crate) to: u16,
    pub(crate) kind: u8,
    /// The same as `kind`, unless it promotes.
    pub(crate) becomes: u8,
    pub(crate) special: Special,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Special {
    No,
    EnPassant,
    /// By its index in the rules.
    Castling(u8),
}

impl Move {
    #[inline(always)]
    pub(crate) fn plain(kind: u8, from: usize, to: usize) -> Self {
        Self { from: from as u16, to: to as u16, kind, becomes: kind, special: Special::No }
    }

    #[inline(always)]
    pub(crate) fn from(self) -> usize {
        self.from.into()
    }

    #[inline(always)]
    pub(crate) fn to(self) -> usize {
        self.to.into()
    }

    #[inline(always)]
    pub(crate) fn promotion(self) -> Option<u8> {
        (self.becomes != self.kind).then_some(self.becomes)
    }

    pub(crate) fn castling(self) -> Option<usize> {
        match self.special {
            Special::Castling(index) => Some(index.into()),
            _ => None,
        }
    }
}
