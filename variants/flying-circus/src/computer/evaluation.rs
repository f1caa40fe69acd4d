//! How good a quiet position is: the ground here, and the sky in [`super::air_power`].

use strata_sdk::geometry::bits::{Bitboard, Cpu, Square, attacks};

use super::air_power;
use super::score::Score;
use crate::endings::QUIET_PLIES;
use crate::ground::{Ground, pawn_attacks, piece_attacks};
use crate::pieces::{Role, Side};
use crate::position::Position;

/// What the evaluation knows of a knight, bishop, rook or queen.
struct Piece {
    role: Role,
    material: Score,
    /// For each step nearer to the centre.
    central: Score,
    /// For each safe square that it reaches, beyond `usual_reach`.
    mobility: Score,
    usual_reach: i32,
    /// For each square beside the enemy king that it attacks.
    menace: i32,
}

#[rustfmt::skip]
const PIECES: [Piece; 4] = [
    Piece { role: Role::Knight, material: Score(320, 310), central: Score(8, 7), mobility: Score(5, 5), usual_reach: 4, menace: 3 },
    Piece { role: Role::Bishop, material: Score(330, 325), central: Score(3, 3), mobility: Score(5, 5), usual_reach: 6, menace: 2 },
    Piece { role: Role::Rook, material: Score(470, 550), central: Score(1, 0), mobility: Score(3, 5), usual_reach: 6, menace: 3 },
    Piece { role: Role::Queen, material: Score(970, 1010), central: Score(0, 6), mobility: Score(1, 4), usual_reach: 12, menace: 4 },
];

const PAWN: Score = Score(85, 110);
/// For each rank that a pawn on the `d` or `e` file has advanced, up to two.
const CENTRE_PAWN: Score = Score(14, 0);
const DOUBLED_PAWN: Score = Score(-10, -20);
const ISOLATED_PAWN: Score = Score(-12, -12);
const GUARDED_PAWN: Score = Score(6, 6);
/// By the pawn's own rank.
const PASSED_PAWN: [i32; 8] = [0, 8, 12, 25, 48, 85, 135, 0];
const BISHOP_PAIR: Score = Score(28, 48);
const UNDEVELOPED: Score = Score(-14, 0);
/// Once if the rook's file has no pawn of its own side, and twice if it has none at all.
const OPEN_FILE: Score = Score(16, 5);
const HARRIED_BY_PAWN: Score = Score(-40, -30);
/// By the king's file, while it is on its first rank.
const KING_AT_HOME: [i32; 8] = [15, 30, 20, -10, -5, -5, 30, 20];
const SHELTER: Score = Score(14, 0);
const CENTRAL_KING: Score = Score(0, 11);
const TEMPO: i32 = 12;

/// In hundredths of a pawn, for the side to move.
#[inline(always)]
pub(super) fn evaluate(cpu: impl Cpu, position: &Position) -> i32 {
    let (ground, us) = (&position.ground, position.turn);
    let score = standing(cpu, position, us) - standing(cpu, position, !us);
    let count = |role| ground.role(role).len() as i32;
    let material =
        count(Role::Knight) + count(Role::Bishop) + 2 * count(Role::Rook) + 4 * count(Role::Queen);
    let lead = score.at(material) + TEMPO;
    // A lead fades as the draw for lack of progress nears, which makes the leader get on with it.
    let left = 2 * QUIET_PLIES - position.quiet_plies.min(QUIET_PLIES);
    lead * left as i32 / (2 * QUIET_PLIES) as i32
}

#[inline(always)]
fn standing(cpu: impl Cpu, position: &Position, us: Side) -> Score {
    let ground = &position.ground;
    pawns(ground, us)
        + pieces(cpu, ground, us)
        + king(ground, us)
        + air_power::of(cpu, position, us)
}

