//! The ground and the sky together, with the side to move.

use strata_sdk::geometry::bits::{Bitboard, Cpu, Square};

use crate::pieces::{Role, Side};
use crate::rules::ground::Ground;
use crate::rules::hashing::mix;
use crate::rules::movegen::Mover;
use crate::rules::moves::Move;
use crate::rules::sky::Sky;

/// All that decides the legal moves, and the two counters of a FEN. A method that takes a [`Cpu`] is for the
/// orthodox armies only; [`super::armies`] has those for any.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Position {
    pub(crate) ground: Ground,
    pub(crate) sky: Sky,
    /// FC-16: the pieces that are of the other side's army.
    pub(crate) borrowed: Bitboard,
    pub(crate) turn: Side,
    /// The square that a pawn has just skipped, but only if it can legally be taken there (FC-14).
    pub(crate) en_passant: Bitboard,
    /// Plies since the last pawn move or capture.
    pub(crate) quiet_plies: u32,
    pub(crate) move_number: u32,
}

impl Position {
    #[inline(always)]
    pub(crate) fn mover<C: Cpu>(&self, cpu: C) -> Mover<'_, C> {
        Mover::new(cpu, &self.ground, &self.sky, self.turn, self.en_passant)
    }

    /// FC-10: whether a ground piece attacks the king of `side`, or a bomber could stoop on it.
    #[inline(always)]
    pub(crate) fn is_checked(&self, cpu: impl Cpu, side: Side) -> bool {
        let king = self.ground.king(side);
        let attackers = self.ground.attackers(cpu, !side, king, self.ground.occupied());
        (attackers | self.sky.stoop_threats(!side) & king.bit()).any()
    }

    /// Where the ground piece stands that a legal move takes, if it takes one.
    #[inline(always)]
    pub(crate) fn ground_victim(&self, chosen: Move) -> Option<Square> {
        match chosen {
            Move::Ground { role: Role::Pawn, from, to, .. } if self.en_passant.has(to) => {
                Some(Square::new(to.file(), from.rank()))
            }
            Move::Ground { to, .. } => self.ground.occupied().has(to).then_some(to),
            Move::Flight { .. } => None,
            Move::Stoop { from } => Some(from.square),
        }
    }

    /// Makes a legal move.
    #[inline(always)]
    pub(crate) fn play(&mut self, cpu: impl Cpu, chosen: Move) {
        self.shift(chosen);
        if self.en_passant.any() && self.mover(cpu).en_passant_captors().is_empty() {
            self.en_passant = Bitboard::EMPTY;
        }
    }

    /// The part of a move that is the same for all armies.
    #[inline(always)]
    pub(super) fn shift(&mut self, chosen: Move) {
        let progress = match chosen {
            Move::Ground { role, to, .. } => (role == Role::Pawn) | self.ground.occupied().has(to),
            Move::Flight { to, .. } => self.sky.layer(to.level).occupied().has(to.square),
            Move::Stoop { .. } => true,
        };
        self.quiet_plies = if progress { 0 } else { self.quiet_plies.saturating_add(1) };
        self.move_number = self.move_number.saturating_add(self.turn as u32);
        // FC-12: whatever the move, the old right lapses.
        self.en_passant = self.ground.play(self.turn, chosen);
        self.sky.play(self.turn, chosen);
        self.turn = !self.turn;
    }

    /// The position after a legal move.
    #[inline(always)]
    pub(crate) fn after(mut self, cpu: impl Cpu, chosen: Move) -> Self {
        self.play(cpu, chosen);
        self
    }

    /// A hash of all that FC-14 compares: everything but the counters.
    #[inline(always)]
    pub(crate) fn key(&self) -> u64 {
        let role = |role| self.ground.role(role).0;
        // No corner is ever an en passant square, and `b1` is neither, so the three fit one word.
        let rights = self.ground.castling.0 | self.en_passant.0 | (self.turn as u64) << 1;
        self.sky.key()
            ^ self.borrowed.0.wrapping_mul(0x9E37_79B9_7F4A_7C15)
            ^ mix(1, role(Role::Pawn), role(Role::Knight))
            ^ mix(2, role(Role::Bishop), role(Role::Rook))
            ^ mix(3, role(Role::Queen), role(Role::King))
            ^ mix(4, self.ground.side(Side::White).0, rights)
    }
}
