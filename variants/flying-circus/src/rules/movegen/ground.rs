//! FC-1: the moves of chess.

use std::ops::ControlFlow::{self, Continue};

use strata_sdk::geometry::bits::{Bitboard, Cpu, Square, attacks};

use super::{Mover, Sink, only_if};
use crate::pieces::Role;
use crate::rules::ground::{pawn_attacks, piece_attacks};
use crate::rules::moves::{Kind, MoveSet};

/// One way of castling, by files. The sets are one bit for each file.
#[derive(Clone, Copy)]
pub(crate) struct Castling {
    pub(crate) rook: u8,
    pub(crate) king_to: u8,
    /// These must be empty.
    pub(crate) between: u8,
    /// The king starts on, crosses or lands on these.
    pub(crate) passage: u8,
}

/// On the king's side, then the queen's.
pub(crate) const CASTLINGS: [Castling; 2] = [
    Castling { rook: 7, king_to: 6, between: 0b0110_0000, passage: 0b0111_0000 },
    Castling { rook: 0, king_to: 2, between: 0b0000_1110, passage: 0b0001_1100 },
];

impl Castling {
    #[inline(always)]
    pub(crate) fn on_rank(files: u8, rank: u8) -> Bitboard {
        Bitboard(u64::from(files) << (8 * rank))
    }
}

