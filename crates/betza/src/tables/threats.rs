//! Who attacks a cell, and which moves would leave it attacked.

use std::ops::Range;

use strata_geometry::{Cell, Grid};

use super::{CellSet, Table, indices};
use crate::{Leap, Manner, Stride};

/// What it takes to keep one cell, such as a king's, out of attack while another piece moves.
///
/// Start with [`Guard::free`] and let [`Table::narrow`] add each kind of enemy.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Guard<S> {
    /// Where a piece that is none of the `shields` may end its move.
    pub allowed: S,
    /// The pieces, of either side, whose leaving could change that. For each of these, work out a guard
    /// of its own with that piece lifted off the board.
    pub shields: S,
}

impl<S: CellSet> Guard<S> {
    /// Nothing is forbidden.
    #[inline(always)]
    pub fn free() -> Self {
        Self { allowed: !S::EMPTY, shields: S::EMPTY }
    }
}

pub(super) struct Threats<S> {
    /// For each cell, those from which the piece could ever capture on it.
    sources: Vec<S>,
    /// For each cell, a number such that the difference between two depends on their offset alone.
    codes: Vec<u16>,
    /// Which `paths` there are for each such difference, plus `middle`.
    by_offset: Vec<Range<u32>>,
    middle: usize,
    paths: Vec<Path<S>>,
    homes: S,
}

/// One way of capturing at some offset.
struct Path<S> {
    /// The cells on the way, with the lowest as cell 0.
    pattern: S,
    /// How far that one is from the captor.
    base: i32,
    /// How far the last is from the victim.
    last: i32,
    manner: Manner,
    initial: bool,
}

impl<S: CellSet> Threats<S> {
    /// `aims` has, for each cell, all that the piece could ever capture on from there.
    pub(super) fn new(
        strides: &[Stride],
        grid: Grid,
        homes: S,
        aims: impl Iterator<Item = S>,
    ) -> Self {
        let mut sources = vec![S::EMPTY; grid.len()];
        for (from, aim) in aims.enumerate() {
            aim.cells().for_each(|to| sources[to] |= S::of(from));
        }

        let roomy = Grid::new(2 * grid.columns(), 2 * grid.rows(), grid.levels());
        let corner = Cell::new(0, 0, *grid.levels().start());
        let code = |cell| Leap::between(corner, cell).delta(roomy) as u16;
        let codes: Vec<u16> = grid.cells().map(code).collect();
        let middle = codes.last().copied().unwrap_or_default().into();

        let mut ways = Vec::new();
        for stride in strides.iter().filter(|stride| stride.captures) {
            ways.extend(stride.lengths(grid).map(|leaps| {
                let code = usize::wrapping_add_signed(
                    middle,
                    stride.leap.times(leaps).delta(roomy) as isize,
                );
                (code, Path::new(stride, leaps, grid))
            }));
        }
        ways.sort_by_key(|(code, _)| *code);
        let mut by_offset = vec![0..0; 2 * middle + 1];
        for (index, &(code, _)) in (0..).zip(&ways) {
            let start = if by_offset[code].is_empty() { index } else { by_offset[code].start };
            by_offset[code] = start..index + 1;
        }
        let paths = ways.into_iter().map(|(_, path)| path).collect();
        Self { sources, codes, by_offset, middle, paths, homes }
    }

    /// Gives `each` every way in which one of `pieces` could capture on `to`: the piece, the way, and
    /// the cells on it.
    #[inline(always)]
    fn each_path(&self, pieces: S, to: usize, mut each: impl FnMut(usize, &Path<S>, S)) {
        for from in (pieces & self.sources[to]).cells() {
            let code = self.middle + usize::from(self.codes[to]) - usize::from(self.codes[from]);
            for path in &self.paths[indices(&self.by_offset[code])] {
                if !path.initial || self.homes.has(from) {
                    each(from, path, path.pattern.shifted(from as i32 + path.base));
                }
            }
        }
    }
}

impl<S: CellSet> Path<S> {
    fn new(stride: &Stride, leaps: i16, grid: Grid) -> Self {
        let deltas: Vec<i32> = stride.path(leaps).iter().map(|leap| leap.delta(grid)).collect();
        let base = deltas.iter().copied().min().unwrap_or_default();
        Self {
            pattern: S::gather(deltas.iter().map(|delta| (delta - base) as usize)),
            base,
            last: -stride.leap.delta(grid),
            manner: stride.manner,
            initial: stride.initial,
        }
    }

    /// The one cell that a grasshopper's hurdle must be on.
    #[inline(always)]
    fn hurdle(&self, to: usize) -> S {
        S::of(to.wrapping_add_signed(self.last as isize))
    }
}

impl<S: CellSet> Table<S> {
    /// Those of `pieces` that would capture an enemy on `to`.
    #[inline(always)]
    pub fn attackers(&self, pieces: S, to: usize, occupied: S) -> S {
        let mut attackers = S::EMPTY;
        self.threats.each_path(
            pieces,
            to,
            #[inline(always)]
            |from, path, cells| {
                let between = cells & occupied;
                let attacks = match path.manner {
                    Manner::Plain | Manner::Blockable => !between.any(),
                    Manner::Cannon => between.any() && !between.several(),
                    Manner::Grasshopper => between == path.hurdle(to),
                };
                attackers |= if attacks { S::of(from) } else { S::EMPTY };
            },
        );
        attackers
    }

    /// Narrows `guard` to the moves after which none of `pieces` attacks `to`.
    #[inline(always)]
    pub fn narrow(&self, guard: &mut Guard<S>, pieces: S, to: usize, occupied: S) {
        self.threats.each_path(
            pieces,
            to,
            #[inline(always)]
            |from, path, cells| {
                let between = cells & occupied;
                // A check is met by taking the piece that gives it, or by filling a cell on its way.
                let answers = cells & !between | S::of(from);
                match path.manner {
                    Manner::Plain | Manner::Blockable if between.several() => {}
                    Manner::Plain | Manner::Blockable => {
                        guard.shields |= between;
                        if !between.any() {
                            guard.allowed &= answers;
                        }
                    }
                    Manner::Cannon => match between.count() {
                        0 => guard.allowed &= !cells,
                        1 => {
                            (guard.allowed, guard.shields) =
                                (guard.allowed & answers, guard.shields | between);
                        }
                        2 => guard.shields |= between,
                        _ => {}
                    },
                    Manner::Grasshopper => {
                        let hurdle = path.hurdle(to);
                        guard.shields |= between;
                        if between == hurdle {
                            guard.allowed &= answers;
                        } else if !between.any() {
                            guard.allowed &= !hurdle;
                        }
                    }
                }
            },
        );
    }
}
