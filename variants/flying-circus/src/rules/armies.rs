//! FC-16: a position under any armies.
//!
//! [`super::movegen`] knows only the orthodox pieces, which keeps it fast. What is asked here goes to it when
//! both armies are those, and else to the pieces' own tables.

use std::ops::ControlFlow::Continue;

use strata_sdk::Dice;
use strata_sdk::betza::Guard;
use strata_sdk::geometry::bits::{Bitboard, Portable, Square, attacks};

use super::ground::pawn_attacks;
use super::movegen::{CASTLINGS, Castling};
use super::moves::{Action, Move, MoveSet};
use super::position::Position;
use crate::armies::{Army, Kind, Man};
use crate::pieces::{Role, Side};

/// The Clobberers castle long with the king to the second file, so that the bede keeps its colour.
const FAR_CASTLING: Castling =
    Castling { rook: 0, king_to: 1, between: 0b0000_1110, passage: 0b0001_1110 };

impl Position {
    #[inline(always)]
    pub(crate) fn is_orthodox(&self) -> bool {
        self.sky.options.is_orthodox()
    }

    #[inline]
    pub(crate) fn kind(&self, side: Side, man: Man) -> Kind {
        self.sky.options.army(if man.is_borrowed { !side } else { side }).kind(man.role)
    }

    /// The kinds of piece that a side may have.
    pub(crate) fn men(&self) -> impl DoubleEndedIterator<Item = Man> + Clone + use<> {
        let can_borrow = self.sky.options.can_borrow();
        Man::all().filter(move |man| can_borrow || !man.is_borrowed)
    }

    #[inline]
    pub(crate) fn squares(&self, side: Side, man: Man) -> Bitboard {
        self.ground.pieces(side, man.role)
            & if man.is_borrowed { self.borrowed } else { !self.borrowed }
    }

    #[inline]
    pub(crate) fn man_at(&self, square: Square) -> Option<(Side, Man)> {
        let (side, role) = self.ground.piece_at(square)?;
        Some((side, Man { role, is_borrowed: self.borrowed.has(square) }))
    }

    pub(crate) fn kind_at(&self, square: Square) -> Option<Kind> {
        self.man_at(square).map(|(side, man)| self.kind(side, man))
    }

    /// On the king's side, then the queen's.
    pub(crate) fn castlings(&self, side: Side) -> [Castling; 2] {
        let is_far = self.sky.options.army(side) == Army::Clobberers;
        [CASTLINGS[0], if is_far { FAR_CASTLING } else { CASTLINGS[1] }]
    }

    /// The ground pieces of `side` that attack `square`, if only the `occupied` squares held pieces.
    pub(crate) fn attackers(&self, side: Side, square: Square, occupied: Bitboard) -> Bitboard {
        if self.is_orthodox() {
            return self.ground.attackers(Portable, side, square, occupied);
        }
        let mut attackers = 0;
        self.each_kind(side, occupied, |kind, pieces| {
            attackers |= kind.table(side).attackers(pieces.0, square.index(), occupied.0);
        });
        Bitboard(attackers)
    }

    /// FC-10: whether a king of `side` would be in check on `square`.
    fn is_dangerous(&self, side: Side, square: Square, occupied: Bitboard) -> bool {
        self.sky.stoop_threats(!side).has(square) || self.attackers(!side, square, occupied).any()
    }

    pub(crate) fn in_check(&self, side: Side) -> bool {
        self.is_dangerous(side, self.ground.king(side), self.ground.occupied())
    }

    pub(crate) fn legal(&self) -> Vec<Action> {
        let mut actions = Vec::new();
        self.each_action(|action| actions.push(action));
        actions
    }

    /// The position after a move that its piece can make.
    pub(crate) fn next(&self, action: Action) -> Self {
        let mut next = self.moved(action);
        next.settle_en_passant();
        next
    }

    /// FC-14: drops a right to take en passant that cannot be used.
    pub(crate) fn settle_en_passant(&mut self) {
        if self.en_passant.any() && self.takes_en_passant().next().is_none() {
            self.en_passant = Bitboard::EMPTY;
        }
    }

    fn moved(&self, Action { chosen, borrows }: Action) -> Self {
        let mut next = *self;
        next.shift(chosen);
        if let Move::Ground { from, to, .. } = chosen {
            let arrives =
                if borrows || self.borrowed.has(from) { to.bit() } else { Bitboard::EMPTY };
            next.borrowed = self.borrowed & !to.bit() | arrives;
        }
        next.borrowed &= next.ground.occupied();
        next
    }

    /// Hands `each` the kinds of piece that `side` has among `squares`, with where they are.
    #[inline]
    pub(crate) fn each_kind(
        &self,
        side: Side,
        squares: Bitboard,
        mut each: impl FnMut(Kind, Bitboard),
    ) {
        for role in Role::ALL {
            let pieces = self.ground.pieces(side, role) & squares;
            for (is_borrowed, pieces) in
                [(false, pieces & !self.borrowed), (true, pieces & self.borrowed)]
            {
                if pieces.any() {
                    each(self.kind(side, Man { role, is_borrowed }), pieces);
                }
            }
        }
    }

