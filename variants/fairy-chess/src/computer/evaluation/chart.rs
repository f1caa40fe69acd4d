//! What the evaluation needs to know of the board and the pieces, worked out once.

use std::collections::VecDeque;

use strata_sdk::betza::CellSet;
use strata_sdk::{BySide, Cell};

use super::terms::{self, Term};
use crate::rules::movegen::Tables;
use crate::rules::position::{Piece, Side};
use crate::rules::{Region, Rules};

/// An amount of 1.
pub(super) const ONE: i32 = 16;

pub(crate) struct Chart<S> {
    pub(super) terms: Vec<Term>,
    /// The kinds that promote, and the others that are not royal, each from the least valuable.
    pub(super) pawns: Vec<u8>,
    pub(super) officers: Vec<u8>,
    /// The file's value of each kind, in hundredths of a pawn.
    pub(super) values: Vec<i32>,
    /// What the officers of the stronger side are worth at the start.
    pub(super) opening: i32,
    /// The most steps between two cells.
    pub(super) width: i32,
    pub(super) spots: Vec<Spot<S>>,
    pub(super) sides: BySide<Side, Outlook<S>>,
    /// For each number of moves, its square root.
    pub(super) roots: Vec<i32>,
}

/// One cell.
pub(super) struct Spot<S> {
    pub(super) cell: Cell,
    /// From -1 at the edge to 1 in the middle, over all axes and across the files.
    pub(super) central: i32,
    pub(super) central_file: i32,
    /// Itself and the cells that touch it.
    pub(super) around: S,
    /// The cells on the next files and levels: all of them, and those of its rank.
    pub(super) flanks: S,
    pub(super) beside: S,
    pub(super) file: S,
}

/// The board as one side sees it.
pub(super) struct Outlook<S> {
    /// For each cell, from 0 on the first rank to 1 on the last.
    pub(super) advance: Vec<i32>,
    /// For each cell, those on the ranks beyond it.
    pub(super) beyond: Vec<S>,
    /// For each cell, those that touch it or the cell before it, on the ranks beyond it.
    pub(super) shelter: Vec<S>,
    /// The enemy's half of the board.
    pub(super) far_half: S,
    /// By kind.
    pub(super) homes: Vec<S>,
    /// By kind and cell, the moves to promotion and to the goal on an empty board. Empty without such a region.
    pub(super) to_zone: Vec<Vec<u8>>,
    pub(super) to_goal: Vec<Vec<u8>>,
}

impl<S: CellSet> Chart<S> {
    pub(crate) fn new(rules: &Rules, tables: &Tables<S>) -> Self {
        let values: Vec<i32> = rules
            .kinds
            .iter()
            .map(|it| if it.royal { 0 } else { (100.0 * it.value) as i32 })
            .collect();
        let mut others: Vec<u8> =
            (0..rules.kinds.len() as u8).filter(|&it| !rules.kind(it).royal).collect();
        others.sort_by_key(|&kind| values[usize::from(kind)]);
        let (officers, pawns): (Vec<u8>, _) =
            others.iter().partition(|&&it| rules.kind(it).promotes.is_empty());
        let strength = |side| {
            let kinds =
                rules.start.pieces(side).map(|it| it.1.kind).filter(|it| officers.contains(it));
            kinds.map(|kind| values[usize::from(kind)]).sum::<i32>()
        };
        let cells: Vec<Cell> = rules.board.grid.cells().collect();
        let spots: Vec<_> = cells.iter().map(|&cell| Spot::new(&cells, cell)).collect();
        Self {
            terms: terms::all(rules),
            opening: strength(Side::White).max(strength(Side::Black)).max(1),
            width: steps(cells[0], cells[cells.len() - 1]).max(1),
            sides: BySide::new(|side| Outlook::new(rules, tables, &cells, side)),
            roots: (0..=cells.len() as i32).map(|count| (count * ONE * ONE).isqrt()).collect(),
            pawns,
            officers,
            values,
            spots,
        }
    }

    #[inline(always)]
    pub(super) fn steps(&self, one: usize, other: usize) -> i32 {
        steps(self.spots[one].cell, self.spots[other].cell)
    }

