//! So many in a row.

use crate::{Cell, CellMap, Direction, Tiling};

/// Every straight line of some length on a board, for a game that is won by filling one.
///
/// ```
/// use strata_geometry::{CellMap, Grid, Lines};
///
/// let grid = Grid::new(3, 3, 0..=0);
/// let (lines, board) = (Lines::new(grid, 3), CellMap::new(grid, |at| (at.x == at.y).then_some('x')));
/// assert_eq!(lines.count(), 8);
/// assert_eq!(lines.filled(&board).map(|(mark, _)| *mark).collect::<String>(), "x");
/// ```
#[derive(Debug, Clone)]
pub struct Lines {
    length: usize,
    /// One line after another.
    cells: Vec<Cell>,
    /// Where each of `cells` is in a map.
    indices: Vec<usize>,
}

impl Lines {
    /// The lines of `length` cells, in every direction.
    pub fn new(board: impl Tiling, length: usize) -> Self {
        let (length, mut cells) = (length.max(1), Vec::new());
        let is_onward = |way: &Direction| (way.level, way.y, way.x) > (0, 0, 0);
        for first in board.places() {
            for way in board.directions().filter(is_onward) {
                cells.extend([first].into_iter().chain(board.ray(first, way)).take(length));
                cells.truncate(cells.len() / length * length);
            }
        }
        let indices = cells.iter().filter_map(|&cell| board.index(cell)).collect();
        Self { length, cells, indices }
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        self.cells.len() / self.length
    }

    /// The cells of each.
    pub fn iter(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunks_exact(self.length)
    }

    /// Each line whose cells all hold the same thing, with that thing. `map` is of the same board.
    #[inline]
    pub fn filled<'a, T: PartialEq>(
        &'a self,
        map: &'a CellMap<Option<T>, impl Tiling>,
    ) -> impl Iterator<Item = (&'a T, &'a [Cell])> {
        let values = map.values();
        self.indices.chunks_exact(self.length).zip(self.iter()).filter_map(|(indices, cells)| {
            let first = values[indices[0]].as_ref()?;
            let is_same = |&index: &usize| values[index].as_ref() == Some(first);
            indices[1..].iter().all(is_same).then_some((first, cells))
        })
    }
}
