//! Counting and listing the sets of legal moves.

use std::ops::ControlFlow::{Break, Continue};

use strata_sdk::geometry::bits::{Bitboard, Cpu};

use super::{Mover, Pressure};
use crate::pieces::Role;
use crate::rules::moves::{Kind, Move, MoveSet};

impl<C: Cpu> Mover<'_, C> {
    #[inline(always)]
    fn all_sets(&self, mut each: impl FnMut(MoveSet)) {
        let _ = self.each_set(
            #[inline(always)]
            |set| {
                each(set);
                Continue(())
            },
        );
    }

    #[inline(always)]
    pub(crate) fn each_move(&self, mut each: impl FnMut(Move)) {
        self.all_sets(
            #[inline(always)]
            |set| {
                for to in set.to {
                    each(set.to(to));
                }
            },
        );
    }

    /// The moves that take something or make a queen. Making a lesser piece is never one of them.
    #[inline(always)]
    pub(crate) fn each_capture(&self, mut each: impl FnMut(Move)) {
        Self { wanted: self.ground.side(!self.us), ..*self }.all_sets(
            #[inline(always)]
            |set| {
                for to in self.captures_of(set) {
                    each(set.to(to));
                }
            },
        );
    }

    /// The moves that [`Self::each_capture`] leaves out.
    #[inline(always)]
    pub(crate) fn each_quiet_move(&self, mut each: impl FnMut(Move)) {
        self.all_sets(
            #[inline(always)]
            |set| {
                for to in set.to ^ self.captures_of(set) {
                    each(set.to(to));
                }
            },
        );
    }

    #[inline(always)]
    fn captures_of(&self, set: MoveSet) -> Bitboard {
        set.to
            & match set.kind {
                Kind::Piece { role: Role::Pawn, .. }
                | Kind::Pawns { promotion: Some(Role::Queen), .. } => Bitboard::FULL,
                Kind::Pawns { promotion: Some(_), .. } => Bitboard::EMPTY,
                Kind::Flight { level, .. } => self.sky.layer(level).side(!self.us),
                Kind::Piece { .. } | Kind::Pawns { .. } | Kind::Stoops { .. } => {
                    self.ground.side(!self.us)
                }
            }
    }

    /// Whether `chosen` is legal.
    #[inline(always)]
    pub(crate) fn allows(&self, chosen: Move) -> bool {
        let to = match chosen {
            Move::Ground { role, from, .. } if !self.ground.pieces(self.us, role).has(from) => {
                return false;
            }
            Move::Ground { role, from, to, promotion: None }
                if role != Role::Pawn && chosen.castling_rook().is_none() =>
            {
                return self.allows_piece(role, from, to);
            }
            Move::Ground { to, .. } => to,
            Move::Flight { to: cell, .. } | Move::Stoop { from: cell } => cell.square,
        };
        let found = Self { wanted: to.bit(), ..*self }.each_set(
            #[inline(always)]
            |set| if set.to.has(to) && set.to(to) == chosen { Break(()) } else { Continue(()) },
        );
        found.is_break()
    }

    /// For the paths where speed is no matter.
    #[cfg(any(test, feature = "tuning"))]
    pub(crate) fn list(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.each_move(|legal| moves.push(legal));
        moves
    }

    #[inline(always)]
    pub(crate) fn can_move(&self) -> bool {
        self.can_move_under(self.pressure())
    }

    /// Whether a step of a pawn or an aircraft is legal at a glance, as one nearly always is.
    #[inline(always)]
    pub(crate) fn can_plainly_move(&self, pressure: Pressure) -> bool {
        let (ground, sky, us) = (self.ground, self.sky, self.us);
        let pawns = ground.pieces(us, Role::Pawn) & !pressure.pinned;
        let layer = sky.layer(sky.levels_flown(us).next().unwrap_or(0));
        // FC-10: an aircraft over the king may be its shield.
        let aircraft = layer.side(us) & !self.king.bit();
        let steps = pawns.rotated(us.forward()) & !ground.occupied()
            | Bitboard(aircraft.0 << 8 | aircraft.0 >> 8) & !layer.occupied();
        steps.any() && pressure.checkers.is_empty() && !self.under_bomber()
    }

    #[inline(always)]
    pub(crate) fn can_move_under(&self, pressure: Pressure) -> bool {
        let found = self.each_set_under(
            pressure,
            #[inline(always)]
            |set| if set.to.any() { Break(()) } else { Continue(()) },
        );
        found.is_break()
    }

    #[inline(always)]
    pub(crate) fn count(&self) -> u32 {
        let mut count = 0;
        self.all_sets(
            #[inline(always)]
            |set| count += set.to.len(),
        );
        count
    }
}
