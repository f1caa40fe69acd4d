//! Each piece by itself: where it stands and what it reaches.

use strata_sdk::geometry::bits::{Bitboard, Cpu, Square, attacks};

use super::terms::{self, Term};
use super::{Ledger, ahead, beside, step};
use crate::ground::{Ground, pawn_attacks, piece_attacks};
use crate::pieces::{Role, Side};

/// What one side attacks.
pub(super) struct Reach {
    by: [Bitboard; 6],
    pub(super) once: Bitboard,
    pub(super) twice: Bitboard,
    /// The squares around the enemy king.
    pub(super) front: Bitboard,
    /// How many pieces attack those.
    pub(super) assailants: u32,
    /// How many of those each attacks, added up.
    pub(super) blows: u32,
}

impl Reach {
    #[inline(always)]
    pub(super) fn by(&self, role: Role) -> Bitboard {
        self.by[role as usize]
    }

    #[inline(always)]
    fn add(&mut self, role: Role, squares: Bitboard) {
        self.by[role as usize] |= squares;
        self.twice |= self.once & squares;
        self.once |= squares;
    }
}

#[inline(always)]
pub(super) fn survey(cpu: impl Cpu, ground: &Ground, us: Side, ledger: &mut impl Ledger) -> Reach {
    let (pawns, enemy_king) = (ground.pieces(us, Role::Pawn), ground.king(!us));
    // A king at the edge has as many squares around it as one a step further in.
    let inward = Square::new(enemy_king.file().clamp(1, 6), enemy_king.rank().clamp(1, 6));
    let mut reach = Reach {
        by: [Bitboard::EMPTY; 6],
        once: Bitboard::EMPTY,
        twice: step(
            us,
            pawns.rotated(1) & !Bitboard::file(0) & pawns.rotated(-1) & !Bitboard::file(7),
        ),
        front: attacks::king(inward) | inward.bit(),
        assailants: 0,
        blows: 0,
    };
    reach.add(Role::Pawn, pawn_attacks(us, pawns));
    reach.add(Role::King, attacks::king(ground.king(us)));
    ledger.count(terms::MATERIAL, Role::Pawn as usize, pawns);
    for pawn in pawns {
        ledger.note(terms::PAWN_PLACE, place(us, pawn));
    }
    ledger.note(terms::KING_PLACE, place(us, ground.king(us)));

    let mut officers = Officers { cpu, ground, us, reach: &mut reach };
    officers.survey(Role::Knight, (terms::KNIGHT_PLACE, terms::KNIGHT_REACH), ledger);
    officers.survey(Role::Bishop, (terms::BISHOP_PLACE, terms::BISHOP_REACH), ledger);
    officers.survey(Role::Rook, (terms::ROOK_PLACE, terms::ROOK_REACH), ledger);
    officers.survey(Role::Queen, (terms::QUEEN_PLACE, terms::QUEEN_REACH), ledger);
    among_pawns(ground, us, ledger);
    reach
}

/// One side's knights, bishops, rooks and queens.
struct Officers<'a, C> {
    cpu: C,
    ground: &'a Ground,
    us: Side,
    reach: &'a mut Reach,
}

impl<C: Cpu> Officers<'_, C> {
    #[inline(always)]
    fn survey(&mut self, role: Role, (places, reaches): (Term, Term), ledger: &mut impl Ledger) {
        let (ground, us, index) = (self.ground, self.us, role as usize - 1);
        let pawns = ground.pieces(us, Role::Pawn);
        let safe = !(pawns & step(!us, ground.occupied())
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
            let squares = piece_attacks(self.cpu, (us, role), square, ground.occupied() ^ backed);
            self.reach.add(role, squares);
            let blows = (squares & self.reach.front).len();
            self.reach.assailants += u32::from(blows > 0);
            self.reach.blows += blows;
            ledger.note(terms::MATERIAL, role as usize);
            ledger.note(places, place(us, square));
            ledger.note(reaches, (squares & safe).len() as usize);
            ledger.enter(terms::MENACE.at(index), blows as i32);
            ledger.enter(terms::AMONG_PAWNS.at(index), pawns.len() as i32 - 4);
            let distance = |side| i32::from(square.distance(ground.king(side))) - 4;
            ledger.enter(terms::FROM_OWN_KING.at(index), distance(us));
            ledger.enter(terms::FROM_ENEMY_KING.at(index), distance(!us));
        }
    }
}

/// How well the pieces and the pawns suit each other.
#[inline(always)]
fn among_pawns(ground: &Ground, us: Side, ledger: &mut impl Ledger) {
    let [ours, knights, bishops] =
        [Role::Pawn, Role::Knight, Role::Bishop].map(|role| ground.pieces(us, role));
    let theirs = ground.pieces(!us, Role::Pawn);
    let ranks = |first, last| {
        (first..=last).fold(Bitboard::EMPTY, |all, rank| all | Bitboard::rank(us.rank(rank)))
    };
    let outposts = ranks(3, 5) & pawn_attacks(us, ours) & !beside(ahead(!us, theirs));
    ledger.count(terms::OUTPOST, 0, knights & outposts);
    ledger.count(terms::OUTPOST, 1, bishops & outposts);
    ledger.count(terms::BEHIND_PAWN, 0, (knights | bishops) & step(!us, ours | theirs));
    ledger.note_if(terms::BISHOP_PAIR, 0, bishops.several());
    for bishop in bishops {
        let colour = if Bitboard::DARK.has(bishop) { Bitboard::DARK } else { !Bitboard::DARK };
        ledger.count(terms::BAD_BISHOP, 0, ours & colour);
        ledger.count(terms::BAD_BISHOP, 1, ours & colour & step(!us, ground.occupied()));
    }
    for rook in ground.pieces(us, Role::Rook) {
        let file = Bitboard::file(rook.file());
        let open = usize::from((file & theirs).is_empty());
        ledger.note_if(terms::OPEN_FILE, open, (file & ours).is_empty());
    }
    let centre = !(Bitboard::file(0) | Bitboard::file(1) | Bitboard::file(6) | Bitboard::file(7));
    ledger.count(
        terms::SPACE,
        0,
        centre & ranks(1, 3) & ahead(!us, ours) & !pawn_attacks(!us, theirs),
    );
}

#[inline(always)]
fn place(us: Side, square: Square) -> u8 {
    4 * us.rank(square.rank()) + square.file().min(7 - square.file())
}
