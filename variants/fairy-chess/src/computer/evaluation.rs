//! How good a quiet position is, from what the rules say of each piece.

use std::collections::VecDeque;

use strata_sdk::betza::{CellSet, Occupant};
use strata_sdk::{BySide, Cell, TwoSides};

use crate::rules::movegen::Bitboards;
use crate::rules::position::{Piece, Side};
use crate::rules::{Region, Rules};

/// No evaluation is larger, so that none is taken for a mate.
const LARGEST: i32 = 20_000;
/// The share of cells that are taken to hold a piece.
const CROWDING: f64 = 0.25;

/// In hundredths of a pawn.
pub(super) struct Evaluation {
    /// By kind; nothing for a royal one.
    worths: Vec<i32>,
    /// By kind and cell, with its worth.
    placed: BySide<Side, Vec<Vec<i32>>>,
    /// The kinds that are not royal and do not promote.
    officers: Vec<u8>,
    /// What those of the stronger side are worth at the start.
    opening: i32,
    cells: Vec<Cell>,
    /// For each cell, from 0 in a corner to 100 in the middle.
    centrality: Vec<i32>,
}

impl Evaluation {
    pub(super) fn new(rules: &Rules) -> Self {
        let (board, kinds) = (&rules.board, 0..rules.kinds.len() as u8);
        let worth = |kind: u8| {
            if rules.kind(kind).royal { 0 } else { (100.0 * rules.kind(kind).value) as i32 }
        };
        let is_officer =
            |&kind: &u8| !rules.kind(kind).royal && rules.kind(kind).promotes.is_empty();
        let strength = |side| {
            rules.start.pieces(side).map(|it| it.1.kind).filter(is_officer).map(worth).sum::<i32>()
        };
        let whites: Vec<Vec<i32>> = kinds.clone().map(|kind| placed(rules, kind, &worth)).collect();
        let blacks = whites.iter().map(|row| row.iter().rev().copied().collect()).collect();

        let (cells, last) = (board.grid.cells().collect::<Vec<_>>(), board.cell(board.len() - 1));
        let off_centre = |it: &Cell| {
            i32::from(
                (2 * it.x - last.x).abs()
                    + (2 * it.y - last.y).abs()
                    + (2 * it.level - last.level).abs(),
            )
        };
        Self {
            worths: kinds.clone().map(worth).collect(),
            placed: [whites, blacks].into(),
            officers: kinds.filter(is_officer).collect(),
            opening: strength(Side::White).max(strength(Side::Black)).max(1),
            centrality: cells
                .iter()
                .map(|it| 100 - 100 * off_centre(it) / off_centre(&last).max(1))
                .collect(),
            cells,
        }
    }

    pub(super) fn worth(&self, kind: u8) -> i32 {
        self.worths[usize::from(kind)]
    }

    pub(super) fn officers<S: CellSet>(&self, boards: &Bitboards<S>, side: Side) -> S {
        self.officers.iter().fold(S::EMPTY, |all, &kind| all | boards.pieces(side, kind))
    }

    /// For the side to move.
    pub(super) fn of<S: CellSet>(&self, boards: &Bitboards<S>) -> i32 {
        let (us, them) = (boards.turn, boards.turn.enemy());
        let strength = BySide::new(|side| {
            self.officers
                .iter()
                .map(|&it| self.worth(it) * boards.pieces(side, it).count() as i32)
                .sum::<i32>()
        });
        let score = |side: Side| {
            let mut score = 0;
            for (kind, placed) in self.placed[side].iter().enumerate() {
                score +=
                    boards.pieces(side, kind as u8).cells().map(|cell| placed[cell]).sum::<i32>();
            }
            // A royal piece keeps to the edge while the enemy is strong, and comes out as it weakens.
            let danger = (100 * strength[side.enemy()] / self.opening).min(100);
            let centrality =
                boards.royals[side].map_or(0, |royal| self.centrality[usize::from(royal.cell)]);
            score + centrality * (45 - danger) / 50
        };
        let lead = score(us) - score(them) + self.hunt(boards, us, strength)
            - self.hunt(boards, them, strength);
        (lead + 10).clamp(-LARGEST, LARGEST)
    }

    /// Against a royal piece with no officers left, it pays to drive it to a corner and to come near.
    fn hunt<S: CellSet>(
        &self,
        boards: &Bitboards<S>,
        side: Side,
        strength: BySide<Side, i32>,
    ) -> i32 {
        let (Some(ours), Some(theirs)) = (boards.royals[side], boards.royals[side.enemy()]) else {
            return 0;
        };
        if strength[side.enemy()] > 0 || strength[side] == 0 {
            return 0;
        }
        let (one, other) =
            (self.cells[usize::from(ours.cell)], self.cells[usize::from(theirs.cell)]);
        let apart =
            one.x.abs_diff(other.x) + one.y.abs_diff(other.y) + one.level.abs_diff(other.level);
        400 - 2 * self.centrality[usize::from(theirs.cell)] - 12 * i32::from(apart)
    }
}

/// What White's piece of `kind` is worth on each cell.
fn placed(rules: &Rules, index: u8, worth: &impl Fn(u8) -> i32) -> Vec<i32> {
    let kind = rules.kind(index);
    let mobility = kind.moves[Side::White].mobility(rules.board.grid, CROWDING);
    let mean = mobility.iter().sum::<f64>() / mobility.len() as f64;
    let weight = if kind.royal || !kind.promotes.is_empty() { 0.0 } else { 60.0 / mean.max(4.0) };
    let promotion = kind.promotes.iter().map(|&it| worth(it) - worth(index)).max().unwrap_or(0);
    let (to_zone, to_goal) =
        (distances(rules, index, &kind.zone), distances(rules, index, &kind.goal));
    let halved =
        |prize: i32, moves: Option<u32>| moves.map_or(0, |moves| prize >> moves.clamp(1, 30));
    let on = |cell: usize| {
        let freedom = ((mobility[cell] - mean) * weight) as i32;
        worth(index) + freedom + halved(promotion / 3, to_zone[cell]) + halved(600, to_goal[cell])
    };
    (0..rules.board.len()).map(on).collect()
}

/// For each cell, how many moves White's piece needs to reach `region` on an empty board.
fn distances(rules: &Rules, kind: u8, region: &Region) -> Vec<Option<u32>> {
    let board = &rules.board;
    // Black's moves are White's backwards.
    let back = rules.moves(Piece { side: Side::Black, kind });
    let mut distances = vec![None; board.len()];
    let mut open: VecDeque<(usize, u32)> = region.0.iter().map(|&cell| (cell, 0)).collect();
    while let Some((cell, moves)) = open.pop_front() {
        if distances[cell].is_none() {
            distances[cell] = Some(moves);
            let before = back.targets(board.grid, board.cell(cell), false, |_| Occupant::Nobody);
            open.extend(
                before.into_iter().filter_map(|it| Some((board.grid.index(it)?, moves + 1))),
            );
        }
    }
    distances
}
