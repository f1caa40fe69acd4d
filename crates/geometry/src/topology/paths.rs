//! Cheapest paths.

use std::collections::BinaryHeap;

use super::{SparseMap, Topology};

/// The cheapest known path to each place that a search has reached.
///
/// [`Topology::paths`] runs a whole search. To stop early or to aim at a goal, drive one yourself:
///
/// ```
/// use strata_geometry::{Cell, Grid, Paths, Tiling, Topology};
///
/// let (grid, goal) = (Grid::new(99, 99, 0..=0), Cell::new(3, 0, 0));
/// let mut paths = Paths::new(grid, [Cell::new(0, 0, 0)]);
/// while let Some((from, cost)) = paths.settle().filter(|&(at, _)| at != goal) {
///     for to in grid.neighbours(from) {
///         paths.offer(from, to, cost + 1, grid.distance(to, goal));
///     }
/// }
/// assert_eq!(paths.path(goal).unwrap().len(), 3);
/// ```
#[derive(Debug, Clone)]
pub struct Paths<B: Topology> {
    /// The cost of each place, and the one before it. A start comes after itself.
    best: SparseMap<Option<(u32, B::Place)>, B>,
    /// Each place after one word that orders it: the cost with the guess, inverted, and then the cost.
    open: BinaryHeap<(u64, B::Place)>,
    settled: Vec<B::Place>,
}

impl<B: Topology> Paths<B> {
    /// A search that has reached only `starts`, at no cost.
    ///
    /// # Panics
    ///
    /// If a start is off the board.
    pub fn new(board: B, starts: impl IntoIterator<Item = B::Place>) -> Self {
        let (best, open, settled) = (SparseMap::new(board), BinaryHeap::new(), Vec::new());
        let mut paths = Self { best, open, settled };
        starts.into_iter().for_each(|start| paths.offer(start, start, 0, 0));
        paths
    }

    /// The next place to go on from, and its cost: the one with the least cost and guess together. Of equal
    /// ones it is the dearest, and then the greatest.
    #[inline]
    pub fn settle(&mut self) -> Option<(B::Place, u32)> {
        loop {
            let (order, place) = self.open.pop()?;
            let cost = order as u32;
            if self.cost(place) == Some(cost) {
                self.settled.push(place);
                return Some((place, cost));
            }
        }
    }

    /// Whether a path to `place` of this `cost` would be the cheapest so far.
    #[inline]
    pub fn improves(&self, place: B::Place, cost: u32) -> bool {
        self.cost(place).is_none_or(|known| cost < known)
    }

    /// Takes the step from `from` to `to`, at this `cost` for the whole path, if that
    /// [improves](Paths::improves). `guess` is the least that the rest of the way to a goal can cost, or 0.
    #[inline(always)]
    #[expect(
        clippy::inline_always,
        reason = "it then shares its look-up with the caller's `improves`"
    )]
    pub fn offer(&mut self, from: B::Place, to: B::Place, cost: u32, guess: u32) {
        if self.improves(to, cost) {
            self.best.set(to, Some((cost, from)));
            self.open.push((u64::from(!cost.saturating_add(guess)) << 32 | u64::from(cost), to));
        }
    }

    /// What the path to `place` costs, if there is one.
    #[inline]
    pub fn cost(&self, place: B::Place) -> Option<u32> {
        self.best.get(place).map(|(cost, _)| cost)
    }

    /// The steps to `place`, without the start, if there is a path.
    pub fn path(&self, place: B::Place) -> Option<Vec<B::Place>> {
        let mut path: Vec<_> = self.back_from(place).collect();
        path.reverse();
        self.cost(place).map(|_| path)
    }

    /// [`Paths::path`] from its end.
    pub fn back_from(&self, mut place: B::Place) -> impl Iterator<Item = B::Place> {
        std::iter::from_fn(move || {
            let (_, before) = self.best.get(place).filter(|&(_, before)| before != place)?;
            Some(std::mem::replace(&mut place, before))
        })
    }

    /// The places that were settled, in that order. The starts are among them.
    pub fn reached(&self) -> &[B::Place] {
        &self.settled
    }
}
