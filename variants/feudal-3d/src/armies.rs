//! A set of one side's armies.

use std::fmt;
use std::ops::{BitOr, Not, Sub};

use serde::Serialize;

use crate::men::Army;

/// Of two sets that do not overlap, the one with the last army is the greater.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) struct Armies(u8);

impl Armies {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const ALL: Self = Self::span(Army::King, Army::Duke);

    /// From `first` to `last`, in the order of [`Army::ALL`].
    pub(crate) const fn span(first: Army, last: Army) -> Self {
        Self((2 << last as u8) - (1 << first as u8))
    }

    #[inline]
    pub(crate) fn contains(self, army: Army) -> bool {
        self.0 >> army as u8 & 1 == 1
    }

    pub(crate) fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Army> {
        Army::ALL.into_iter().filter(move |&army| self.contains(army))
    }

    /// The king's, if the set is empty.
    pub(crate) fn first(self) -> Army {
        self.iter().next().unwrap_or(Army::King)
    }
}

impl FromIterator<Army> for Armies {
    fn from_iter<I: IntoIterator<Item = Army>>(armies: I) -> Self {
        armies.into_iter().fold(Self::NONE, |all, army| all | Self::span(army, army))
    }
}

impl BitOr for Armies {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Armies {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl Not for Armies {
    type Output = Self;

    fn not(self) -> Self {
        Self::ALL - self
    }
}

/// "the duke's army", "the king's and the prince's armies".
impl fmt::Display for Armies {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.iter().collect::<Vec<_>>()[..] {
            [] => f.write_str("no army"),
            [one] => write!(f, "the {one} army"),
            [one, other] => write!(f, "the {one} and the {other} armies"),
            _ => f.write_str("all three armies"),
        }
    }
}
