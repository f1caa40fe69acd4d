//! FY-8 and FY-10 to FY-12: which of the pieces' moves are legal.
//!
//! Only en passant is tried out. For all else the threats to the royal piece are worked out first, and
//! narrow each piece's targets.

use strata_sdk::TwoSides;
use strata_sdk::betza::{CellSet, Guard};

use super::sinks::{Sink, Wanted};
use super::tables::Castle;
use super::{Bitboards, Tables};
use crate::rules::position::{Move, Side, Special};

impl<S: CellSet> Tables<S> {
    /// Hands every legal move to `sink`, once.
    #[inline(always)]
    pub(super) fn generate(&self, boards: &Bitboards<S>, sink: &mut impl Sink<S>) {
        if self.has_lost_the_race(boards) {
            return;
        }
        let (us, occupied) = (boards.turn, boards.occupied());
        let (ours, enemies) = (boards.sides[us], boards.sides[us.enemy()]);
        let guard = self.guard(boards, occupied);
        let captors =
            if boards.passed.is_some() { self.take_en_passant(boards, sink) } else { S::EMPTY };
        let royal = boards.royals[us].map_or(S::EMPTY, |royal| S::of(royal.cell.into()));
        let apart = (guard.shields & ours | captors) & !royal;
        let rest = ours & !apart & !royal;

        for (kind, (man, &all)) in self.men[us].iter().zip(&boards.kinds).enumerate() {
            let (kind, pieces) = (kind as u8, all & rest);
            if man.is_shifted {
                man.table.each_shift(
                    pieces,
                    occupied,
                    enemies,
                    #[inline(always)]
                    |delta, to| sink.shifted(kind, man, delta, to & guard.allowed),
                );
            } else {
                for from in pieces.cells() {
                    sink.piece(
                        kind,
                        man,
                        from,
                        man.table.targets(from, occupied, enemies) & guard.allowed,
                    );
                }
            }
        }
        // FY-8: where a piece can take en passant, its move there is that capture.
        let not_passed = |from| match boards.passed {
            Some(passed) if captors.has(from) => !S::of(passed.cell.into()),
            _ => !S::EMPTY,
        };
        for from in apart.cells() {
            let kind = boards.kind_on(from);
            let to = self.targets_apart(boards, kind, from) & not_passed(from);
            sink.piece(kind, &self.men[us][usize::from(kind)], from, to);
        }

        // The royal piece cannot hide behind itself.
        let lifted = occupied & !royal;
        let (mut wanted, mut open) = (S::EMPTY, 0_u16);
        for index in u64::from(boards.rights & self.rights[us]).cells() {
            let castle = &self.castles[index];
            if !(castle.clearance & occupied).any() {
                (wanted, open) = (wanted | castle.passage, open | 1 << index);
            }
        }
        let mut danger = S::EMPTY;
        if let Some(royal) = boards.royals[us] {
            let (man, from) = (&self.men[us][usize::from(royal.kind)], royal.cell.into());
            let steps = man.table.targets(from, occupied, enemies) & not_passed(from);
            if (steps | wanted).any() {
                danger = self.danger(boards, steps | wanted, lifted);
                sink.piece(royal.kind, man, from, steps & !danger);
            }
        }
        for index in u64::from(open).cells() {
            let castle = &self.castles[index];
            if !(castle.passage & danger).any() && self.ends_safely(boards, castle) {
                let written =
                    Move::plain(castle.rule.king.kind, castle.rule.king.from, castle.rule.written);
                sink.special(Move { special: Special::Castling(index as u8), ..written });
            }
        }
    }

    /// Whether a move from some other position is legal in this one.
    pub(crate) fn allows(&self, boards: &Bitboards<S>, chosen: Move) -> bool {
        let (us, to) = (boards.turn, chosen.to());
        if !boards.pieces(us, chosen.kind).has(chosen.from()) || self.has_lost_the_race(boards) {
            return false;
        }
        if chosen.special != Special::No || boards.passed.is_some_and(|it| it.cell == chosen.to) {
            let mut moves = Vec::new();
            self.list(boards, Wanted::All, &mut moves);
            return moves.contains(&chosen);
        }
        let man = &self.men[us][usize::from(chosen.kind)];
        man.table.targets(chosen.from(), boards.occupied(), boards.sides[us.enemy()]).has(to)
            && man.zone.has(to) == chosen.promotion().is_some()
            && !self.is_exposed(&self.after(boards, chosen), us)
    }

    /// FY-12: whether a piece of the side that has just moved is on its goal.
    #[inline(always)]
    pub(crate) fn has_lost_the_race(&self, boards: &Bitboards<S>) -> bool {
        let them = boards.turn.enemy();
        let goal = |kind: u8| self.men[them][usize::from(kind)].goal;
        self.racers.iter().any(|&kind| (boards.pieces(them, kind) & goal(kind)).any())
    }

