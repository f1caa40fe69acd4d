//! FC-1: the chess board, and what a move does to it.

use strata_sdk::geometry::bits::{Bitboard, Cpu, Square, attacks};

use crate::pieces::{Role, Side};
use crate::rules::moves::Move;

/// The ground pieces. Outside of parsing, each side has exactly one king.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Ground {
    roles: [Bitboard; 6],
    sides: [Bitboard; 2],
    /// The corners whose rooks may still castle.
    pub(crate) castling: Bitboard,
}

impl Ground {
    #[inline(always)]
    pub(crate) fn side(&self, side: Side) -> Bitboard {
        self.sides[side as usize]
    }

    #[inline(always)]
    pub(crate) fn role(&self, role: Role) -> Bitboard {
        self.roles[role as usize]
    }

    #[inline(always)]
    pub(crate) fn pieces(&self, side: Side, role: Role) -> Bitboard {
        self.side(side) & self.role(role)
    }

    #[inline(always)]
    pub(crate) fn occupied(&self) -> Bitboard {
        self.sides[0] | self.sides[1]
    }

    /// The pieces that slide along ranks and files.
    #[inline(always)]
    pub(crate) fn orthogonal(&self) -> Bitboard {
        self.role(Role::Rook) | self.role(Role::Queen)
    }

    /// The pieces that slide along diagonals.
    #[inline(always)]
    pub(crate) fn diagonal(&self) -> Bitboard {
        self.role(Role::Bishop) | self.role(Role::Queen)
    }

    #[inline(always)]
    pub(crate) fn king(&self, side: Side) -> Square {
        Square::from_index(self.pieces(side, Role::King).0.trailing_zeros() as usize)
    }

    /// The piece on an occupied square, found without a branch for the processor to guess.
    #[inline(always)]
    pub(crate) fn occupant(&self, square: Square) -> (Side, Role) {
        let [_, knights, bishops, rooks, queens, kings] = self.roles;
        let bit = |set: Bitboard| usize::from(set.has(square));
        let number =
            bit(knights | rooks | kings) + 2 * bit(bishops | rooks) + 4 * bit(queens | kings);
        (Side::BOTH[bit(self.side(Side::Black))], Role::ALL[number.min(Role::King as usize)])
    }

    #[inline(always)]
    pub(crate) fn role_at(&self, square: Square) -> Option<Role> {
        self.piece_at(square).map(|(_, role)| role)
    }

    #[inline(always)]
    pub(crate) fn piece_at(&self, square: Square) -> Option<(Side, Role)> {
        self.occupied().has(square).then(|| self.occupant(square))
    }

    /// The squares that do not hold the same in both.
    #[inline(always)]
    pub(crate) fn differences(&self, other: &Self) -> Bitboard {
        let pairs = self.roles.iter().zip(&other.roles).chain(self.sides.iter().zip(&other.sides));
        pairs.fold(Bitboard::EMPTY, |all, (&ours, &theirs)| all | ours ^ theirs)
    }

    /// The pieces of `side` that attack `square`, if only the `occupied` squares held pieces.
    #[inline(always)]
    pub(crate) fn attackers(
        &self,
        cpu: impl Cpu,
        side: Side,
        square: Square,
        occupied: Bitboard,
    ) -> Bitboard {
        let attackers = pawn_attacks(!side, square.bit()) & self.role(Role::Pawn)
            | attacks::knight(square) & self.role(Role::Knight)
            | attacks::king(square) & self.role(Role::King)
            | cpu.bishop(square, occupied) & self.diagonal()
            | cpu.rook(square, occupied) & self.orthogonal();
        attackers & self.side(side) & occupied
    }

    /// Puts a piece on an empty square, or lifts that same piece off it.
    #[inline(always)]
    pub(crate) fn toggle(&mut self, side: Side, role: Role, square: Square) {
        self.sides[side as usize] ^= square.bit();
        self.roles[role as usize] ^= square.bit();
    }

    /// Removes whatever stands on `square`.
    #[inline(always)]
    pub(crate) fn clear(&mut self, square: Square) {
        for set in self.roles.iter_mut().chain(&mut self.sides) {
            *set &= !square.bit();
        }
        // FC-11: a rook takes its castling right with it, to a stoop too.
        self.castling &= !square.bit();
    }

    /// Makes the ground's part of a legal move. Returns the square that a pawn skipped, if any.
    #[inline(always)]
    pub(crate) fn play(&mut self, side: Side, chosen: Move) -> Bitboard {
        let (role, from, to, promotion) = match chosen {
            Move::Ground { role, from, to, promotion } => (role, from, to, promotion),
            Move::Flight { .. } => return Bitboard::EMPTY,
            Move::Stoop { from } => {
                self.clear(from.square);
                return Bitboard::EMPTY;
            }
        };
        let captures = self.side(!side).has(to);
        if captures {
            self.clear(to);
        }
        self.toggle(side, role, from);
        self.toggle(side, promotion.unwrap_or(role), to);
        match role {
            Role::Pawn if from.index().abs_diff(to.index()) == 16 => {
                return from.bit().rotated(side.forward());
            }
            Role::Pawn if !captures && from.file() != to.file() => {
                self.toggle(!side, Role::Pawn, Square::new(to.file(), from.rank()));
            }
            Role::Rook => self.castling &= !from.bit(),
            Role::King => {
                self.castling &= !Bitboard::rank(side.rank(0));
                if let Some((corner, beside)) = chosen.castling_rook() {
                    self.toggle(side, Role::Rook, corner);
                    self.toggle(side, Role::Rook, beside);
                }
            }
            _ => {}
        }
        Bitboard::EMPTY
    }
}

/// The squares that these pawns of `side` attack.
#[inline(always)]
pub(crate) fn pawn_attacks(side: Side, pawns: Bitboard) -> Bitboard {
    let ahead = match side {
        Side::White => Bitboard(pawns.0 << 8),
        Side::Black => Bitboard(pawns.0 >> 8),
    };
    (ahead & !Bitboard::file(0)).rotated(-1) | (ahead & !Bitboard::file(7)).rotated(1)
}

/// The squares that a piece attacks.
#[inline(always)]
pub(crate) fn piece_attacks(
    cpu: impl Cpu,
    (side, role): (Side, Role),
    from: Square,
    occupied: Bitboard,
) -> Bitboard {
    match role {
        Role::Pawn => pawn_attacks(side, from.bit()),
        Role::Knight => attacks::knight(from),
        Role::Bishop => cpu.bishop(from, occupied),
        Role::Rook => cpu.rook(from, occupied),
        Role::Queen => cpu.bishop(from, occupied) | cpu.rook(from, occupied),
        Role::King => attacks::king(from),
    }
}
