//! What the log says of a move.

use strata_sdk::{Effect, Event};

use crate::notation;
use crate::rules::moves::{Action, Move};
use crate::rules::position::Position;

/// The event of a legal move that is about to be made.
pub(crate) fn describe(position: &Position, action: Action) -> Event {
    let (mut event, chosen) = (Event::new(notation::name_move(position, action)), action.chosen);
    let (from, mut to) = chosen.cells();
    let victim = position.ground_victim(chosen);
    if let Some(square) = victim {
        event = event.effect(Effect::Remove { at: square.on_level(0) });
    }
    match chosen {
        Move::Ground { .. } => {}
        Move::Flight { craft, to: target, .. } => match position.sky.aircraft_at(target) {
            Some((_, prey)) => {
                let detail = format!("{craft} shoots down {prey}");
                event = event.detail(detail).effect(Effect::Remove { at: to });
            }
            None => event = event.detail(craft.to_string()),
        },
        Move::Stoop { from } => {
            to.level = 1;
            if let Some(kind) = position.kind_at(from.square) {
                event = event.detail(format!("bomber stoops on {kind}"));
            }
        }
    }
    event = event.effect(Effect::Move { from, to });
    match chosen.castling_rook() {
        Some((from, to)) => {
            event.effect(Effect::Move { from: from.on_level(0), to: to.on_level(0) })
        }
        None => event,
    }
}
