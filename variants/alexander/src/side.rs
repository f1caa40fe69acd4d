//! The two sides.

use strata_sdk::TwoSides;

use crate::words::worded;

worded! {
    /// Red moves first.
    Side { Red = "red", Blue = "blue" }
}

impl TwoSides for Side {
    const BOTH: [Self; 2] = [Self::Red, Self::Blue];
}

pub(crate) type BySide<T> = strata_sdk::BySide<Side, T>;
