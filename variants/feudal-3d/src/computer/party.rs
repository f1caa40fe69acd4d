//! A set of one side's men, by their numbers in its threat map.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Party(u128);

impl Party {
    pub(super) const NOBODY: Self = Self(0);
    pub(super) const ALL: Self = Self(u128::MAX);

    #[inline]
    pub(super) fn of(number: u8) -> Self {
        Self(1 << number)
    }

    #[inline]
    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(super) fn len(self) -> i32 {
        self.0.count_ones() as i32
    }

    #[inline]
    pub(super) fn first(self) -> Option<u8> {
        (!self.is_empty()).then(|| self.0.trailing_zeros() as u8)
    }
}

impl IntoIterator for Party {
    type Item = u8;
    type IntoIter = Numbers;

    #[inline]
    fn into_iter(self) -> Numbers {
        Numbers(self)
    }
}

pub(super) struct Numbers(Party);

impl Iterator for Numbers {
    type Item = u8;

    #[inline]
    fn next(&mut self) -> Option<u8> {
        let number = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(number)
    }
}

impl BitAnd for Party {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Party {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Party {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitOrAssign for Party {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl SubAssign for Party {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