    /// Hands `each` every legal move.
    pub(crate) fn each_action(&self, mut each: impl FnMut(Action)) {
        let (ground, us, mover) = (&self.ground, self.turn, self.mover(Portable));
        if self.is_orthodox() {
            return mover.each_move(|chosen| each(chosen.into()));
        }
        let (king, occupied) = (ground.king(us), ground.occupied());
        let guard = self.guard(occupied);
        // FC-10: no other ground piece, and no stoop, can meet a bomber's check.
        if !self.sky.stoop_threats(!us).has(king) {
            self.each_kind(us, !king.bit(), |kind, pieces| {
                for from in pieces {
                    let is_shield = Bitboard(guard.shields).has(from);
                    let allowed =
                        if is_shield { self.guard(occupied ^ from.bit()) } else { guard }.allowed;
                    let targets =
                        kind.table(us).targets(from.index(), occupied.0, ground.side(!us).0);
                    Bitboard(targets & allowed)
                        .into_iter()
                        .for_each(|to| self.arrive(kind.role, from, to, &mut each));
                }
            });
            self.takes_en_passant().for_each(&mut each);
            for square in self.sky.stoop_threats(us) & ground.side(!us) {
                if self.attackers(!us, king, occupied ^ square.bit()).is_empty() {
                    each(Move::Stoop { from: self.sky.over(square) }.into());
                }
            }
        }
        self.king_targets().into_iter().for_each(|to| self.arrive(Role::King, king, to, &mut each));
        // FC-2, FC-10: aircraft block no ground piece, so no flight meets a check on the ground.
        if guard.allowed == u64::MAX {
            _ = mover.flights(&mut |set: MoveSet| {
                set.to.into_iter().for_each(|to| each(set.to(to).into()));
                Continue(())
            });
        }
    }

    /// What the enemy's ground pieces leave to ours, if only the `occupied` squares held pieces.
    fn guard(&self, occupied: Bitboard) -> Guard<u64> {
        let (mut guard, king, them) = (Guard::free(), self.ground.king(self.turn), !self.turn);
        self.each_kind(them, occupied, |kind, pieces| {
            kind.table(them).narrow(&mut guard, pieces.0, king.index(), occupied.0);
        });
        guard
    }

    /// Hands `each` the move, or each promotion that it can end in.
    #[inline]
    fn arrive(&self, role: Role, from: Square, to: Square, each: &mut impl FnMut(Action)) {
        if role != Role::Pawn || to.rank() != self.turn.rank(7) {
            return each(Move::Ground { role, from, to, promotion: None }.into());
        }
        for man in self.promotions() {
            each(Action {
                chosen: Move::Ground { role, from, to, promotion: Some(man.role) },
                borrows: man.is_borrowed,
            });
        }
    }

    /// What a pawn may become, with its own army's first.
    pub(crate) fn promotions(&self) -> impl Iterator<Item = Man> + use<> {
        let armies = [false, true].into_iter().take(1 + usize::from(self.sky.options.can_borrow()));
        armies.flat_map(|is_borrowed| Role::PROMOTIONS.map(|role| Man { role, is_borrowed }))
    }

    fn takes_en_passant(&self) -> impl Iterator<Item = Action> {
        let us = self.turn;
        let captors = self.ground.pieces(us, Role::Pawn) & pawn_attacks(!us, self.en_passant);
        let capture = |from| {
            Some(
                Move::Ground {
                    role: Role::Pawn,
                    from,
                    to: self.en_passant.first()?,
                    promotion: None,
                }
                .into(),
            )
        };
        captors
            .into_iter()
            .filter_map(capture)
            .filter(move |&action| !self.moved(action).in_check(us))
    }

    fn king_targets(&self) -> Bitboard {
        let (ground, us) = (&self.ground, self.turn);
        let (king, rank) = (ground.king(us), us.rank(0));
        // The king cannot hide in its own shadow.
        let is_safe =
            |square: Square| !self.is_dangerous(us, square, ground.occupied() ^ king.bit());
        let can_castle = |castling: &Castling| {
            ground.castling.has(Square::new(castling.rook, rank))
                && (Castling::on_rank(castling.between, rank) & ground.occupied()).is_empty()
                && Castling::on_rank(castling.passage, rank).into_iter().all(is_safe)
        };
        let castles = self
            .castlings(us)
            .into_iter()
            .filter(can_castle)
            .map(|it| Square::new(it.king_to, rank));
        let steps = attacks::king(king) & !ground.side(us);
        steps.into_iter().filter(|&it| is_safe(it)).chain(castles).collect()
    }
}

/// One of the legal moves. It is cold, as are the other ways in here, to leave orthodox play as fast as it can be.
#[cold]
pub(crate) fn random(position: &Position, dice: &mut Dice) -> Option<Action> {
    dice.pick(&position.legal()).copied()
}

/// The number of paths of `depth` moves, under any armies.
pub(crate) fn perft(position: &Position, depth: u32) -> u64 {
    let mut paths = u64::from(depth == 0);
    if depth > 0 {
        position.each_action(|action| {
            paths += if depth == 1 { 1 } else { perft(&position.next(action), depth - 1) }
        });
    }
    paths
}
