//! A position as sets of cells, and what a move does to it.

use strata_sdk::betza::CellSet;
use strata_sdk::{BySide, TwoSides};

use super::Tables;
use crate::rules::Journey;
use crate::rules::position::{Move, Passed, Piece, Position, Side, Special};

/// One for each letter.
const KINDS: usize = 26;

/// A [`Position`] without its move number.
#[derive(Clone, Copy)]
pub(crate) struct Bitboards<S> {
    pub(crate) kinds: [S; KINDS],
    pub(crate) sides: BySide<Side, S>,
    pub(crate) royals: BySide<Side, Option<Royal>>,
    pub(crate) turn: Side,
    pub(crate) rights: u16,
    pub(crate) passed: Option<Passed>,
    pub(crate) quiet_plies: u32,
}

#[derive(Clone, Copy)]
pub(crate) struct Royal {
    pub(crate) cell: u16,
    pub(crate) kind: u8,
}

impl<S: CellSet> Bitboards<S> {
    #[inline(always)]
    pub(crate) fn occupied(&self) -> S {
        self.sides[Side::White] | self.sides[Side::Black]
    }

    #[inline(always)]
    pub(crate) fn pieces(&self, side: Side, kind: u8) -> S {
        self.kinds[usize::from(kind)] & self.sides[side]
    }

    /// The kind of the piece on an occupied cell.
    #[inline(always)]
    pub(crate) fn kind_on(&self, cell: usize) -> u8 {
        let set = S::of(cell);
        self.kinds.iter().position(|&kind| (kind & set).any()).unwrap_or_default() as u8
    }

    /// Puts a piece on an empty cell, or lifts that same piece off it.
    #[inline(always)]
    fn toggle(&mut self, side: Side, kind: u8, cell: S) {
        self.sides[side] ^= cell;
        self.kinds[usize::from(kind)] ^= cell;
    }
}

impl<S: CellSet> Tables<S> {
    pub(crate) fn load(&self, position: &Position) -> Bitboards<S> {
        let Position { turn, rights, passed, quiet_plies, .. } = *position;
        let (kinds, sides, royals) = ([S::EMPTY; KINDS], [S::EMPTY; 2].into(), [None; 2].into());
        let mut boards = Bitboards { kinds, sides, royals, turn, rights, passed, quiet_plies };
        for (cell, Piece { side, kind }) in position.all_pieces() {
            boards.toggle(side, kind, S::of(cell));
            if self.men[side][usize::from(kind)].is_royal {
                boards.royals[side] = Some(Royal { cell: cell as u16, kind });
            }
        }
        boards
    }

    pub(super) fn store(&self, boards: &Bitboards<S>, size: usize, move_number: u32) -> Position {
        let Bitboards { turn, rights, passed, quiet_plies, .. } = *boards;
        let mut cells = vec![None; size];
        for side in Side::BOTH {
            for kind in 0..self.men[side].len() as u8 {
                boards
                    .pieces(side, kind)
                    .cells()
                    .for_each(|it| cells[it] = Some(Piece { side, kind }));
            }
        }
        Position { cells, turn, rights, passed, quiet_plies, move_number }
    }

    /// A hash of all that FY-13 compares: everything but the counters.
    pub(crate) fn key(&self, boards: &Bitboards<S>) -> u64 {
        let passed =
            boards.passed.map_or(0, |it| 1 << 32 | u64::from(it.cell) << 16 | u64::from(it.victim));
        let sets =
            boards.kinds[..self.men[Side::White].len()].iter().chain([&boards.sides[Side::White]]);
        let rest = passed << 17 | u64::from(boards.rights) << 1 | boards.turn as u64;
        sets.flat_map(|set| set.words()).fold(mix(0, rest), mix)
    }

    /// The position after a move that its piece can make.
    #[inline(always)]
    pub(crate) fn after(&self, boards: &Bitboards<S>, chosen: Move) -> Bitboards<S> {
        let mut next = *boards;
        self.play(&mut next, chosen);
        next
    }

    #[inline(always)]
    fn play(&self, boards: &mut Bitboards<S>, chosen: Move) {
        let (us, them) = (boards.turn, boards.turn.enemy());
        let (man, passed) = (&self.men[us][usize::from(chosen.kind)], boards.passed.take());
        boards.turn = them;
        boards.quiet_plies = if man.promotes { 0 } else { boards.quiet_plies.saturating_add(1) };
        let (from, to) = (S::of(chosen.from()), S::of(chosen.to()));
        let taken = match (chosen.special, passed) {
            (Special::Castling(index), _) => return self.castle(boards, index),
            (Special::EnPassant, Some(passed)) => S::of(passed.victim.into()),
            _ => to & boards.sides[them],
        };
        if taken.any() {
            boards.sides[them] ^= taken;
            for kind in &mut boards.kinds[..self.men[us].len()] {
                *kind &= !taken;
            }
            boards.quiet_plies = 0;
        }
        boards.toggle(us, chosen.kind, from);
        boards.toggle(us, chosen.becomes, to);
        self.lose_rights(boards, from | taken);
        if man.is_royal {
            boards.royals[us] = Some(Royal { cell: chosen.to, kind: chosen.kind });
        }
        if man.has_doubles && (man.doubles[chosen.from()] & to).any() {
            // FY-8: nothing can come to the cell passed over if a piece is on it.
            let passed = Passed { cell: chosen.from.midpoint(chosen.to), victim: chosen.to };
            boards.passed = Some(passed).filter(|it| !boards.occupied().has(it.cell.into()));
        }
    }

    fn castle(&self, boards: &mut Bitboards<S>, index: u8) {
        let castle = &self.castles[usize::from(index)];
        let (us, king) = (castle.rule.side, castle.rule.king);
        for Journey { kind, from, to } in [king, castle.rule.partner] {
            boards.toggle(us, kind, S::of(from) ^ S::of(to));
        }
        self.lose_rights(boards, castle.origins);
        if self.men[us][usize::from(king.kind)].is_royal {
            boards.royals[us] = Some(Royal { cell: king.to as u16, kind: king.kind });
        }
    }

    /// FY-10: a right goes with either of its pieces, once that leaves a cell of `left`.
    #[inline(always)]
    fn lose_rights(&self, boards: &mut Bitboards<S>, left: S) {
        if (left & self.castling_cells).any() {
            for (index, castle) in self.castles.iter().enumerate() {
                boards.rights &= !(u16::from((castle.origins & left).any()) << index);
            }
        }
    }
}

/// Hashes a word into `hash`, by folding a 128-bit product.
#[inline(always)]
pub(crate) fn mix(hash: u64, word: u64) -> u64 {
    const GOLDEN: u64 = 0x9E37_79B9_7F4A_7C15;
    const ROOT_THREE: u64 = 0xBB67_AE85_84CA_A73B;
    let product = u128::from(hash ^ word ^ GOLDEN) * u128::from(ROOT_THREE);
    (product >> 64) as u64 ^ product as u64
}