#[inline(always)]
fn pawns(ground: &Ground, us: Side) -> Score {
    let (ours, theirs) = (ground.pieces(us, Role::Pawn), ground.pieces(!us, Role::Pawn));
    let stopped = ahead(!us, theirs) | pawn_attacks(!us, theirs | ahead(!us, theirs));
    let files = ours | ahead(us, ours) | ahead(!us, ours);
    let neighboured = pawn_attacks(us, files);
    let centre = ours & (Bitboard::file(3) | Bitboard::file(4)) & !Bitboard::rank(us.rank(1));
    let mut score = PAWN * ours.len() as i32
        + CENTRE_PAWN * (centre.len() + (centre & !Bitboard::rank(us.rank(2))).len()) as i32
        + DOUBLED_PAWN * (ours & ahead(us, ours)).len() as i32
        + ISOLATED_PAWN * (ours & !neighboured).len() as i32
        + GUARDED_PAWN * (ours & pawn_attacks(us, ours)).len() as i32;
    for pawn in ours & !stopped & !ahead(!us, ours) {
        let bonus = PASSED_PAWN[usize::from(us.rank(pawn.rank()))];
        let distance = |side| i32::from(ground.king(side).distance(pawn));
        score += Score(bonus / 2, bonus + bonus * (2 * distance(!us) - distance(us)) / 16);
    }
    score
}

#[inline(always)]
fn pieces(cpu: impl Cpu, ground: &Ground, us: Side) -> Score {
    let harried = pawn_attacks(!us, ground.pieces(!us, Role::Pawn));
    let safe = !(ground.side(us) | harried);
    let around_king = attacks::king(ground.king(!us));
    let (mut score, mut menace, mut attackers) = (Score::default(), 0, 0);
    for piece in &PIECES {
        for square in ground.pieces(us, piece.role) {
            let reach = piece_attacks(cpu, (us, piece.role), square, ground.occupied());
            score += piece.material
                + piece.central * (centrality(square) - 3)
                + piece.mobility * ((reach & safe).len() as i32 - piece.usual_reach);
            menace += piece.menace * (reach & around_king).len() as i32;
            attackers += i32::from((reach & around_king).any());
        }
    }
    for rook in ground.pieces(us, Role::Rook) {
        let pawns = ground.role(Role::Pawn) & Bitboard::file(rook.file());
        score += OPEN_FILE
            * (i32::from(pawns.is_empty()) + i32::from((pawns & ground.side(us)).is_empty()));
    }
    let minors = ground.side(us) & (ground.role(Role::Knight) | ground.role(Role::Bishop));
    score
        + BISHOP_PAIR * i32::from(ground.pieces(us, Role::Bishop).several())
        + UNDEVELOPED * (minors & Bitboard::rank(us.rank(0))).len() as i32
        + HARRIED_BY_PAWN * (harried & ground.side(us) & !ground.role(Role::Pawn)).len() as i32
        + Score((menace * attackers * 2).min(400), menace)
}

#[inline(always)]
fn king(ground: &Ground, us: Side) -> Score {
    let (king, other) = (ground.king(us), ground.king(!us));
    let in_front = attacks::king(king) & !Bitboard::rank(king.rank());
    let shelter = (in_front | in_front.rotated(us.forward())) & ground.pieces(us, Role::Pawn);
    let home = KING_AT_HOME[usize::from(king.file())] - 22 * i32::from(us.rank(king.rank()).min(4));
    let mut score =
        Score(home, 0) + SHELTER * shelter.len().min(3) as i32 + CENTRAL_KING * centrality(king);
    // A bare king is mated at the edge, with our own close by.
    if !ground.side(!us).several() {
        score += Score::flat(12 * (6 - centrality(other)) - 10 * i32::from(king.distance(other)));
    }
    score
}

/// From 0 in a corner to 6 on the four middle squares.
#[inline(always)]
fn centrality(square: Square) -> i32 {
    let inward = |line: u8| line.min(7 - line);
    (inward(square.file()) + inward(square.rank())).into()
}

/// The squares in front of `pawns` of `side`, to the end of their files.
#[inline(always)]
fn ahead(side: Side, pawns: Bitboard) -> Bitboard {
    let shift = |bits: u64, by: u32| if side == Side::White { bits << by } else { bits >> by };
    Bitboard([8, 16, 32].into_iter().fold(shift(pawns.0, 8), |bits, by| bits | shift(bits, by)))
}
