//! What one side's ground pieces threaten to take.

use strata_sdk::geometry::bits::Bitboard;

use super::{Army, Ledger, step, terms};
use crate::ground::pawn_attacks;
use crate::pieces::Role;

impl Army<'_> {
    #[inline(always)]
    pub(super) fn threats(self, ledger: &mut impl Ledger) {
        let Self { us, ours, theirs, .. } = self;
        let ground = &self.position.ground;
        let prey = ground.side(!us) & !ground.role(Role::King);
        let firm = theirs.by(Role::Pawn) | theirs.twice & !ours.twice;
        let minors = ours.by(Role::Knight) | ours.by(Role::Bishop);
        for (term, squares) in [
            (terms::HARRIED_BY_PAWN, ours.by(Role::Pawn)),
            (terms::HARRIED_BY_MINOR, minors & !(firm & ground.role(Role::Pawn))),
            (terms::HARRIED_BY_ROOK, ours.by(Role::Rook) & (!firm | ground.role(Role::Queen))),
            (terms::HANGING, ours.once & !theirs.once),
        ] {
            for square in squares & prey {
                let role = ground.role_at(square).map_or(0, |role| role as usize);
                ledger.note(term, self.half(term) + role);
            }
        }

        let empty = !ground.occupied();
        let stepped = step(us, ground.pieces(us, Role::Pawn)) & empty;
        let leapt = step(us, stepped & Bitboard::rank(us.rank(2))) & empty;
        let safe = (stepped | leapt) & !theirs.by(Role::Pawn) & (ours.once | !theirs.once);
        let pieces = ground.side(!us) & !ground.role(Role::Pawn);
        ledger.count(terms::PAWN_STEP_THREAT, 0, pawn_attacks(us, safe) & pieces);
        ledger.count(terms::CONTESTED, 0, ours.once & theirs.once & !firm);
    }
}