    /// From 1 on the same cell to -1 across the board.
    #[inline(always)]
    pub(super) fn nearness(&self, one: usize, other: usize) -> i32 {
        ONE - 2 * ONE * self.steps(one, other) / self.width
    }
}

#[inline(always)]
fn steps(one: Cell, other: Cell) -> i32 {
    one.x.abs_diff(other.x).max(one.y.abs_diff(other.y)).max(one.level.abs_diff(other.level)).into()
}

fn set<S: CellSet>(cells: &[Cell], has: impl Fn(Cell) -> bool) -> S {
    S::gather((0..cells.len()).filter(|&index| has(cells[index])))
}

impl<S: CellSet> Spot<S> {
    fn new(cells: &[Cell], cell: Cell) -> Self {
        let last = cells[cells.len() - 1];
        let off = |at: i16, last: i16| i32::from((2 * at - last).abs());
        let off_centre = off(cell.x, last.x) + off(cell.y, last.y) + off(cell.level, last.level);
        let across = |other: Cell| steps(cell, Cell { y: cell.y, ..other });
        Self {
            cell,
            central: ONE - 2 * ONE * off_centre / i32::from(last.x + last.y + last.level).max(1),
            central_file: ONE - 2 * ONE * off(cell.x, last.x) / i32::from(last.x).max(1),
            around: set(cells, |other| steps(cell, other) <= 1),
            flanks: set(cells, |other| across(other) == 1),
            beside: set(cells, |other| across(other) == 1 && other.y == cell.y),
            file: set(cells, |other| across(other) == 0),
        }
    }
}

impl<S: CellSet> Outlook<S> {
    fn new(rules: &Rules, tables: &Tables<S>, cells: &[Cell], side: Side) -> Self {
        let last = cells[cells.len() - 1].y;
        let rank = |cell: Cell| if side == Side::White { cell.y } else { last - cell.y };
        let beyond: Vec<S> = (0..=last).map(|own| set(cells, |other| rank(other) > own)).collect();
        let shelter = |&cell: &Cell| {
            let is_near = |other: Cell| steps(cell, Cell { y: cell.y, ..other }) <= 1;
            set(cells, |other| (1..=2).contains(&(rank(other) - rank(cell))) && is_near(other))
        };
        let pieces = || (0..rules.kinds.len() as u8).map(|kind| Piece { side, kind });
        let homes = |piece| S::gather((0..cells.len()).filter(|&cell| rules.is_home(piece, cell)));
        Self {
            advance: cells
                .iter()
                .map(|&it| ONE * i32::from(rank(it)) / i32::from(last.max(1)))
                .collect(),
            beyond: cells.iter().map(|&cell| beyond[rank(cell) as usize]).collect(),
            shelter: cells.iter().map(shelter).collect(),
            far_half: set(cells, |cell| 2 * rank(cell) > last),
            homes: pieces().map(homes).collect(),
            to_zone: pieces()
                .map(|it| distances(rules, tables, it, &rules.kind(it.kind).zone))
                .collect(),
            to_goal: pieces()
                .map(|it| distances(rules, tables, it, &rules.kind(it.kind).goal))
                .collect(),
        }
    }
}

/// For each cell, how many moves `piece` needs to reach `region` on an empty board; `u8::MAX` if it cannot.
fn distances<S: CellSet>(
    rules: &Rules,
    tables: &Tables<S>,
    piece: Piece,
    region: &Region,
) -> Vec<u8> {
    let size = if region.is_empty() { 0 } else { rules.board.len() };
    let mut sources = vec![Vec::new(); size];
    for from in 0..size {
        let targets = tables.table(piece.side, piece.kind).targets(from, S::EMPTY, S::EMPTY);
        targets.cells().for_each(|to| sources[to].push(from));
    }
    let mut distances = vec![u8::MAX; size];
    let mut open: VecDeque<_> =
        region.cells(&rules.board, piece.side).map(|cell| (cell, 0)).collect();
    while let Some((cell, moves)) = open.pop_front() {
        if moves < distances[cell] {
            distances[cell] = moves;
            open.extend(sources[cell].iter().map(|&from| (from, moves + 1)));
        }
    }
    distances
}
