//! Objections to a move on the ground.

use strata_sdk::geometry::bits::{Bitboard, Square, attacks};

use super::{Objection, hindered, impossible};
use crate::armies::{Army, BOARD, Kind, Man};
use crate::pieces::{Craft, Role};
use crate::rules::air_cell::AirCell;
use crate::rules::ground::pawn_attacks;
use crate::rules::movegen::Castling;
use crate::rules::moves::{Action, Move};
use crate::rules::position::Position;

/// The move, if only the safety of its king is left to ask about.
pub(super) fn judge(
    position: &Position,
    from: Square,
    to: Square,
    promotion: Option<Man>,
) -> Result<Action, Objection> {
    let (ground, us) = (&position.ground, position.turn);
    let kind @ Kind { role, .. } = match position.man_at(from) {
        Some((side, man)) if side == us => position.kind(us, man),
        Some((side, man)) => {
            return impossible(
                "FC-1",
                format!("the {} on {from} is {side}'s", position.kind(side, man)),
            );
        }
        None => return impossible("FC-1", format!("there is no piece on {from}")),
    };
    let castling = position.castlings(us).into_iter().find(|castling| {
        (role, from, to)
            == (Role::King, Square::new(4, us.rank(0)), Square::new(castling.king_to, us.rank(0)))
    });
    if let Some(castling) = castling {
        judge_castling(position, castling)?;
    } else if role == Role::Pawn {
        judge_pawn(position, from, to)?;
    } else {
        judge_officer(position, kind, from, to)?;
    }
    clear(position, to.bit() & ground.side(us))?;

    match (role == Role::Pawn && to.rank() == us.rank(7), promotion) {
        (false, None) => {}
        (true, Some(man)) if position.promotions().any(|allowed| allowed == man) => {}
        (false, Some(_)) => return hindered("FC-1", "only a pawn on the last rank promotes"),
        (true, _) => {
            let mut kinds: Vec<_> =
                position.promotions().map(|man| position.kind(us, man).to_string()).collect();
            let last = kinds.pop().unwrap_or_default();
            let cause =
                format!("the pawn must become a {} or {last}: `{from}{to}q`", kinds.join(", "));
            return hindered("FC-1", cause);
        }
    }
    let chosen = Move::Ground { role, from, to, promotion: promotion.map(|man| man.role) };
    Ok(Action { chosen, borrows: promotion.is_some_and(|man| man.is_borrowed) })
}

fn judge_officer(
    position: &Position,
    kind: Kind,
    from: Square,
    to: Square,
) -> Result<(), Objection> {
    let reaches = |occupied: Bitboard| {
        Bitboard(kind.table(position.turn).attacks(from.index(), occupied.0)).has(to)
    };
    let never = format!("a {kind} cannot move from {from} to {to}");
    if reaches(position.ground.occupied()) {
        Ok(())
    } else if reaches(Bitboard::EMPTY) {
        clear(position, attacks::between(from, to))
    } else if kind.army == Army::Fide {
        impossible("FC-1", never)
    } else {
        impossible("FC-16", format!("{never}. It {}", kind.moves().predicate(BOARD)))
    }
}

fn judge_pawn(position: &Position, from: Square, to: Square) -> Result<(), Objection> {
    let (ground, us) = (&position.ground, position.turn);
    if pawn_attacks(us, from.bit()).has(to) {
        let beside = Square::new(to.file(), from.rank());
        return if ground.occupied().has(to) || position.en_passant.has(to) {
            Ok(())
        } else if from.rank() == us.rank(4) && ground.pieces(!us, Role::Pawn).has(beside) {
            // The position keeps no right that cannot be used, so a pin looks like a lapse.
            let capture = Move::Ground { role: Role::Pawn, from, to, promotion: None };
            if position.next(capture.into()).in_check(us) {
                return Ok(());
            }
            let cause = format!("the pawn on {beside} has not just made a double step");
            hindered("FC-12", cause)
        } else {
            hindered("FC-1", format!("a pawn moves diagonally only to capture, and {to} is empty"))
        };
    }
    let steps = us.rank(to.rank()).wrapping_sub(us.rank(from.rank()));
    if from.file() == to.file() && (steps == 1 || steps == 2 && from.rank() == us.rank(1)) {
        clear(position, attacks::between(from, to) | to.bit())
    } else {
        impossible("FC-1", format!("a pawn cannot move from {from} to {to}"))
    }
}

fn judge_castling(position: &Position, castling: Castling) -> Result<(), Objection> {
    let Position { ground, sky, turn: us, .. } = *position;
    let rank = us.rank(0);
    let (corner, rook) =
        (Square::new(castling.rook, rank), position.kind(us, Man::own(Role::Rook)));
    if !ground.pieces(us, Role::Rook).has(corner) {
        // FC-11 is what says so when a stoop took it, and the bomber is then still overhead.
        let overhead = sky.aircraft_at(AirCell { square: corner, level: 1 });
        let rule = if overhead == Some((!us, Craft::Bomber)) { "FC-11" } else { "FC-1" };
        return hindered(rule, format!("there is no {rook} on {corner} to castle with"));
    }
    if !ground.castling.has(corner) {
        return hindered(
            "FC-1",
            format!("the right to castle with the {rook} on {corner} is lost"),
        );
    }
    clear(position, Castling::on_rank(castling.between, rank))?;
    for square in Castling::on_rank(castling.passage, rank) {
        let never = "the king may not castle out of, through or into";
        if position.attackers(!us, square, ground.occupied()).any() {
            return hindered("FC-1", format!("{never} check, and {square} is attacked"));
        }
        if sky.stoop_threats(!us).has(square) {
            return hindered("FC-11", format!("{never} a stoop, and a bomber is over {square}"));
        }
    }
    Ok(())
}

fn clear(position: &Position, path: Bitboard) -> Result<(), Objection> {
    match path.into_iter().find_map(|square| Some((square, position.kind_at(square)?))) {
        Some((square, kind)) => hindered("FC-1", format!("the {kind} on {square} is in the way")),
        None => Ok(()),
    }
}