    /// Whether the royal piece of the side to move is attacked.
    pub(crate) fn in_check(&self, boards: &Bitboards<S>) -> bool {
        self.is_exposed(boards, boards.turn)
    }

    /// Whether a piece of `side` would capture on `cell`, if only the `occupied` cells held pieces.
    pub(crate) fn attacks(
        &self,
        boards: &Bitboards<S>,
        side: Side,
        cell: usize,
        occupied: S,
    ) -> bool {
        let mut kinds = self.men[side].iter().zip(&boards.kinds);
        kinds.any(|(man, &all)| man.table.attackers(all & boards.sides[side], cell, occupied).any())
    }

    /// The cells that the pieces of one side and kind attack.
    #[inline(always)]
    pub(crate) fn attacks_of(&self, boards: &Bitboards<S>, side: Side, kind: u8) -> S {
        self.men[side][usize::from(kind)].attacks(
            boards.pieces(side, kind),
            !S::EMPTY,
            boards.occupied(),
        )
    }

    /// Whether `side` has a right to castle.
    pub(crate) fn may_castle(&self, boards: &Bitboards<S>, side: Side) -> bool {
        boards.rights & self.rights[side] != 0
    }

    /// Whether both sides have a royal piece, and no piece has a goal.
    pub(crate) fn is_won_by_mate_alone(&self, boards: &Bitboards<S>) -> bool {
        self.racers.is_empty() && Side::BOTH.into_iter().all(|side| boards.royals[side].is_some())
    }

    fn is_exposed(&self, boards: &Bitboards<S>, side: Side) -> bool {
        let is_attacked =
            |cell: u16| self.attacks(boards, side.enemy(), cell.into(), boards.occupied());
        boards.royals[side].is_some_and(|royal| is_attacked(royal.cell))
    }

    /// FY-11: where the other pieces of the side to move may go.
    #[inline(always)]
    fn guard(&self, boards: &Bitboards<S>, occupied: S) -> Guard<S> {
        let (mut guard, them) = (Guard::free(), boards.turn.enemy());
        if let Some(royal) = boards.royals[boards.turn] {
            for (man, &all) in self.men[them].iter().zip(&boards.kinds) {
                man.table.narrow(&mut guard, all & boards.sides[them], royal.cell.into(), occupied);
            }
        }
        guard
    }

    /// The targets of a piece that the guard of all the others does not fit.
    #[inline(never)]
    fn targets_apart(&self, boards: &Bitboards<S>, kind: u8, from: usize) -> S {
        let (us, occupied) = (boards.turn, boards.occupied());
        let table = &self.men[us][usize::from(kind)].table;
        table.targets(from, occupied, boards.sides[us.enemy()])
            & self.guard(boards, occupied ^ S::of(from)).allowed
    }

    /// The cells that the enemy attacks, as far as they are among `wanted`.
    #[inline(always)]
    fn danger(&self, boards: &Bitboards<S>, wanted: S, occupied: S) -> S {
        let (mut danger, them) = (S::EMPTY, boards.turn.enemy());
        for (man, &all) in self.men[them].iter().zip(&boards.kinds) {
            danger |= man.attacks(all & boards.sides[them], wanted, occupied);
        }
        danger
    }

    /// Hands `sink` the legal captures en passant. Returns the pieces that could make one, but for check.
    #[inline(never)]
    fn take_en_passant(&self, boards: &Bitboards<S>, sink: &mut impl Sink<S>) -> S {
        let (us, mut all) = (boards.turn, S::EMPTY);
        let Some(to) = boards.passed.map(|passed| passed.cell.into()) else { return all };
        for (kind, tables) in &self.captors {
            let man = &self.men[us][usize::from(*kind)];
            let captors = tables[us].attackers(boards.pieces(us, *kind), to, boards.occupied());
            for from in captors.cells() {
                let capture = Move { special: Special::EnPassant, ..Move::plain(*kind, from, to) };
                if !self.is_exposed(&self.after(boards, capture), us) {
                    let becomes = if man.zone.has(to) { &man.promotions[..] } else { &[*kind] };
                    for &becomes in becomes {
                        sink.special(Move { becomes, ..capture });
                    }
                }
            }
            all |= captors;
        }
        all
    }

    /// FY-11: the partner may have been a shield, or become a hurdle.
    fn ends_safely(&self, boards: &Bitboards<S>, castle: &Castle<S>) -> bool {
        let Some(royal) = boards.royals[boards.turn] else { return true };
        let cell = if castle.passage.any() { castle.rule.king.to } else { royal.cell.into() };
        !self.attacks(
            boards,
            boards.turn.enemy(),
            cell,
            boards.occupied() & !castle.origins | castle.ends,
        )
    }
}
