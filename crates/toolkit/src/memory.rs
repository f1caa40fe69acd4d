//! Fog with memory.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use strata_geometry::{CellMap, Grid, Tiling, Topology};
use strata_variant::scene::{Fog, Visibility};

/// What a seat, or a team with shared sight, has seen of a board: each cell as it last was, and whether it is
/// in sight. A cell that was never seen has `T::default()`, so `T` is most often an `Option`.
///
/// Keep one in the state for each, and let it be most of their view.
///
/// ```
/// use strata_sdk::prelude::*;
///
/// let grid = Grid::new(5, 1, 0..=0);
/// let (mut world, [near, far]) = (CellMap::filled(grid, 'a'), [0, 4].map(|x| Cell::new(x, 0, 0)));
/// let mut memory = Memory::new(grid);
/// memory.look(grid.within(far, 1), |cell| Some(world[cell]));
/// world[far] = 'b';
/// memory.look([near], |cell| Some(world[cell]));
/// assert_eq!((memory[far], memory.visibility(far)), (Some('a'), Visibility::Remembered));
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(bound(deserialize = "T: Deserialize<'de>, B: Topology + Deserialize<'de>"))]
pub struct Memory<T, B = Grid> {
    seen: CellMap<T, B>,
    /// How many things see each cell.
    eyes: CellMap<u16, B>,
}

impl<T: Default + PartialEq, B: Topology> Memory<T, B> {
    /// One that has seen nothing.
    pub fn new(board: B) -> Self
    where
        T: Clone,
    {
        Self::of(CellMap::filled(board, T::default()))
    }

    /// One that remembers `seen`, and has nothing in sight.
    pub fn of(seen: CellMap<T, B>) -> Self {
        Self { eyes: CellMap::filled(seen.grid(), 0), seen }
    }

    /// Puts just these `cells` in sight, and notes what `truth` says is on each. The rest is remembered.
    pub fn look(
        &mut self,
        cells: impl IntoIterator<Item = B::Place>,
        mut truth: impl FnMut(B::Place) -> T,
    ) {
        self.lose_sight();
        for cell in cells {
            (self.seen[cell], self.eyes[cell]) = (truth(cell), 1);
        }
    }

    /// Takes every cell out of sight.
    pub fn lose_sight(&mut self) {
        self.eyes.values_mut().fill(0);
    }

    /// Counts one more thing that sees `cell`, and returns whether it is the first. On a large board, this
    /// and [`Memory::unwatch`] cost less than to [look](Memory::look) again after each move. Note what is
    /// there by indexing.
    #[inline]
    pub fn watch(&mut self, cell: B::Place) -> bool {
        self.eyes[cell] += 1;
        self.eyes[cell] == 1
    }

    /// Takes back one [`Memory::watch`], and returns whether it was the last.
    #[inline]
    pub fn unwatch(&mut self, cell: B::Place) -> bool {
        self.eyes[cell] -= 1;
        self.eyes[cell] == 0
    }

    /// Whether `cell` is on the board and seen now.
    #[inline]
    pub fn is_in_sight(&self, cell: B::Place) -> bool {
        self.eyes.get(cell).is_some_and(|&eyes| eyes > 0)
    }

    /// What is known of `cell`.
    pub fn visibility(&self, cell: B::Place) -> Visibility {
        match self.seen.get(cell) {
            _ if self.is_in_sight(cell) => Visibility::InSight,
            Some(value) if *value != T::default() => Visibility::Remembered,
            _ => Visibility::Unseen,
        }
    }

    /// Each cell as it was last seen.
    #[inline]
    pub fn seen(&self) -> &CellMap<T, B> {
        &self.seen
    }

    /// The fog of a [`Scene`](strata_variant::Scene) of the same board.
    pub fn fog(&self) -> Fog
    where
        B: Tiling,
    {
        Fog::new(self.seen.grid().bounds(), |cell| self.visibility(cell))
    }
}

impl<T, B: Topology> Index<B::Place> for Memory<T, B> {
    type Output = T;

    #[inline]
    #[track_caller]
    fn index(&self, cell: B::Place) -> &T {
        &self.seen[cell]
    }
}

impl<T, B: Topology> IndexMut<B::Place> for Memory<T, B> {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, cell: B::Place) -> &mut T {
        &mut self.seen[cell]
    }
}
