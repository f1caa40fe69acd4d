//! The sides of a game for two, under the game's own names.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use serde::Serialize;

use crate::{Seat, Viewer};

/// A game's own enum of its two sides.
///
/// ```
/// use strata_variant::{BySide, Seat, TwoSides};
///
/// #[derive(Debug, Clone, Copy, PartialEq)]
/// enum Side {
///     Hare,
///     Hounds,
/// }
///
/// impl TwoSides for Side {
///     const BOTH: [Self; 2] = [Self::Hare, Self::Hounds];
/// }
///
/// let mut pieces = BySide::from([1, 3]);
/// pieces[Side::of(Seat::FIRST).enemy()] -= 1;
/// assert_eq!(pieces[Side::Hounds], 2);
/// ```
pub trait TwoSides: Copy + PartialEq {
    /// In the order of their seats.
    const BOTH: [Self; 2];

    /// The side that is played from `seat`.
    #[inline]
    fn of(seat: Seat) -> Self {
        Self::BOTH[usize::from(seat != Seat::FIRST)]
    }

    /// The side of `viewer`; `None` for a spectator.
    fn viewing(viewer: Viewer) -> Option<Self> {
        viewer.seat().map(Self::of)
    }

    /// Where this side is played from.
    #[inline]
    fn seat(self) -> Seat {
        if self == Self::BOTH[0] { Seat::FIRST } else { Seat::SECOND }
    }

    /// The other side.
    #[inline]
    fn enemy(self) -> Self {
        if self == Self::BOTH[0] { Self::BOTH[1] } else { Self::BOTH[0] }
    }
}

/// A `T` for each side `S`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct BySide<S, T>([T; 2], #[serde(skip)] PhantomData<S>);

impl<S: TwoSides, T> BySide<S, T> {
    /// What `value` gives for each side, the first one first.
    #[inline]
    pub fn new(value: impl FnMut(S) -> T) -> Self {
        S::BOTH.map(value).into()
    }

    /// In the order of the seats.
    pub fn values(&self) -> impl Iterator<Item = &T> + Clone {
        self.0.iter()
    }
}

impl<S, T> From<[T; 2]> for BySide<S, T> {
    #[inline]
    fn from(values: [T; 2]) -> Self {
        Self(values, PhantomData)
    }
}

impl<S, T: Default> Default for BySide<S, T> {
    fn default() -> Self {
        <[T; 2]>::default().into()
    }
}

impl<S: TwoSides, T> Index<S> for BySide<S, T> {
    type Output = T;

    #[inline]
    fn index(&self, side: S) -> &T {
        &self.0[side.seat().index()]
    }
}

impl<S: TwoSides, T> IndexMut<S> for BySide<S, T> {
    #[inline]
    fn index_mut(&mut self, side: S) -> &mut T {
        &mut self.0[side.seat().index()]
    }
}
