//! The two sides.

use std::ops::{Index, IndexMut};

use strata_sdk::Seat;

use crate::words::worded;

worded! {
    /// Red moves first.
    Side { Red = "red", Blue = "blue" }
}

impl Side {
    pub(crate) fn of(seat: Seat) -> Self {
        if seat == Seat::FIRST { Self::Red } else { Self::Blue }
    }

    pub(crate) fn seat(self) -> Seat {
        Seat::new(self as usize)
    }

    pub(crate) fn enemy(self) -> Self {
        if self == Self::Red { Self::Blue } else { Self::Red }
    }
}

/// Something for each side.
#[derive(Debug, Clone, Default)]
pub(crate) struct BySide<T>([T; 2]);

impl<T> BySide<T> {
    pub(crate) fn new(make: impl FnMut(Side) -> T) -> Self {
        Self([Side::Red, Side::Blue].map(make))
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}
