//! What one side's ground pieces attack, and how freely each moves.

use strata_sdk::geometry::bits::{Bitboard, Cpu, Square, attacks};

use super::terms::{self, Term};
use super::{Ledger, step};
use crate::pieces::{Role, Side};
use crate::rules::ground::{Ground, pawn_attacks, piece_attacks};

#[derive(Default)]
pub(super) struct Reach {
    by: [Bitboard; 6],
    pub(super) once: Bitboard,
    pub(super) twice: Bitboard,
    /// The squares around the enemy king.
    pub(super) front: Bitboard,
    /// For each piece that attacks those, three and the number that it attacks.
    pub(super) pressure: u32,
}

impl Reach {
    #[inline(always)]
    pub(super) fn survey(
        cpu: impl Cpu,
        ground: &Ground,
        us: Side,
        ledger: &mut impl Ledger,
    ) -> Self {
        let (pawns, enemy_king) = (ground.pieces(us, Role::Pawn), ground.king(!us));
        // A king at the edge has as many squares around it as one a step further in.
        let inward = Square::new(enemy_king.file().clamp(1, 6), enemy_king.rank().clamp(1, 6));
        let flanked =
            pawns.rotated(1) & !Bitboard::file(0) & pawns.rotated(-1) & !Bitboard::file(7);
        let mut reach = Self {
            by: [Bitboard::EMPTY; 6],
            once: Bitboard::EMPTY,
            twice: step(us, flanked),
            front: attacks::king(inward) | inward.bit(),
            pressure: 0,
        };
        reach.add(Role::Pawn, pawn_attacks(us, pawns));
        reach.add(Role::King, attacks::king(ground.king(us)));
        reach.officers(cpu, ground, (us, Role::Knight), terms::KNIGHT_REACH, ledger);
        reach.officers(cpu, ground, (us, Role::Bishop), terms::BISHOP_REACH, ledger);
        reach.officers(cpu, ground, (us, Role::Rook), terms::ROOK_REACH, ledger);
        reach.officers(cpu, ground, (us, Role::Queen), terms::QUEEN_REACH, ledger);
        reach
    }

    #[inline(always)]
    pub(super) fn by(&self, role: Role) -> Bitboard {
        self.by[role as usize]
    }

    #[inline(always)]
    fn officers(
        &mut self,
        cpu: impl Cpu,
        ground: &Ground,
        (us, role): (Side, Role),
        term: Term,
        ledger: &mut impl Ledger,
    ) {
        let safe = !(ground.pieces(us, Role::Pawn) & step(!us, ground.occupied())
            | ground.pieces(us, Role::King)
            | pawn_attacks(!us, ground.pieces(!us, Role::Pawn)));
        // A piece backs up one in front of it that moves the same way.
        let backed = ground.side(us)
            & match role {
                Role::Bishop => ground.diagonal(),
                Role::Rook => ground.orthogonal(),
                _ => Bitboard::EMPTY,
            };
        for square in ground.pieces(us, role) {
            let squares = piece_attacks(cpu, (us, role), square, ground.occupied() ^ backed);
            self.add(role, squares);
            let blows = (squares & self.front).len();
            self.pressure += blows + 3 * u32::from(blows > 0);
            ledger.note(term, (squares & safe).len() as usize);
        }
    }

    #[inline(always)]
    fn add(&mut self, role: Role, squares: Bitboard) {
        self.by[role as usize] |= squares;
        self.twice |= self.once & squares;
        self.once |= squares;
    }
}
