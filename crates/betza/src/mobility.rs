//! How many moves a piece can expect to have, and what that makes it worth.

use strata_geometry::{Cell, Grid};

use crate::{Leap, Manner, Moves, Stride};

/// The share of a move's worth that lies in being able to capture with it.
const CAPTURING: f64 = 2.0 / 3.0;

impl Moves {
    /// How many cells it can expect to reach from each of `grid`'s, in their order, if the share
    /// `crowding` of all cells hold a piece. A cell counts for less if it can only move or only capture
    /// there. Initial moves are left out.
    pub fn mobility(&self, grid: Grid, crowding: f64) -> Vec<f64> {
        let mut chances: Vec<(Leap, [f64; 2])> = Vec::new();
        for stride in self.strides.iter().filter(|stride| !stride.initial) {
            for leaps in stride.lengths(grid) {
                let chance = chance(stride, leaps, crowding);
                let uses =
                    [stride.moves, stride.captures].map(|may| if may { chance } else { 0.0 });
                chances.push((stride.leap.times(leaps), uses));
            }
        }
        chances.sort_by_key(|(offset, _)| *offset);
        let best = |alike: &[(Leap, [f64; 2])]| {
            let most = |index: usize| alike.iter().map(|it| it.1[index]).fold(0.0, f64::max);
            (alike[0].0, most(0) * (1.0 - CAPTURING) + most(1) * CAPTURING)
        };
        let offsets: Vec<_> = chances.chunk_by(|a, b| a.0 == b.0).map(best).collect();
        let from = |cell: Cell| {
            let fitting = offsets.iter().filter(|(offset, _)| grid.contains(offset.after(cell)));
            fitting.map(|(_, chance)| chance).sum()
        };
        grid.cells().map(from).collect()
    }

    /// A guess at its worth from its [mobility](Moves::mobility), on a scale where the knight of chess is
    /// about 3.
    pub fn worth(&self, grid: Grid, crowding: f64) -> f64 {
        let mean = self.mobility(grid, crowding).iter().sum::<f64>() / grid.len() as f64;
        // Moves that one piece has together are worth more than the same moves apart.
        mean * (0.53 + 0.009 * mean.min(30.0))
    }
}

/// How likely the other pieces are to allow a move of so many `leaps`.
fn chance(stride: &Stride, leaps: i16, crowding: f64) -> f64 {
    let between = stride.path(leaps).len();
    // Not `powi`, whose last digits may differ from one machine to the next.
    let empty = |cells: usize| (0..cells).map(|_| 1.0 - crowding).product::<f64>();
    match stride.manner {
        Manner::Plain | Manner::Blockable => empty(between),
        Manner::Cannon => between as f64 * crowding * empty(between - 1),
        Manner::Grasshopper => crowding * empty(between - 1),
    }
}