impl<C: Cpu> Mover<'_, C> {
    #[inline(always)]
    pub(super) fn pawn_moves(
        &self,
        targets: Bitboard,
        pinned: Bitboard,
        sink: &mut impl Sink,
    ) -> ControlFlow<()> {
        let (ground, us) = (self.ground, self.us);
        let (pawns, forward) = (ground.pieces(us, Role::Pawn), us.forward());
        let empty = !ground.occupied();

        // FC-10: a pinned pawn stays on the king's file, or on its diagonal.
        let pushers = pawns & (!pinned | Bitboard::file(self.king.file()));
        let stepped = pushers.rotated(forward) & empty;
        let leapt = (stepped & Bitboard::rank(us.rank(2))).rotated(forward) & empty;
        let diagonals = attacks::diagonals(self.king);
        let captures = |edge: u8, step: i8| {
            let captors = pawns & !Bitboard::file(edge);
            let reached =
                (captors & !pinned).rotated(step) | (captors & diagonals).rotated(step) & diagonals;
            (step, reached & ground.side(!us) & targets)
        };
        let ways =
            [(forward, stepped & targets), captures(0, forward - 1), captures(7, forward + 1)];

        let last_rank = Bitboard::rank(us.rank(7));
        let set = |step, promotion, to| MoveSet { kind: Kind::Pawns { step, promotion }, to };
        for (step, to) in ways {
            sink(set(step, None, to & !last_rank))?;
        }
        sink(set(2 * forward, None, leapt & targets))?;
        if (pawns & Bitboard::rank(us.rank(6))).any() {
            for (step, to) in ways {
                for role in Role::PROMOTIONS {
                    sink(set(step, Some(role), to & last_rank))?;
                }
            }
        }
        Continue(())
    }

    #[inline(always)]
    pub(super) fn en_passant_moves(&self, sink: &mut impl Sink) -> ControlFlow<()> {
        if self.en_passant.any() {
            for from in self.en_passant_captors() {
                let kind = Kind::Piece { role: Role::Pawn, from };
                sink(MoveSet { kind, to: self.en_passant })?;
            }
        }
        Continue(())
    }

    /// The pawns that may take en passant. Two pawns leave one rank, so pins do not cover it.
    #[inline(always)]
    pub(crate) fn en_passant_captors(&self) -> Bitboard {
        let victim = self.en_passant.rotated(-self.us.forward());
        let pawns = only_if(!self.under_bomber(), self.ground.pieces(self.us, Role::Pawn));
        let mut captors = Bitboard::EMPTY;
        for from in pawns & pawn_attacks(!self.us, self.en_passant) {
            let occupied = self.ground.occupied() ^ from.bit() ^ victim ^ self.en_passant;
            captors |= only_if(self.king_is_safe_among(occupied), from.bit());
        }
        captors
    }

    #[inline(always)]
    pub(super) fn piece_moves(
        &self,
        targets: Bitboard,
        pinned: Bitboard,
        sink: &mut impl Sink,
    ) -> ControlFlow<()> {
        self.moves_of(Role::Knight, targets, pinned, sink)?;
        self.moves_of(Role::Bishop, targets, pinned, sink)?;
        self.moves_of(Role::Rook, targets, pinned, sink)?;
        self.moves_of(Role::Queen, targets, pinned, sink)
    }

    #[inline(always)]
    fn moves_of(
        &self,
        role: Role,
        targets: Bitboard,
        pinned: Bitboard,
        sink: &mut impl Sink,
    ) -> ControlFlow<()> {
        for from in self.ground.pieces(self.us, role) {
            let mut to = piece_attacks(self.cpu, (self.us, role), from, self.ground.occupied());
            if pinned.has(from) {
                to &= attacks::ray(self.king, from);
            }
            sink(MoveSet { kind: Kind::Piece { role, from }, to: to & targets })?;
        }
        Continue(())
    }

    /// Whether our piece on `from`, which is no pawn, may go `to` a square other than by castling.
    #[inline(always)]
    pub(super) fn allows_piece(&self, role: Role, from: Square, to: Square) -> bool {
        let Self { cpu, ground, us, .. } = *self;
        let king = if role == Role::King { to } else { self.king };
        let occupied = ground.occupied() ^ from.bit() | to.bit();
        (piece_attacks(cpu, (us, role), from, ground.occupied()) & !ground.side(us)).has(to)
            && !self.sky.stoop_threats(!us).has(king)
            && (ground.attackers(cpu, !us, king, occupied) & !to.bit()).is_empty()
    }

    #[inline(always)]
    pub(super) fn king_moves(&self, sink: &mut impl Sink) -> ControlFlow<()> {
        let (ground, from) = (self.ground, self.king);
        let steps = attacks::king(from) & !ground.side(self.us);
        if steps.is_empty() || (self.wanted & (steps | self.castles())).is_empty() {
            return Continue(());
        }
        let danger = self.danger();
        let to = steps & !danger | self.castling_targets(danger);
        sink(MoveSet { kind: Kind::Piece { role: Role::King, from }, to })
    }

    #[inline(always)]
    fn castling_targets(&self, danger: Bitboard) -> Bitboard {
        let (ground, rank, mut to) = (self.ground, self.us.rank(0), Bitboard::EMPTY);
        if (ground.castling & Bitboard::rank(rank)).any() {
            for Castling { rook, king_to, between, passage } in CASTLINGS {
                // FC-11: `danger` has the bombers' threats in it too.
                let hindrance = Castling::on_rank(between, rank) & ground.occupied()
                    | Castling::on_rank(passage, rank) & danger
                    | Square::new(rook, rank).bit() & !ground.castling;
                to |= only_if(hindrance.is_empty(), Square::new(king_to, rank).bit());
            }
        }
        to
    }

    /// The squares of all the king's legal moves, and perhaps of others.
    #[inline(always)]
    pub(super) fn king_targets(&self) -> Bitboard {
        let ground = self.ground;
        let may_castle = (ground.castling & Bitboard::rank(self.us.rank(0))).any();
        (attacks::king(self.king) | only_if(may_castle, self.castles())) & !ground.side(self.us)
    }

    /// Whether the king may go to one of its [`Self::king_targets`].
    #[inline(always)]
    pub(super) fn allows_king(&self, to: Square) -> bool {
        if attacks::king(self.king).has(to) {
            return self.allows_piece(Role::King, self.king, to);
        }
        self.castling_targets(self.danger()).has(to)
    }

    /// Where the king might end by castling.
    #[inline(always)]
    fn castles(&self) -> Bitboard {
        let files = 1 << CASTLINGS[0].king_to | 1 << CASTLINGS[1].king_to;
        Castling::on_rank(files, self.us.rank(0))
    }

    /// FC-10: the squares on which our king would be in check.
    #[inline(always)]
    fn danger(&self) -> Bitboard {
        let (ground, them) = (self.ground, !self.us);
        // The king cannot hide in its own shadow.
        let occupied = ground.occupied() ^ self.king.bit();
        let mut danger = self.sky.stoop_threats(them)
            | pawn_attacks(them, ground.pieces(them, Role::Pawn))
            | attacks::king(ground.king(them));
        for from in ground.pieces(them, Role::Knight) {
            danger |= attacks::knight(from);
        }
        for from in ground.diagonal() & ground.side(them) {
            danger |= self.cpu.bishop(from, occupied);
        }
        for from in ground.orthogonal() & ground.side(them) {
            danger |= self.cpu.rook(from, occupied);
        }
        danger
    }
}
