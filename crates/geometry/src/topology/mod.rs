//! What maps, floods and paths need to know of a board.

mod paths;
mod sparse_map;

pub use self::paths::Paths;
pub use self::sparse_map::SparseMap;

/// Some places, and which of them touch. [`Grid`](crate::Grid) and [`Hexagon`](crate::hex::Hexagon) are
/// two. Implement it for a board of another shape, or for a more compact name of a cell.
///
/// ```
/// use strata_geometry::{Cell, Grid, Topology};
///
/// let (grid, corner) = (Grid::new(5, 5, 0..=0), Cell::new(0, 0, 0));
/// assert_eq!(grid.flood([corner], |_, to| to.x < 2).len(), 10);
///
/// // A wall on the middle column, with a gap at its top.
/// let paths = grid.paths(corner, 20, |_, to| (to.x != 2 || to.y == 4).then_some(1));
/// assert_eq!(paths.cost(Cell::new(4, 0, 0)), Some(8));
/// ```
pub trait Topology: Copy {
    /// What names a place.
    type Place: Copy + Ord;

    /// How many places there are.
    fn count(self) -> usize;

    /// Every place, in the order of their indices.
    fn places(self) -> impl Iterator<Item = Self::Place> + Clone;

    /// Where `place` comes in [`Topology::places`], if it is on the board.
    fn index(self, place: Self::Place) -> Option<usize>;

    /// The places that touch `place`, always in the same order.
    fn neighbours(self, place: Self::Place) -> impl Iterator<Item = Self::Place> + Clone;

    /// Whether `place` is on the board.
    #[inline]
    fn has(self, place: Self::Place) -> bool {
        self.index(place).is_some()
    }

    /// `seeds`, and all that can be reached from them by steps that `may_step(from, to)` allows, nearest
    /// first.
    fn flood(
        self,
        seeds: impl IntoIterator<Item = Self::Place>,
        mut may_step: impl FnMut(Self::Place, Self::Place) -> bool,
    ) -> Vec<Self::Place> {
        let mut is_reached = vec![false; self.count()];
        let mut reach = |place, allows: &mut dyn FnMut() -> bool| {
            let new = self.index(place).filter(|&index| !is_reached[index] && allows());
            new.inspect(|&index| is_reached[index] = true).is_some()
        };
        let seeds: Vec<_> = seeds.into_iter().filter(|&seed| reach(seed, &mut || true)).collect();
        self.spread(seeds, |from, to| reach(to, &mut || may_step(from, to)))
    }

    /// As [`Topology::flood`], but `enter` keeps track and must take no place twice. Its cost is that of
    /// what it reaches, however large the board.
    #[inline]
    fn spread(
        self,
        seeds: impl IntoIterator<Item = Self::Place>,
        mut enter: impl FnMut(Self::Place, Self::Place) -> bool,
    ) -> Vec<Self::Place> {
        let mut reached: Vec<_> = seeds.into_iter().collect();
        let mut done = 0;
        while let Some(&from) = reached.get(done) {
            // With `extend` and `filter`, `enter` is not inlined.
            for to in self.neighbours(from) {
                if enter(from, to) {
                    reached.push(to);
                }
            }
            done += 1;
        }
        reached
    }

    /// The cheapest path from `start` to each place that costs `budget` at most. `cost(from, to)` is that of
    /// one step, or `None` if it is barred.
    fn paths(
        self,
        start: Self::Place,
        budget: u32,
        mut cost: impl FnMut(Self::Place, Self::Place) -> Option<u32>,
    ) -> Paths<Self> {
        let mut paths = Paths::new(self, [start]);
        while let Some((from, so_far)) = paths.settle() {
            for to in self.neighbours(from) {
                let total = cost(from, to).and_then(|step| step.checked_add(so_far));
                if let Some(total) = total.filter(|&total| total <= budget) {
                    paths.offer(from, to, total, 0);
                }
            }
        }
        paths
    }
}
