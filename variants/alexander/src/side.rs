//! The sides.

use std::ops::{Index, IndexMut};

use serde::Serialize;
use strata_sdk::Seat;
use strata_sdk::words::{Keyword, Words};

/// AL-44: in the order of their turns. A game has the first few.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Words)]
pub(crate) enum Side {
    Red,
    Blue,
    Yellow,
    White,
    Black,
    Teal,
}

impl Side {
    pub(crate) const MOST: usize = Self::ALL.len();

    /// Those of a game for so many.
    #[inline]
    pub(crate) fn first(count: usize) -> impl Iterator<Item = Self> + Clone {
        Self::ALL[..count].iter().copied()
    }

    pub(crate) fn of(seat: Seat) -> Self {
        Self::ALL[seat]
    }

    pub(crate) fn seat(self) -> Seat {
        Seat::new(self as usize)
    }
}

impl<T> Index<Side> for Vec<T> {
    type Output = T;

    #[inline]
    fn index(&self, side: Side) -> &T {
        &self[side as usize]
    }
}

impl<T> IndexMut<Side> for Vec<T> {
    #[inline]
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[side as usize]
    }
}
