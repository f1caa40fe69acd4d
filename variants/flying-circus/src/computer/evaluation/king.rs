//! How well a side's king is sheltered, and how hard it presses the other.

use strata_sdk::geometry::bits::{Bitboard, Cpu, Square, attacks};

use super::{Army, Ledger, ahead, terms};
use crate::pieces::{Role, Side};

impl Army<'_> {
    #[inline(always)]
    pub(super) fn shelter(self, cpu: impl Cpu, ledger: &mut impl Ledger) {
        let (ground, us) = (&self.position.ground, self.us);
        let king = ground.king(us);
        let level = Bitboard::rank(king.rank());
        let pawns = ground.role(Role::Pawn) & (level | ahead(us, level));
        let middle = king.file().clamp(1, 6);
        for file in middle - 1..=middle + 1 {
            let nearest = |side| hindmost(us, pawns & ground.side(side) & Bitboard::file(file));
            let (shield, stormer) = (nearest(us), nearest(!us));
            ledger.note(terms::SHELTER, 7 * u8::from(file != king.file()) + shield);
            ledger.note(terms::STORM, 7 * u8::from(shield > 0 && shield + 1 == stormer) + stormer);
        }
        ledger.note_if(terms::CASTLING_RIGHT, 0, (ground.castling & ground.side(us)).any());
        let walls = ground.side(us) | ground.role(Role::Pawn);
        ledger.count(
            terms::OPEN_LINES,
            0,
            (cpu.rook(king, walls) | cpu.bishop(king, walls)) & !walls,
        );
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
        ledger.count(terms::RISKY_CHECK, 0, risky);
        let weak = (weak & ours.front).len();
        ledger.note(terms::WEAK_SQUARES, weak as usize);

        // The parts of an attack are worth more together than apart.
        let guards = u32::from((theirs.by(Role::Knight) & attacks::king(king)).any());
        let weight = (3 * ours.assailants + ours.blows + 2 * weak + 4 * safe_checks + risky.len())
            .saturating_sub(2 * guards);
        let row = terms::ASSAULT.len / 2;
        let with_queen = usize::from(ground.pieces(us, Role::Queen).any());
        ledger.note(terms::ASSAULT, row * with_queen + (weight as usize / 3).min(row - 1));
    }
}

/// The rank of the pawn nearest to the edge of `side`, counted from there; 0 if there is none.
#[inline(always)]
fn hindmost(side: Side, pawns: Bitboard) -> u8 {
    let upright = if side == Side::White { pawns } else { Bitboard(pawns.0.swap_bytes()) };
    upright.first().map_or(0, Square::rank)
}
