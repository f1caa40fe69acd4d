//! Counting and listing the sets of legal moves.

use strata_sdk::TwoSides;
use strata_sdk::betza::CellSet;
use strata_sdk::geometry::with_cpu;

use super::tables::Man;
use super::{Bitboards, Tables};
use crate::rules::position::{Move, Special};

/// Takes the legal moves. A set may be empty, and a move into the zone stands for each promotion.
pub(super) trait Sink<S: CellSet> {
    /// The moves of the piece on `from`.
    fn piece(&mut self, kind: u8, man: &Man<S>, from: usize, to: S);

    /// The moves that add `delta` to a piece's cell.
    fn shifted(&mut self, kind: u8, man: &Man<S>, delta: i32, to: S);

    /// Castling, or a capture en passant.
    fn special(&mut self, chosen: Move);
}

/// Which moves to list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wanted {
    All,
    /// Captures, promotions and moves to a goal, but not castling.
    Forcing,
    /// The others.
    Quiet,
}

impl<S: CellSet> Tables<S> {
    /// The number of legal moves.
    pub(crate) fn count(&self, boards: &Bitboards<S>) -> u32 {
        with_cpu!(self.processor, |_cpu| {
            let mut count = Count(0);
            self.generate(boards, &mut count);
            count.0
        })
    }

    /// The number of legal answers to all of `moves`.
    pub(super) fn count_replies(&self, boards: &Bitboards<S>, moves: &[Move]) -> u64 {
        moves.iter().map(|&chosen| u64::from(self.count(&self.after(boards, chosen)))).sum()
    }

    /// Adds the legal moves that are `wanted`.
    pub(crate) fn list(&self, boards: &Bitboards<S>, wanted: Wanted, moves: &mut Vec<Move>) {
        let enemies = boards.sides[boards.turn.enemy()];
        self.generate(boards, &mut List { moves, wanted, enemies });
    }

    /// Whether a move is one of those that [`Wanted::Forcing`] lists.
    pub(crate) fn is_forcing(&self, boards: &Bitboards<S>, chosen: Move) -> bool {
        let man = &self.men[boards.turn][usize::from(chosen.kind)];
        match chosen.special {
            Special::No => {
                (boards.sides[boards.turn.enemy()] | man.zone | man.goal).has(chosen.to())
            }
            special => special == Special::EnPassant,
        }
    }
}

struct Count(u32);

impl<S: CellSet> Sink<S> for Count {
    #[inline(always)]
    fn piece(&mut self, kind: u8, man: &Man<S>, _: usize, to: S) {
        self.shifted(kind, man, 0, to);
    }

    #[inline(always)]
    fn shifted(&mut self, _: u8, man: &Man<S>, _: i32, to: S) {
        self.0 += to.count();
        if (to & man.zone).any() {
            self.0 += (to & man.zone).count() * (man.promotions.len() as u32 - 1);
        }
    }

    #[inline(always)]
    fn special(&mut self, _: Move) {
        self.0 += 1;
    }
}

struct List<'a, S> {
    moves: &'a mut Vec<Move>,
    wanted: Wanted,
    enemies: S,
}

impl<S: CellSet> List<'_, S> {
    #[inline(always)]
    fn add(&mut self, kind: u8, man: &Man<S>, mut ends: S, origin: impl Fn(usize) -> usize) {
        match self.wanted {
            Wanted::All => {}
            Wanted::Forcing => ends &= self.enemies | man.zone | man.goal,
            Wanted::Quiet => ends &= !(self.enemies | man.zone | man.goal),
        }
        for to in (ends & !man.zone).cells() {
            self.moves.push(Move::plain(kind, origin(to), to));
        }
        for to in (ends & man.zone).cells() {
            let plain = Move::plain(kind, origin(to), to);
            self.moves.extend(man.promotions.iter().map(|&becomes| Move { becomes, ..plain }));
        }
    }
}

impl<S: CellSet> Sink<S> for List<'_, S> {
    #[inline(always)]
    fn piece(&mut self, kind: u8, man: &Man<S>, from: usize, to: S) {
        self.add(kind, man, to, |_| from);
    }

    #[inline(always)]
    fn shifted(&mut self, kind: u8, man: &Man<S>, delta: i32, to: S) {
        self.add(kind, man, to, |to| to.wrapping_sub(delta as usize));
    }

    fn special(&mut self, chosen: Move) {
        let unwanted =
            if chosen.special == Special::EnPassant { Wanted::Quiet } else { Wanted::Forcing };
        self.moves.extend((self.wanted != unwanted).then_some(chosen));
    }
}
