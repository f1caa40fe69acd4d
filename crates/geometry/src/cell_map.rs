//! A value for each cell of a grid.

use std::ops::{Index, IndexMut};

use serde::Serialize;

use crate::{Cell, Grid};

/// A value for each cell of a grid. Indexing with a cell that is off the grid panics.
///
/// ```
/// use strata_geometry::{Cell, CellMap, Grid};
///
/// let mut board = CellMap::new(Grid::new(4, 4, 1..=2), |cell| cell.y == 0);
/// board[Cell::new(0, 0, 2)] = false;
/// assert_eq!(board.iter().filter(|(_, taken)| **taken).count(), 7);
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct CellMap<T> {
    grid: Grid,
    values: Vec<T>,
}

impl<T> CellMap<T> {
    /// The map in which each cell has the value that `value` gives it.
    pub fn new(grid: Grid, value: impl FnMut(Cell) -> T) -> Self {
        Self { grid, values: grid.cells().map(value).collect() }
    }

    /// The cells.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// The value of `cell`, if it is on the grid.
    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.values.get(self.grid.index(cell)?)
    }

    /// Each cell and its value, in the order of [`Grid::cells`].
    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> {
        self.grid.cells().zip(&self.values)
    }
}

impl<T> Index<Cell> for CellMap<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, cell: Cell) -> &T {
        self.get(cell).expect("the cell is on the grid")
    }
}

impl<T> IndexMut<Cell> for CellMap<T> {
    #[track_caller]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[self.grid.index(cell).expect("the cell is on the grid")]
    }
}
