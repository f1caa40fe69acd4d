//! What one side threatens on the ground: to take a piece, to make a queen, and to attack the king.

use strata_sdk::geometry::bits::{Bitboard, Cpu, attacks};

use super::{Army, Ledger, step, terms};
use crate::pieces::{Role, Side};
use crate::rules::ground::pawn_attacks;

impl Army<'_> {
    #[inline(always)]
    pub(super) fn captures(self, ledger: &mut impl Ledger) {
        let Self { us, ours, theirs, .. } = self;
        let ground = &self.position.ground;
        let prey = ground.side(!us) & !ground.role(Role::King);
        let (pawns, pieces) = (prey & ground.role(Role::Pawn), prey & !ground.role(Role::Pawn));
        let firm = theirs.by(Role::Pawn) | theirs.twice & !ours.twice;
        let (minors, hanging) =
            (ours.by(Role::Knight) | ours.by(Role::Bishop), ours.once & !theirs.once);
        let outranked =
            minors & ground.orthogonal() | ours.by(Role::Rook) & ground.role(Role::Queen);
        let half = self.half(terms::THREAT);
        let harried = [
            pieces & (ours.by(Role::Pawn) | outranked),
            pieces & minors & !ground.orthogonal(),
            pieces & hanging,
            pawns & hanging,
            pieces & ours.once & !firm,
            pawns & ours.once & !firm,
        ];
        for (index, squares) in harried.into_iter().enumerate() {
            ledger.count(terms::THREAT, half + index, squares);
        }
        ledger.note_if(terms::FORK, half / 6, (harried[0] | harried[2]).several());

        let empty = !ground.occupied();
        let stepped = step(us, ground.pieces(us, Role::Pawn)) & empty;
        let leapt = step(us, stepped & Bitboard::rank(us.rank(2))) & empty;
        let safe = (stepped | leapt) & !theirs.by(Role::Pawn) & (ours.once | !theirs.once);
        ledger.count(terms::PAWN_STEP_THREAT, 0, pawn_attacks(us, safe) & pieces);
        ledger.count(terms::CONTESTED, 0, ours.once & theirs.once & !firm);
    }

    #[inline(always)]
    pub(super) fn passed_pawns(self, ledger: &mut impl Ledger) {
        let (ground, us) = (&self.position.ground, self.us);
        let barred = ground.pieces(!us, Role::Pawn) | self.theirs.by(Role::Pawn);
        let hindered = ground.occupied() | self.theirs.once;
        let (stopped, delayed) = (step(!us, hindered), behind(us, hindered));
        for pawn in ground.pieces(us, Role::Pawn) & !behind(us, barred) {
            let freedom = 2 - u8::from(stopped.has(pawn)) - u8::from(delayed.has(pawn));
            ledger.note(terms::PASSED, 8 * freedom + us.rank(pawn.rank()));
        }
    }

    #[inline(always)]
    pub(super) fn assault(self, cpu: impl Cpu, ledger: &mut impl Ledger) {
        let Self { us, ours, theirs, .. } = self;
        let (ground, king) = (&self.position.ground, self.position.ground.king(!us));
        let thinly_held = !theirs.once | theirs.by(Role::King) | theirs.by(Role::Queen);
        let weak = ours.once & !theirs.twice & thinly_held;
        let safe = !theirs.once | weak & ours.twice;
        let (straight, slanting) =
            (cpu.rook(king, ground.occupied()), cpu.bishop(king, ground.occupied()));
        let (mut safe_checks, mut risky) = (0, Bitboard::EMPTY);
        for (role, lines) in [
            (Role::Knight, attacks::knight(king)),
            (Role::Bishop, slanting),
            (Role::Rook, straight),
            (Role::Queen, straight | slanting),
        ] {
            let checks = lines & ours.by(role) & !ground.side(us);
            let index = self.half(terms::SAFE_CHECK) + role as usize - 1;
            ledger.note_if(terms::SAFE_CHECK, index, (checks & safe).any());
            safe_checks += u32::from((checks & safe).any());
            risky |= checks & !safe;
        }
        // The parts of an attack are worth more together than apart.
        let weight = ours.pressure + 2 * (weak & ours.front).len() + 4 * safe_checks + risky.len();
        let row = terms::ASSAULT.len / 2;
        let with_queen = usize::from(ground.pieces(us, Role::Queen).any());
        ledger.note(terms::ASSAULT, row * with_queen + (weight as usize / 3).min(row - 1));
    }
}

/// The squares from which a pawn of `side` would come to one of `squares`, sooner or later.
#[inline(always)]
fn behind(side: Side, squares: Bitboard) -> Bitboard {
    let upright = |bits: u64| if side == Side::White { bits } else { bits.swap_bytes() };
    let filled =
        [8, 16, 32].into_iter().fold(upright(squares.0) >> 8, |bits, by| bits | bits >> by);
    Bitboard(upright(filled))
}
