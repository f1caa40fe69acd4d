//! The pawns: their structure, and those that nothing but pieces can stop.

use strata_sdk::geometry::bits::{Bitboard, Square};

use super::{Army, Ledger, ahead, beside, step, terms};
use crate::pieces::{Craft, Role};

impl Army<'_> {
    #[inline(always)]
    pub(super) fn pawns(self, ledger: &mut impl Ledger) {
        let (ground, us) = (&self.position.ground, self.us);
        let (ours, theirs) = (ground.pieces(us, Role::Pawn), ground.pieces(!us, Role::Pawn));
        let (in_front, behind, closed) = (ahead(us, ours), ahead(!us, ours), ahead(!us, theirs));
        let isolated = ours & !beside(ours | in_front | behind);
        let held = step(!us, theirs | self.theirs.by(Role::Pawn));
        let backward = ours & held & !beside(ours | in_front) & !isolated;
        ledger.count(terms::DOUBLED, 0, ours & in_front);
        for (index, files) in [closed, !closed].into_iter().enumerate() {
            ledger.count(terms::ISOLATED, index, isolated & files);
            ledger.count(terms::BACKWARD, index, backward & files);
        }
        for pawn in ours & self.ours.by(Role::Pawn) {
            ledger.note(terms::GUARDED_PAWN, us.rank(pawn.rank()));
        }
        for pawn in ours & beside(ours) {
            ledger.note(terms::ABREAST, us.rank(pawn.rank()));
        }
        for pawn in ours & !closed & !behind {
            let way = ahead(us, pawn.bit());
            let sentries = beside(way) & theirs;
            if sentries.is_empty() {
                self.passed(pawn, way, ledger);
            } else if (beside(Bitboard::file(pawn.file()) & !way) & ours).len() >= sentries.len() {
                ledger.note(terms::CANDIDATE, us.rank(pawn.rank()));
            }
        }
    }

    #[inline(always)]
    fn passed(self, pawn: Square, way: Bitboard, ledger: &mut impl Ledger) {
        let (ground, us) = (&self.position.ground, self.us);
        let rank = us.rank(pawn.rank());
        let (next, row) = (Square::new(pawn.file(), us.rank(rank + 1)), usize::from(rank));
        let hindered = ground.occupied() | self.theirs.once;
        ledger.note(terms::PASSED, rank);
        ledger.note_if(terms::PASSED_BLOCKED, row, ground.side(!us).has(next));
        ledger.note_if(terms::PASSED_FREE, row, !hindered.has(next));
        ledger.note_if(terms::PASSED_CLEAR, row, (hindered & way).is_empty());
        let distance = |side| i32::from(ground.king(side).distance(next).min(5)) - 3;
        ledger.enter(terms::PASSED_ESCORT.at(row), distance(us));
        ledger.enter(terms::PASSED_PURSUIT.at(row), distance(!us));
        let backed = (ahead(!us, pawn.bit()) & ground.pieces(us, Role::Rook)).any();
        ledger.note_if(terms::ROOK_BEHIND_PASSED, 0, backed);

        if !(ground.side(!us) & !ground.role(Role::Pawn)).several() {
            let goal = Square::new(pawn.file(), us.rank(7));
            let steps = (7 - rank).min(5) + u8::from(self.position.turn != us);
            let unbombed = self.position.sky.fleet(!us, Craft::Bomber) == 0;
            ledger.note_if(
                terms::UNSTOPPABLE,
                0,
                unbombed && ground.king(!us).distance(goal) > steps,
            );
        }
    }
}
