//! The two sides.

use serde::Serialize;
use strata_sdk::TwoSides;
use strata_sdk::words::Words;

/// Red moves first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Words)]
pub(crate) enum Side {
    Red,
    Blue,
}

impl TwoSides for Side {
    const BOTH: [Self; 2] = [Self::Red, Self::Blue];
}

pub(crate) type BySide<T> = strata_sdk::BySide<Side, T>;
