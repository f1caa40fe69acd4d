//! A piece's moves on one board, compiled into sets of cells.

mod compile;
mod set;
mod shifts;
mod threats;

use std::ops::Range;

use strata_geometry::Grid;

use self::set::Run;
pub use self::set::{CellSet, Wide};
use self::shifts::Shift;
pub use self::threats::Guard;
use self::threats::Threats;
use crate::Moves;

/// A piece's moves on one board, compiled into sets of cells. A cell is its [index](Grid::index).
///
/// ```
/// use strata_betza::{CellSet, Table};
/// use strata_geometry::Grid;
///
/// let rook = Table::<u64>::new(&"R".parse()?, Grid::new(8, 8, 0..=0), 0);
/// let (friend, enemy) = (u64::of(2), u64::of(16));
/// assert_eq!(rook.targets(0, friend | enemy, enemy), u64::gather([1, 8, 16]));
/// # Ok::<(), strata_betza::ParseMovesError>(())
/// ```
pub struct Table<S: CellSet> {
    /// For each cell.
    entries: Vec<Entry<S>>,
    /// The rays of plain riders that both move and capture.
    lines: Vec<S::Line>,
    others: Vec<Other<S>>,
    /// The same moves for many pieces at once, if they are few and short.
    shifts: Option<Vec<Shift<S>>>,
    threats: Threats<S>,
}

struct Entry<S> {
    /// Where it moves, and where it captures, whatever else is on the board.
    moves: S,
    captures: S,
    /// Every cell that it could ever capture on from here.
    aim: S,
    lines: Range<u32>,
    others: Range<u32>,
}

struct Other<S: CellSet> {
    way: Way<S>,
    moves: bool,
    captures: bool,
}

enum Way<S: CellSet> {
    Plain(S::Line),
    Cannon(S::Line),
    /// With what each leap adds to the cell, on the way that it can be blocked on.
    Blockable(Run, Box<[i16]>),
    Grasshopper(Run),
}

impl<S: CellSet> Table<S> {
    /// The table of a piece whose initial moves start on the cells `homes`.
    ///
    /// # Panics
    ///
    /// If `grid` has more cells than `S` has room for.
    pub fn new(moves: &Moves, grid: Grid, homes: S) -> Self {
        assert!(grid.len() <= S::CAPACITY, "{} cells do not fit this set", grid.len());
        compile::table(moves, grid, homes)
    }

    /// The cells that the piece on `from` can move to or capture on. `enemies` are among `occupied`.
    #[inline(always)]
    pub fn targets(&self, from: usize, occupied: S, enemies: S) -> S {
        let (moves, captures) = self.reach(from, occupied);
        moves & !occupied | captures & enemies
    }

    /// The cells on which the piece on `from` would capture an enemy.
    #[inline(always)]
    pub fn attacks(&self, from: usize, occupied: S) -> S {
        self.reach(from, occupied).1
    }

    /// The cells that `pieces` attack, as far as those are among `wanted`. It may have others too.
    #[inline(always)]
    pub fn attacks_among(&self, pieces: S, wanted: S, occupied: S) -> S {
        let mut attacked = S::EMPTY;
        for from in pieces.cells() {
            if (self.entries[from].aim & wanted).any() {
                attacked |= self.attacks(from, occupied);
            }
        }
        attacked
    }

    #[inline(always)]
    fn reach(&self, from: usize, occupied: S) -> (S, S) {
        let entry = &self.entries[from];
        let mut both = S::EMPTY;
        for line in &self.lines[indices(&entry.lines)] {
            both |= S::slide(line, occupied);
        }
        let (moves, captures) = (entry.moves | both, entry.captures | both);
        if entry.others.is_empty() {
            return (moves, captures);
        }
        let others = reach_by(&self.others[indices(&entry.others)], from, occupied);
        (moves | others.0, captures | others.1)
    }
}

#[inline(always)]
fn indices(range: &Range<u32>) -> Range<usize> {
    range.start as usize..range.end as usize
}

#[inline(never)]
fn reach_by<S: CellSet>(others: &[Other<S>], from: usize, occupied: S) -> (S, S) {
    let (mut moves, mut captures) = (S::EMPTY, S::EMPTY);
    for other in others {
        let reached = other.way.reach(from, occupied);
        moves |= if other.moves { reached } else { S::EMPTY };
        captures |= if other.captures { reached } else { S::EMPTY };
    }
    (moves, captures)
}

impl<S: CellSet> Way<S> {
    #[inline(always)]
    fn reach(&self, from: usize, occupied: S) -> S {
        match self {
            Self::Plain(line) => S::slide(line, occupied),
            Self::Cannon(line) => {
                let to_hurdles = S::slide(line, occupied);
                S::slide(line, occupied & !to_hurdles) & !to_hurdles
            }
            Self::Blockable(run, passes) => {
                let (mut reached, mut last) = (S::EMPTY, from);
                for cell in run.cells(from) {
                    if passes.iter().any(|&it| occupied.has(last.wrapping_add_signed(it.into()))) {
                        break;
                    }
                    (reached, last) = (reached | S::of(cell), cell);
                    if occupied.has(cell) {
                        break;
                    }
                }
                reached
            }
            Self::Grasshopper(run) => {
                let mut rest = run.cells(from).skip_while(|&cell| !occupied.has(cell));
                rest.nth(1).map_or(S::EMPTY, S::of)
            }
        }
    }
}
