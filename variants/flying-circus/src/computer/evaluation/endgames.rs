//! What counting cannot tell: leads that do not win, and how to finish those that do.

use strata_sdk::geometry::bits::{Bitboard, Square};

use crate::pieces::{Craft, Role, Side};
use crate::rules::endings::QUIET_PLIES;
use crate::rules::position::Position;

/// The [`chances`] of a lead that is worth all that it seems.
pub(crate) const FULL_CHANCES: i32 = 128;

/// How much of its lead the `leader` can hope to use.
#[inline(always)]
pub(crate) fn chances(position: &Position, leader: Side) -> i32 {
    // A lead fades as the draw for lack of progress nears, which makes the leader get on with it.
    let left = (2 * QUIET_PLIES - position.quiet_plies.min(QUIET_PLIES)) as i32;
    by_material(position, leader) * left / (2 * QUIET_PLIES) as i32
}

#[inline(always)]
fn by_material(position: &Position, leader: Side) -> i32 {
    let ground = &position.ground;
    if position.sky.fleet(leader, Craft::Bomber) > 0 {
        return FULL_CHANCES;
    }
    let force = |side| {
        let count = |role| ground.pieces(side, role).len() as i32;
        3 * (count(Role::Knight) + count(Role::Bishop))
            + 5 * count(Role::Rook)
            + 9 * count(Role::Queen)
    };
    let (ours, theirs, pawns) = (force(leader), force(!leader), ground.pieces(leader, Role::Pawn));
    let bishops = ground.role(Role::Bishop);
    let opposite = (bishops & Bitboard::DARK).len() == 1
        && (bishops & !Bitboard::DARK).len() == 1
        && (bishops & ground.side(leader)).len() == 1;
    match pawns.len() as i32 {
        0 if ours < 5 || ours == 6 && ground.pieces(leader, Role::Knight).several() => 4,
        0 if ours - theirs <= 3 => 20,
        _ if ours <= 3 && holds_the_corner(position, leader) => 8,
        pawns if opposite && ours == 3 && theirs == 3 => (32 + 10 * pawns).min(FULL_CHANCES),
        pawns if ours - theirs <= 3 && ours > 0 => (70 + 16 * pawns).min(FULL_CHANCES),
        _ => FULL_CHANCES,
    }
}

/// Whether the leader has only rook's pawns, whose last square the enemy king cannot be driven from.
#[inline(always)]
fn holds_the_corner(position: &Position, leader: Side) -> bool {
    let ground = &position.ground;
    let pieces = ground.side(leader) & !ground.role(Role::Pawn) & !ground.role(Role::King);
    [0, 7].into_iter().any(|file| {
        let corner = Square::new(file, leader.rank(7));
        let other_colour =
            if Bitboard::DARK.has(corner) { !Bitboard::DARK } else { Bitboard::DARK };
        (ground.pieces(leader, Role::Pawn) & !Bitboard::file(file)).is_empty()
            && (pieces & !(ground.role(Role::Bishop) & other_colour)).is_empty()
            && ground.king(!leader).distance(corner) <= 1
    })
}

/// What stands in for the network's judgement once a bare king faces enough to mate it. Self-play
/// resigns before then, so the network knows nothing of such positions and would only blur the way.
#[inline(always)]
pub(crate) fn rout(position: &Position) -> Option<i32> {
    const ROUT: i32 = 600;
    let ground = &position.ground;
    let loser = Side::BOTH.into_iter().find(|&side| !ground.side(side).several())?;
    let can_mate = ground.orthogonal().any()
        || ground.diagonal().any() && (ground.diagonal() | ground.role(Role::Knight)).several();
    (can_mate && position.sky.fleet(loser, Craft::Bomber) == 0)
        .then_some(if loser == position.turn { -ROUT } else { ROUT })
}

/// What the `leader` gains by driving a king with no pawns and little else to where it can be mated.
#[inline(always)]
pub(super) fn cornering(position: &Position, leader: Side) -> i32 {
    let ground = &position.ground;
    if ground.side(!leader).len() > 2
        || ground.role(Role::Pawn).any() && ground.side(!leader).several()
    {
        return 0;
    }
    let (king, prey) = (ground.king(leader), ground.king(!leader));
    let outward = |line: u8| i32::from(line.max(7 - line)) - 4;
    let apart = king.file().abs_diff(prey.file()) + king.rank().abs_diff(prey.rank());
    let mut score =
        28 * (outward(prey.file()) + outward(prey.rank())) + 14 * (14 - i32::from(apart));
    // A bishop and knight mate only in a corner of the bishop's colour.
    let bishops = ground.pieces(leader, Role::Bishop);
    if ground.side(leader).len() == 3 && ground.pieces(leader, Role::Knight).any() && bishops.any()
    {
        let file = if (bishops & Bitboard::DARK).any() { 7 - prey.file() } else { prey.file() };
        score += 70 * i32::from(file.abs_diff(prey.rank()));
    }
    score
}
