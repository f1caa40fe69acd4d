//! A value for each place, where few are ever set.

use super::Topology;

/// Values are stored in pages of this many.
const PAGE: usize = 64;

/// A [`CellMap`](crate::CellMap) that is mostly the default. It costs only as much as is written to, which
/// matters to a short search on a large board.
#[derive(Debug, Clone)]
pub struct SparseMap<T, B> {
    board: B,
    /// For each page of the board, its place in `pages`. The first there stays blank.
    table: Vec<u32>,
    pages: Vec<[T; PAGE]>,
}

impl<T: Copy + Default, B: Topology> SparseMap<T, B> {
    /// The map in which every place has the default.
    pub fn new(board: B) -> Self {
        let table = vec![0; board.count().div_ceil(PAGE)];
        Self { board, table, pages: vec![[T::default(); PAGE]] }
    }

    /// The value of `place`; the default off the board.
    #[inline]
    pub fn get(&self, place: B::Place) -> T {
        let value = |index: usize| self.pages[self.table[index / PAGE] as usize][index % PAGE];
        self.board.index(place).map_or_else(T::default, value)
    }

    /// Sets the value of `place`.
    ///
    /// # Panics
    ///
    /// If it is off the board.
    #[inline]
    #[track_caller]
    pub fn set(&mut self, place: B::Place, value: T) {
        let index = self.board.index(place).expect("the cell is on the board");
        if self.table[index / PAGE] == 0 {
            self.add_page(index / PAGE);
        }
        self.pages[self.table[index / PAGE] as usize][index % PAGE] = value;
    }

    /// Apart from [`SparseMap::set`], so that the rest of that is small enough to be inlined.
    #[cold]
    fn add_page(&mut self, page: usize) {
        self.table[page] = self.pages.len() as u32;
        self.pages.push([T::default(); PAGE]);
    }
}
