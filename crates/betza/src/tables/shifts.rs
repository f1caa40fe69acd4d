//! The moves of many pawn-like pieces at once, by shifting their whole set.

use strata_geometry::Grid;

use super::{CellSet, Table};
use crate::{Leap, Stride};

/// With more offsets than this, going piece by piece is quicker.
const MOST: usize = 12;

/// All the moves by one offset.
pub(super) struct Shift<S> {
    offset: Leap,
    delta: i32,
    /// How far the move ends from the one cell on its way that must be empty.
    gate: Option<i32>,
    /// The cells where such a move may end, and where such a capture may.
    moves: S,
    captures: S,
}

/// `None` unless each move needs one other cell empty at most, and they have few offsets.
pub(super) fn of<S: CellSet>(strides: &[Stride], grid: Grid, homes: S) -> Option<Vec<Shift<S>>> {
    let mut shifts: Vec<Shift<S>> = Vec::new();
    for stride in strides {
        for leaps in stride.lengths(grid) {
            let (offset, path) = (stride.leap.times(leaps), stride.path(leaps));
            if path.len() > 1 || stride.needs_hurdle() {
                return None;
            }
            let delta = offset.delta(grid);
            let gate = path.first().map(|passed| delta - passed.delta(grid));
            let index = shifts.iter().position(|it| it.offset == offset).unwrap_or(shifts.len());
            if index == shifts.len() {
                shifts.push(Shift { offset, delta, gate, moves: S::EMPTY, captures: S::EMPTY });
            }
            let shift = shifts.get_mut(index).filter(|it| it.gate == gate && index < MOST)?;
            let starts =
                grid.cells().enumerate().filter(|(it, _)| homes.has(*it) || !stride.initial);
            let ends = S::gather(starts.filter_map(|(_, cell)| grid.index(offset.after(cell))));
            shift.moves |= if stride.moves { ends } else { S::EMPTY };
            shift.captures |= if stride.captures { ends } else { S::EMPTY };
        }
    }
    Some(shifts)
}

impl<S: CellSet> Shift<S> {
    #[inline(always)]
    fn arrivals(&self, pieces: S, occupied: S) -> S {
        let arrivals = pieces.shifted(self.delta);
        self.gate.map_or(arrivals, |gate| arrivals & !occupied.shifted(gate))
    }
}

impl<S: CellSet> Table<S> {
    /// How many sets [`Table::each_shift`] gives, if this piece's moves can be found that way.
    pub fn shift_count(&self) -> Option<usize> {
        self.shifts.as_ref().map(Vec::len)
    }

    /// Gives `each` the moves of all `pieces`, an offset at a time: what it adds to a cell, and where those
    /// moves end. It gives none without a [`Table::shift_count`].
    #[inline(always)]
    pub fn each_shift(&self, pieces: S, occupied: S, enemies: S, mut each: impl FnMut(i32, S)) {
        for shift in self.shifts.as_deref().unwrap_or_default() {
            let ends = shift.moves & !occupied | shift.captures & enemies;
            each(shift.delta, shift.arrivals(pieces, occupied) & ends);
        }
    }

    /// As [`Table::attacks_among`], for a piece that has a [`Table::shift_count`].
    #[inline(always)]
    pub fn shifted_attacks(&self, pieces: S, wanted: S, occupied: S) -> S {
        let mut attacked = S::EMPTY;
        for shift in self.shifts.as_deref().unwrap_or_default() {
            if (shift.captures & wanted).any() {
                attacked |= shift.arrivals(pieces, occupied) & shift.captures;
            }
        }
        attacked
    }
}
