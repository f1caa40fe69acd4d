//! A score that differs between the opening and the ending.

use std::ops::{Add, AddAssign, Mul, Sub};

/// Hundredths of a pawn with all the pieces on the board, and with none of them.
#[derive(Clone, Copy, Default)]
pub(super) struct Score(pub(super) i32, pub(super) i32);

impl Score {
    /// How much material the opening has, counting 1 for a minor piece, 2 a rook and 4 a queen.
    pub(super) const OPENING: i32 = 24;

    /// The same at every stage.
    pub(super) const fn flat(score: i32) -> Self {
        Self(score, score)
    }

    /// The score with this much `material` left.
    #[inline(always)]
    pub(super) fn at(self, material: i32) -> i32 {
        let early = material.min(Self::OPENING);
        (self.0 * early + self.1 * (Self::OPENING - early)) / Self::OPENING
    }
}

impl Add for Score {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl AddAssign for Score {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Score {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<i32> for Score {
    type Output = Self;

    #[inline(always)]
    fn mul(self, times: i32) -> Self {
        Self(self.0 * times, self.1 * times)
    }
}
