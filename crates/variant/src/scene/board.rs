//! The shape of a board, and the names of its cells.

use serde::{Deserialize, Serialize};
use strata_geometry::hex::Hexagon;
use strata_geometry::{Cell, Grid};

/// The shape of a board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "shape", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Board {
    /// Square cells.
    Square(Grid),
    /// Hexes in open space. Only level 0 is drawn, and the pieces stand off it on stalks.
    Hex(Hexagon),
}

impl Board {
    /// The smallest box that holds every cell.
    pub fn bounds(self) -> Grid {
        match self {
            Self::Square(grid) => grid,
            Self::Hex(hexagon) => hexagon.bounds(),
        }
    }

    /// Whether `cell` is on the board.
    pub fn contains(self, cell: Cell) -> bool {
        match self {
            Self::Square(grid) => grid.contains(cell),
            Self::Hex(hexagon) => hexagon.point(cell).is_some(),
        }
    }

    /// What players call `cell`: `d1^2` among squares, and `8,-2,+1` among hexes.
    pub fn name(self, cell: Cell) -> String {
        let point = self.hexagon().and_then(|hexagon| hexagon.point(cell));
        point.map_or_else(|| cell.to_string(), |point| point.to_string())
    }

    /// The cell of the board that has this name.
    pub fn cell_named(self, name: &str) -> Option<Cell> {
        let cell = match self {
            Self::Square(_) => name.parse().ok()?,
            Self::Hex(hexagon) => hexagon.cell(name.parse().ok()?),
        };
        self.contains(cell).then_some(cell)
    }

    /// The hexes, if it is a board of them.
    pub fn hexagon(self) -> Option<Hexagon> {
        match self {
            Self::Square(_) => None,
            Self::Hex(hexagon) => Some(hexagon),
        }
    }
}
