//! The two sides.

use std::fmt;

use serde::Serialize;
use strata_sdk::{Seat, TwoSides};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
pub(crate) enum Side {
    Blue,
    Brown,
}

impl Side {
    pub(crate) fn word(self) -> &'static str {
        ["blue", "brown"][self as usize]
    }

    /// Blue's letters are capitals, and Brown's small.
    pub(crate) fn cased(self, letter: char) -> char {
        if self == Self::Blue { letter } else { letter.to_ascii_lowercase() }
    }
}

impl TwoSides for Side {
    const BOTH: [Self; 2] = [Self::Blue, Self::Brown];

    /// The sides have the seats by turns, so [`TwoSides::seat`] is a side's first with any number.
    #[inline]
    fn of(seat: Seat) -> Self {
        Self::BOTH[seat.index() % 2]
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["Blue", "Brown"][*self as usize])
    }
}

pub(crate) type BySide<T> = strata_sdk::BySide<Side, T>;
