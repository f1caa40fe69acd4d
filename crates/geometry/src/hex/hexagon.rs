//! A board of hexes.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Hex, Point};
use crate::{Cell, Grid};

/// The hexes within some distance of the origin, on each of some levels.
///
/// Scenes, steps and events speak of [`Cell`]s, which count from 0. The cell of a point is in column
/// `q + radius` and row `r + radius`.
///
/// ```
/// use strata_geometry::Cell;
/// use strata_geometry::hex::{Hexagon, Point};
///
/// let space = Hexagon::new(24, -6..=6);
/// assert_eq!(space.cell(Point::new(-24, 3, -1)), Cell::new(0, 27, -1));
/// assert_eq!(space.point(Cell::new(0, 0, 0)), None);
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Hexagon {
    radius: u8,
    bottom: i16,
    top: i16,
}

impl Hexagon {
    /// The hexes within `radius` of the origin, on each of `levels`.
    pub const fn new(radius: u8, levels: RangeInclusive<i16>) -> Self {
        Self { radius, bottom: *levels.start(), top: *levels.end() }
    }

    /// The distance from the origin to the rim.
    pub const fn radius(self) -> i16 {
        self.radius as i16
    }

    /// The levels, lowest first.
    pub const fn levels(self) -> RangeInclusive<i16> {
        self.bottom..=self.top
    }

    /// Whether `point` is on the board.
    #[inline]
    pub fn contains(self, point: Point) -> bool {
        Hex::ORIGIN.distance(point.hex) <= self.radius.into()
            && self.levels().contains(&point.level)
    }

    /// Every point, row by row and level by level.
    pub fn points(self) -> impl Iterator<Item = Point> + Clone {
        let plane =
            move |level| Hex::ORIGIN.around(self.radius()).map(move |hex| Point { hex, level });
        self.levels().flat_map(plane)
    }

    /// The smallest box that holds every cell.
    pub const fn bounds(self) -> Grid {
        Grid::new(2 * self.radius() + 1, 2 * self.radius() + 1, self.levels())
    }

    /// The cell of a point of the board.
    pub const fn cell(self, Point { hex, level }: Point) -> Cell {
        Cell::new(hex.q.saturating_add(self.radius()), hex.r.saturating_add(self.radius()), level)
    }

    /// The point of `cell`, if that is on the board.
    pub fn point(self, Cell { x, y, level }: Cell) -> Option<Point> {
        let point = Point::new(x.checked_sub(self.radius())?, y.checked_sub(self.radius())?, level);
        self.contains(point).then_some(point)
    }
}
