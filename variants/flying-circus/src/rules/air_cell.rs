//! A cell in the air.

use std::fmt;

use strata_sdk::Cell;
use strata_sdk::geometry::bits::Square;

/// A cell in the air. Its level is 1 at least, and the top level at most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct AirCell {
    pub(crate) square: Square,
    pub(crate) level: u8,
}

impl AirCell {
    pub(crate) fn cell(self) -> Cell {
        self.square.on_level(self.level.into())
    }
}

impl fmt::Display for AirCell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cell().fmt(f)
    }
}
