//! What people call a move: SAN on the ground, and the canonical text in the air.

use strata_sdk::geometry::bits::Square;

use crate::armies::Man;
use crate::pieces::Role;
use crate::rules::moves::{Action, Move};
use crate::rules::position::Position;

/// The name of a legal move, with `+` for check and `#` for mate.
pub(crate) fn name_move(position: &Position, action: Action) -> String {
    let mut name = match (action.chosen, action.chosen.castling_rook()) {
        (_, Some((corner, _))) => if corner.file() == 0 { "O-O-O" } else { "O-O" }.to_owned(),
        (Move::Ground { role, from, to, .. }, _) => {
            let takes = if position.ground_victim(action.chosen).is_some() { "x" } else { "" };
            let man = Man { role, is_borrowed: position.borrowed.has(from) };
            let piece = match role {
                Role::Pawn if takes.is_empty() => String::new(),
                Role::Pawn => from.on_level(0).column_name(),
                _ => format!("{}{}", man.letter(), distinction(position, man, from, to)),
            };
            let becomes =
                action.promotion().map(|man| format!("={}", man.letter())).unwrap_or_default();
            format!("{piece}{takes}{to}{becomes}")
        }
        _ => action.to_string(),
    };
    let next = position.next(action);
    if next.in_check(next.turn) {
        name.push(if next.legal().is_empty() { '#' } else { '+' });
    }
    name
}

/// As much of `from` as tells this piece from the others of its kind that can go to `to`.
fn distinction(position: &Position, man: Man, from: Square, to: Square) -> String {
    let us = position.turn;
    let others = position.attackers(us, to, position.ground.occupied())
        & position.squares(us, man)
        & !from.bit();
    let is_legal = |&from: &Square| {
        !position
            .next(Move::Ground { role: man.role, from, to, promotion: None }.into())
            .in_check(us)
    };
    let rivals: Vec<Square> = others.into_iter().filter(is_legal).collect();
    if rivals.is_empty() {
        String::new()
    } else if rivals.iter().all(|rival| rival.file() != from.file()) {
        from.on_level(0).column_name()
    } else if rivals.iter().all(|rival| rival.rank() != from.rank()) {
        (from.rank() + 1).to_string()
    } else {
        from.to_string()
    }
}
