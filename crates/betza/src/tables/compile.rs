//! Working out a table's entry for each cell.

use strata_geometry::{Cell, Grid};

use super::{CellSet, Entry, Other, Run, Table, Threats, Way, shifts};
use crate::{Manner, Moves, Stride};

pub(super) fn table<S: CellSet>(moves: &Moves, grid: Grid, homes: S) -> Table<S> {
    let strides: Vec<Stride> = moves.fitting(grid).copied().collect();
    let (mut entries, mut lines, mut others) = (Vec::new(), Vec::new(), Vec::new());
    for (from, cell) in grid.cells().enumerate() {
        let usable = strides.iter().filter(|stride| homes.has(from) || !stride.initial);
        let runs: Vec<_> =
            usable.filter_map(|stride| Some((stride, run(stride, grid, cell)?))).collect();
        entries.push(entry(from, &runs, grid, &mut lines, &mut others));
    }
    let aims = entries.iter().map(|entry| entry.aim);
    let threats = Threats::new(&strides, grid, homes, aims);
    Table { entries, lines, others, shifts: shifts::of(&strides, grid, homes), threats }
}

/// The cells that the leaps of `stride` land on from `cell`, if they are enough for a move.
fn run(stride: &Stride, grid: Grid, cell: Cell) -> Option<Run> {
    let count = stride.ray(grid, cell).count() as u16;
    (count > u16::from(stride.needs_hurdle()))
        .then(|| Run { delta: stride.leap.delta(grid) as i16, count })
}

fn entry<S: CellSet>(
    from: usize,
    runs: &[(&Stride, Run)],
    grid: Grid,
    lines: &mut Vec<S::Line>,
    others: &mut Vec<Other<S>>,
) -> Entry<S> {
    let (first_line, first_other) = (lines.len() as u32, others.len() as u32);
    let (mut moves, mut captures, mut aim) = (S::EMPTY, S::EMPTY, S::EMPTY);
    // The riders that do the same with the cells that they reach, so that two can share a line.
    let mut riders: Vec<((Manner, bool, bool), Vec<Run>)> = Vec::new();
    for &(stride, run) in runs.iter().filter(|(stride, _)| stride.moves || stride.captures) {
        let landings = S::gather(run.cells(from).skip(stride.needs_hurdle().into()));
        let only_if = |may: bool| if may { landings } else { S::EMPTY };
        aim |= only_if(stride.captures);
        let way = match stride.manner {
            Manner::Plain if run.count == 1 => {
                (moves, captures) =
                    (moves | only_if(stride.moves), captures | only_if(stride.captures));
                continue;
            }
            Manner::Plain | Manner::Cannon => {
                let kind = (stride.manner, stride.moves, stride.captures);
                match riders.iter_mut().find(|(known, _)| *known == kind) {
                    Some((_, runs)) => runs.push(run),
                    None => riders.push((kind, vec![run])),
                }
                continue;
            }
            Manner::Blockable => {
                Way::Blockable(run, stride.leap.passes().map(|it| it.delta(grid) as i16).collect())
            }
            Manner::Grasshopper => Way::Grasshopper(run),
        };
        others.push(Other { way, moves: stride.moves, captures: stride.captures });
    }
    for ((manner, moves, captures), runs) in riders {
        for line in paired::<S>(from, runs) {
            match manner {
                Manner::Plain if moves && captures => lines.push(line),
                Manner::Plain => others.push(Other { way: Way::Plain(line), moves, captures }),
                _ => others.push(Other { way: Way::Cannon(line), moves, captures }),
            }
        }
    }
    let (lines, others) = (first_line..lines.len() as u32, first_other..others.len() as u32);
    Entry { moves, captures, aim, lines, others }
}

/// `runs` as lines: each of one to higher cells and one to lower cells, as long as both last.
fn paired<S: CellSet>(from: usize, runs: Vec<Run>) -> impl Iterator<Item = S::Line> {
    let (up, down): (Vec<Run>, Vec<Run>) = runs.into_iter().partition(|run| run.delta > 0);
    (0..up.len().max(down.len())).map(move |index| {
        let nth = |runs: &[Run]| runs.get(index).copied().unwrap_or_default();
        S::line(from, nth(&up), nth(&down))
    })
}
