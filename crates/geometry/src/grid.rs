//! A box of cells.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Cell, Direction};

/// A board of square cells, the same on each of its levels.
///
/// ```
/// use strata_geometry::{Cell, Direction, Grid};
///
/// let cube = Grid::new(4, 4, 1..=4);
/// assert_eq!(cube.len(), 64);
/// assert_eq!(cube.ray(Cell::new(0, 0, 1), Direction::UP).count(), 3);
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Grid {
    columns: i16,
    rows: i16,
    bottom: i16,
    top: i16,
}

impl Grid {
    /// A grid of `columns` by `rows` on each of `levels`.
    pub const fn new(columns: i16, rows: i16, levels: RangeInclusive<i16>) -> Self {
        Self { columns, rows, bottom: *levels.start(), top: *levels.end() }
    }

    /// The number of columns.
    pub const fn columns(self) -> i16 {
        self.columns
    }

    /// The number of rows.
    pub const fn rows(self) -> i16 {
        self.rows
    }

    /// The levels, lowest first.
    pub const fn levels(self) -> RangeInclusive<i16> {
        self.bottom..=self.top
    }

    /// The number of cells.
    pub fn len(self) -> usize {
        (0..self.columns).len() * (0..self.rows).len() * self.levels().len()
    }

    /// Whether the grid has no cell at all.
    pub fn is_empty(self) -> bool {
        self.len() == 0
    }

    /// Whether `cell` is on the grid.
    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        (0..self.columns).contains(&cell.x)
            && (0..self.rows).contains(&cell.y)
            && self.levels().contains(&cell.level)
    }

    /// Every cell, row by row and level by level.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.levels().flat_map(move |level| {
            (0..self.rows).flat_map(move |y| (0..self.columns).map(move |x| Cell::new(x, y, level)))
        })
    }

    /// Where `cell` comes in [`Grid::cells`], if it is on the grid.
    #[inline]
    pub fn index(self, cell: Cell) -> Option<usize> {
        self.contains(cell).then(|| {
            let row = (cell.level - self.bottom) as usize * self.rows as usize + cell.y as usize;
            row * self.columns as usize + cell.x as usize
        })
    }

    /// The neighbour of `cell` in `direction`, if it is on the grid.
    #[inline]
    pub fn step(self, cell: Cell, direction: Direction) -> Option<Cell> {
        let next = Cell::new(
            cell.x.checked_add(direction.x)?,
            cell.y.checked_add(direction.y)?,
            cell.level.checked_add(direction.level)?,
        );
        self.contains(next).then_some(next)
    }

    /// The cells from `cell`, which is left out, to the edge of the grid.
    pub fn ray(self, cell: Cell, direction: Direction) -> impl Iterator<Item = Cell> {
        std::iter::successors(self.step(cell, direction), move |&cell| self.step(cell, direction))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn indices_follow_the_order_of_cells() {
        let grid = Grid::new(3, 5, -1..=2);
        let indices: Vec<_> = grid.cells().map(|cell| grid.index(cell).unwrap()).collect();
        assert_eq!(indices, (0..grid.len()).collect::<Vec<_>>());
        assert_eq!(grid.index(Cell::new(3, 0, 0)), None);
        assert_eq!(grid.index(Cell::new(0, 0, 3)), None);
    }
}
