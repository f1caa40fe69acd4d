//! What people call a move: SAN on the ground, and the canonical text in the air.

use strata_sdk::geometry::bits::{Portable, Square};

use crate::pieces::Role;
use crate::rules::moves::Move;
use crate::rules::position::Position;

/// The name of a legal move, with `+` for check and `#` for mate.
pub(crate) fn name_move(position: &Position, chosen: Move) -> String {
    let mut name = match (chosen, chosen.castling_rook()) {
        (_, Some((corner, _))) => if corner.file() == 0 { "O-O-O" } else { "O-O" }.to_owned(),
        (Move::Ground { role, from, to, promotion }, _) => {
            let takes = if position.ground_victim(chosen).is_some() { "x" } else { "" };
            let piece = match role {
                Role::Pawn if takes.is_empty() => String::new(),
                Role::Pawn => from.on_level(0).column_name(),
                _ => format!("{}{}", role.letter(), distinction(position, role, from, to)),
            };
            let becomes = promotion.map(|role| format!("={}", role.letter())).unwrap_or_default();
            format!("{piece}{takes}{to}{becomes}")
        }
        _ => chosen.to_string(),
    };
    let next = position.after(Portable, chosen);
    if next.is_checked(Portable, next.turn) {
        name.push(if next.mover(Portable).can_move() { '+' } else { '#' });
    }
    name
}

/// As much of `from` as tells this piece from the others of its kind that can go to `to`.
fn distinction(position: &Position, role: Role, from: Square, to: Square) -> String {
    let ground = &position.ground;
    let others = ground.attackers(Portable, position.turn, to, ground.occupied())
        & ground.role(role)
        & !from.bit();
    let is_legal = |&from: &Square| {
        let next = position.after(Portable, Move::Ground { role, from, to, promotion: None });
        !next.is_checked(Portable, position.turn)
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
