//! The shape of a board, and where its cells lie.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strata_geometry::hex::{self, Hex, Hexagon, Point};
use strata_geometry::{Cell, Grid};

/// A board with more rows or columns than this is large.
const SMALL: i16 = 13;

/// The shape of a board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "shape", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Board {
    /// Square cells.
    Square(Grid),
    /// Hexes, with a corner at the top.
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

    /// Whether `cell` is within the board's outline.
    pub fn contains(self, cell: Cell) -> bool {
        match self {
            Self::Square(grid) => grid.contains(cell),
            Self::Hex(hexagon) => hexagon.point(cell).is_some(),
        }
    }

    /// The usual name of `cell`: `d1^2` among squares, and `8,-2,+1` among hexes.
    pub fn name(self, cell: Cell) -> String {
        let point = self.hexagon().map(Hexagon::radius).map(|radius| {
            Point::new(cell.x.saturating_sub(radius), cell.y.saturating_sub(radius), cell.level)
        });
        point.map_or_else(|| cell.to_string(), |point| point.to_string())
    }

    /// The cell of the board that has this usual name.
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

    /// The level that land lies on: 0, or the nearest to that.
    pub fn floor(self) -> i16 {
        floor_of(self.bounds())
    }

    /// Whether it is more than 13 cells across. A small board has each level drawn. A large one has only
    /// its floor, and pieces on other levels stand off that.
    pub fn is_large(self) -> bool {
        self.bounds().columns().max(self.bounds().rows()) > SMALL
    }

    /// How far east and north the middle of `cell` is from that of the first, in widths of a cell.
    pub fn position(self, Cell { x, y, .. }: Cell) -> (f64, f64) {
        let (x, y) = (f64::from(x), f64::from(y));
        match self {
            Self::Square(_) => (x, y),
            Self::Hex(_) => (x + y / 2.0, -y * 3_f64.sqrt() / 2.0),
        }
    }

    /// The steps between two cells within a level. Among squares, a step on a slant counts as one.
    pub fn steps(self, from: Cell, to: Cell) -> u32 {
        match self {
            Self::Square(_) => from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)).into(),
            Self::Hex(_) => Hex::new(from.x, from.y).distance(Hex::new(to.x, to.y)),
        }
    }

    /// The straight-line distance over those steps and the levels between, to the nearest whole number.
    pub fn range(self, from: Cell, to: Cell) -> u32 {
        hex::range(self.steps(from, to), from.level.abs_diff(to.level).into())
    }
}

pub(super) fn floor_of(grid: Grid) -> i16 {
    0.max(*grid.levels().start()).min(*grid.levels().end())
}
