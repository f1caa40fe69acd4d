//! The letter by which everyone knows a ship, a missile or a drone.

use std::fmt::{self, Write};

use serde::Serialize;
use strata_sdk::TwoSides;

use crate::Side;

/// Each side's letters, in the order in which they are given out. No two sides share one in any case.
const LETTERS: [&[u8; Name::PER_SIDE]; 2] =
    [b"ZYXWVUTSRQPONzyxwvutsrqpon", b"ABCDEFGHIJKLMabcdefghijklm"];

/// A letter, which also tells the side. It gives away nothing: ships get theirs by their starting
/// places, and what is launched gets the first that is free.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(into = "char")]
pub(crate) struct Name {
    pub(crate) side: Side,
    index: u8,
}

impl Name {
    pub(crate) const PER_SIDE: usize = 26;

    pub(crate) fn all(side: Side) -> impl Iterator<Item = Self> {
        (0..Self::PER_SIDE as u8).map(move |index| Self { side, index })
    }

    pub(crate) fn read(word: &str) -> Option<Self> {
        let mut all = Side::BOTH.into_iter().flat_map(Self::all);
        all.find(|name| word.as_bytes() == [name.letter() as u8])
    }

    pub(crate) fn letter(self) -> char {
        LETTERS[self.side as usize][usize::from(self.index)].into()
    }

    fn bit(self) -> u64 {
        1 << (32 * self.side as u8 + self.index)
    }
}

impl From<Name> for char {
    fn from(name: Name) -> Self {
        name.letter()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.letter())
    }
}

/// A set of names.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Names(u64);

impl Names {
    pub(crate) fn contains(self, name: Name) -> bool {
        self.0 & name.bit() != 0
    }

    pub(crate) fn set(&mut self, name: Name, is_in: bool) {
        self.0 = if is_in { self.0 | name.bit() } else { self.0 & !name.bit() };
    }
}
