//! A value for each cell of a board.

use std::ops::{Index, IndexMut};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use crate::{Grid, Topology};

/// A value for each cell of a [`Grid`], a [`Hexagon`](crate::hex::Hexagon) or any other [`Topology`].
/// Indexing with a cell that is off the board panics.
///
/// ```
/// use strata_geometry::{Cell, CellMap, Grid};
///
/// let mut board = CellMap::new(Grid::new(4, 4, 1..=2), |cell| cell.y == 0);
/// board[Cell::new(0, 0, 2)] = false;
/// assert_eq!(board.holding(&true).count(), 7);
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize)]
pub struct CellMap<T, B = Grid> {
    grid: B,
    values: Vec<T>,
}

impl<T, B: Topology> CellMap<T, B> {
    /// The map in which each cell has the value that `value` gives it.
    pub fn new(grid: B, value: impl FnMut(B::Place) -> T) -> Self {
        let mut values = Vec::with_capacity(grid.count());
        grid.places().map(value).for_each(|value| values.push(value));
        Self { grid, values }
    }

    /// The map in which every cell has `value`.
    pub fn filled(grid: B, value: T) -> Self
    where
        T: Clone,
    {
        Self { grid, values: vec![value; grid.count()] }
    }

    /// The cells.
    #[inline]
    pub fn grid(&self) -> B {
        self.grid
    }

    /// The value of `cell`, if it is on the board.
    #[inline]
    pub fn get(&self, cell: B::Place) -> Option<&T> {
        self.values.get(self.grid.index(cell)?)
    }

    /// The values, in the order of [`Topology::places`].
    #[inline]
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// As [`CellMap::values`], to change them.
    #[inline]
    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }

    /// Each cell and its value, in the order of [`Topology::places`].
    pub fn iter(&self) -> impl Iterator<Item = (B::Place, &T)> + Clone {
        self.grid.places().zip(&self.values)
    }

    /// The cells that have `value`, in the same order.
    pub fn holding<'a>(&'a self, value: &'a T) -> impl Iterator<Item = B::Place> + Clone
    where
        T: PartialEq,
    {
        self.iter().filter(move |(_, other)| *other == value).map(|(cell, _)| cell)
    }
}

impl<T, B: Topology> CellMap<Option<T>, B> {
    /// Each cell that has something, with that.
    pub fn occupied(&self) -> impl Iterator<Item = (B::Place, &T)> + Clone {
        self.iter().filter_map(|(cell, value)| Some((cell, value.as_ref()?)))
    }
}

impl<T, B: Topology> Index<B::Place> for CellMap<T, B> {
    type Output = T;

    #[inline]
    #[track_caller]
    fn index(&self, cell: B::Place) -> &T {
        self.get(cell).expect("the cell is on the board")
    }
}

impl<T, B: Topology> IndexMut<B::Place> for CellMap<T, B> {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, cell: B::Place) -> &mut T {
        &mut self.values[self.grid.index(cell).expect("the cell is on the board")]
    }
}

impl<'de, T: Deserialize<'de>, B: Topology + Deserialize<'de>> Deserialize<'de> for CellMap<T, B> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Parts<T, B> {
            grid: B,
            values: Vec<T>,
        }

        let Parts { grid, values } = Parts::<T, B>::deserialize(deserializer)?;
        if values.len() != grid.count() {
            return Err(D::Error::invalid_length(values.len(), &"a value for each cell"));
        }
        Ok(Self { grid, values })
    }
}
