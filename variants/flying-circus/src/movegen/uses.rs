//! Counting and listing the sets of legal moves.

use std::ops::ControlFlow::{Break, Continue};

use strata_sdk::geometry::bits::Cpu;

use super::Mover;
use crate::moves::{Kind, Move, MoveSet};
use crate::pieces::Role;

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

    /// The moves that take something or make a queen.
    #[inline(always)]
    pub(crate) fn each_capture(&self, mut each: impl FnMut(Move)) {
        let them = self.ground.side(!self.us);
        self.all_sets(
            #[inline(always)]
            |set| {
                let targets = match set.kind {
                    Kind::Piece { role: Role::Pawn, .. }
                    | Kind::Pawns { promotion: Some(Role::Queen), .. } => set.to,
                    Kind::Pawns { promotion: Some(_), .. } => return,
                    Kind::Flight { level, .. } => self.sky.layer(level).side(!self.us),
                    Kind::Piece { .. } | Kind::Pawns { .. } | Kind::Stoops { .. } => them,
                };
                for to in set.to & targets {
                    each(set.to(to));
                }
            },
        );
    }

    /// For the paths where speed is no matter.
    pub(crate) fn list(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.each_move(|legal| moves.push(legal));
        moves
    }

    #[inline(always)]
    pub(crate) fn can_move(&self) -> bool {
        let found = self.each_set(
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
