//! The two sides, and the kinds of piece on the ground and in the air.

use std::fmt;
use std::ops::Not;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strata_sdk::Seat;

/// One of the two players.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    /// Moves first.
    White,
    /// Moves second.
    Black,
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::White, Self::Black];

    #[inline(always)]
    pub(crate) fn seat(self) -> Seat {
        Seat::new(self as usize)
    }

    /// The board's rank that is this side's `rank`, counted from its own edge; and the reverse.
    #[inline(always)]
    pub(crate) fn rank(self, rank: u8) -> u8 {
        rank ^ (7 * self as u8)
    }

    /// What a pawn's step adds to the number of its square.
    #[inline(always)]
    pub(crate) fn forward(self) -> i8 {
        8 - 16 * self as i8
    }

    /// A capital letter for White's piece, a small one for Black's.
    pub(crate) fn letter(self, capital: char) -> char {
        match self {
            Self::White => capital,
            Self::Black => capital.to_ascii_lowercase(),
        }
    }

    pub(crate) fn of_letter(letter: char) -> Self {
        if letter.is_ascii_uppercase() { Self::White } else { Self::Black }
    }
}

impl Not for Side {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        match self {
            Self::White => Self::Black,
            Self::Black => Self::White,
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::White => "White",
            Self::Black => "Black",
        })
    }
}

/// A kind of ground piece.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Role {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

impl Role {
    /// Cheapest first.
    pub(crate) const ALL: [Self; 6] =
        [Self::Pawn, Self::Knight, Self::Bishop, Self::Rook, Self::Queen, Self::King];
    pub(crate) const PROMOTIONS: [Self; 4] = [Self::Queen, Self::Rook, Self::Bishop, Self::Knight];

    pub(crate) fn letter(self) -> char {
        ['P', 'N', 'B', 'R', 'Q', 'K'][self as usize]
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["pawn", "knight", "bishop", "rook", "queen", "king"][*self as usize])
    }
}

/// A kind of aircraft.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Craft {
    Bomber,
    Interceptor,
}

impl Craft {
    pub(crate) fn letter(self) -> char {
        ['B', 'I'][self as usize]
    }

    /// The craft of a letter in either case.
    pub(crate) fn of_letter(letter: char) -> Option<Self> {
        let all = [Self::Bomber, Self::Interceptor];
        all.into_iter().find(|craft| craft.letter() == letter.to_ascii_uppercase())
    }
}

impl fmt::Display for Craft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["bomber", "interceptor"][*self as usize])
    }
}
