//! How much searching a day may take. A far goal costs a search in step with the map's area, so without
//! a limit, a day's time would grow with pieces times squares.

use std::cell::Cell;

/// The squares that a day's searches may visit. A game on a stock map seldom needs so many.
const DAILY: usize = 200_000;
/// More, for the pieces that a short search gets nowhere.
const RESERVE: usize = 100_000;
/// What each search may visit after that. It finds a few steps in the right direction.
pub(super) const SHORT: usize = 64;

#[derive(Default)]
pub(super) struct Allowance {
    spent: Cell<usize>,
}

impl Allowance {
    /// Whether a search may go as far as it needs.
    pub(super) fn is_ample(&self) -> bool {
        self.spent.get() < DAILY
    }

    /// The most squares that the next search may visit.
    pub(super) fn limit(&self) -> usize {
        if self.is_ample() { usize::MAX } else { SHORT }
    }

    /// Only a search that had no limit counts.
    pub(super) fn spend(&self, squares: usize) {
        if self.is_ample() {
            self.spent.update(|spent| (spent + squares).min(DAILY));
        }
    }

    /// For a pass over `squares` that weighs no routes, and so is much quicker.
    pub(super) fn spend_on_scan(&self, squares: usize) {
        self.spend(squares / 8);
    }

    /// Takes `squares` from the reserve, if any of it is left.
    pub(super) fn draw_reserve(&self, squares: usize) -> bool {
        self.spent.replace(self.spent.get() + squares) < DAILY + RESERVE
    }
}
