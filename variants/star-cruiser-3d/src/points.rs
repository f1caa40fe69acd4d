//! What a craft has to spend on moving.

use std::fmt;
use std::ops::{Add, Sub};

use serde::Serialize;

/// Movement points and manoeuvre points. Sums and differences stop at the ends of their range.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Points {
    pub(crate) mp: u8,
    pub(crate) mv: u8,
}

impl Points {
    pub(crate) const NONE: Self = Self { mp: 0, mv: 0 };

    pub(crate) fn covers(self, cost: Self) -> bool {
        self.mp >= cost.mp && self.mv >= cost.mv
    }

    /// As much of `owed` as these can pay.
    pub(crate) fn towards(self, owed: Self) -> Self {
        Self { mp: self.mp.min(owed.mp), mv: self.mv.min(owed.mv) }
    }

    pub(crate) fn times(self, count: u8) -> Self {
        Self { mp: self.mp.saturating_mul(count), mv: self.mv.saturating_mul(count) }
    }
}

impl Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { mp: self.mp.saturating_add(other.mp), mv: self.mv.saturating_add(other.mv) }
    }
}

impl Sub for Points {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { mp: self.mp.saturating_sub(other.mp), mv: self.mv.saturating_sub(other.mv) }
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self { mp, mv: 0 } => write!(f, "{mp} MP"),
            Self { mp: 0, mv } => write!(f, "{mv} MV"),
            Self { mp, mv } => write!(f, "{mp} MP and {mv} MV"),
        }
    }
}
