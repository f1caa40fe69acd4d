//! What the players are shown: the table, the picks of a move, and the log.

use strata_sdk::scene::{Icon, Naming, Overlay, Token, Tone};
use strata_sdk::{Effect, Event, Pick, Scene, TwoSides, Viewer, names};

use crate::config::FairyChess;
use crate::notation;
use crate::rules::Rules;
use crate::rules::endings::State;
use crate::rules::position::{Move, Piece, Position, Side};

pub(crate) fn scene(rules: &Rules, state: &State, viewer: Viewer) -> Scene {
    let (board, position) = (&rules.board, &state.position);
    let mut scene = Scene::new(board.grid);
    (scene.chequered, scene.solid) = (true, true);
    scene.flipped = Side::viewing(viewer) == Some(Side::Black);
    if !board.level_names.is_empty() {
        scene.naming = Some(Naming::new("{level}{column}{row}").levels(&board.level_names));
        scene.levels = board.level_names.iter().map(|name| format!("Level {name}")).collect();
    } else if !board.has_levels() {
        scene.levels = vec!["Board".to_owned()];
    }

    let details: Vec<String> =
        rules.kinds.iter().map(|it| it.moves[Side::White].predicate(board.grid)).collect();
    let mut pieces: Vec<_> = position.all_pieces().collect();
    // The legend lists them in this order.
    pieces.sort_by_key(|(_, piece)| (piece.side as u8, piece.kind));
    for (cell, piece) in pieces {
        let kind = rules.kind(piece.kind);
        let icon = kind.icon.clone().unwrap_or(Icon::Disc);
        let mut token =
            Token::new(board.cell(cell), piece.side.seat(), &kind.name, icon, rules.letter(piece));
        token.badge = kind.icon.is_none().then(|| kind.letter.to_string());
        token.detail = Some(details[usize::from(piece.kind)].clone());
        scene.tokens.push(token);
    }

    for (index, kind) in rules.kinds.iter().enumerate().filter(|(_, kind)| !kind.goal.is_empty()) {
        let goals = Side::BOTH
            .map(|side| kind.goal.cells(board, side).map(|it| board.cell(it)).collect::<Vec<_>>());
        let is_shared = goals[0].iter().eq(goals[1].iter().rev());
        for (side, cells) in Side::BOTH.into_iter().zip(goals).take(if is_shared { 1 } else { 2 }) {
            let may_come = |(_, piece): (usize, Piece)| {
                usize::from(piece.kind) == index
                    || rules.kind(piece.kind).promotes.contains(&(index as u8))
            };
            if is_shared || position.pieces(side).any(may_come) {
                let whose = if is_shared { "the".to_owned() } else { format!("{side}'s") };
                scene.overlays.push(Overlay::new(
                    Tone::Note,
                    format!("goal of {whose} {}", kind.name),
                    cells,
                ));
            }
        }
    }
    if let Some(royal) = rules.royal(position, position.turn).filter(|_| state.in_check) {
        scene.overlays.push(Overlay::new(Tone::Alarm, "check", [board.cell(royal)]));
    }
    scene
}

/// A cell, by the name that people type.
pub(crate) fn pick(rules: &Rules, cell: usize) -> Pick {
    let mut pick = Pick::cell(rules.board.cell(cell));
    pick.word = rules.board.name(cell);
    pick
}

pub(crate) fn picks(rules: &Rules, chosen: Move) -> Vec<Pick> {
    let promotion = chosen.promotion().map(|kind| {
        let kind = rules.kind(kind);
        Pick::button(kind.letter.to_ascii_lowercase(), names::capitalized(&kind.name))
    });
    let target = match chosen.castling().map(|index| rules.castlings[index].partner.from) {
        Some(partner) if partner == chosen.to() => castling_pick(rules, partner),
        _ => pick(rules, chosen.to()),
    };
    [pick(rules, chosen.from()), target].into_iter().chain(promotion).collect()
}

/// The king's partner.
pub(crate) fn castling_pick(rules: &Rules, partner: usize) -> Pick {
    Pick::named(rules.board.cell(partner), rules.board.name(partner), "Castle")
}

/// The event of a legal move that is about to be made.
pub(crate) fn event(
    FairyChess { rules, engine }: &FairyChess,
    position: &Position,
    chosen: Move,
) -> Event {
    let mut event = Event::new(notation::name_move(rules, engine, position, chosen));
    let moved = |from, to| Effect::Move { from: rules.board.cell(from), to: rules.board.cell(to) };
    if let Some(victim) = position.victim(chosen) {
        event = event.effect(Effect::Remove { at: rules.board.cell(victim) });
    }
    let Some(castling) = chosen.castling().map(|index| rules.castlings[index]) else {
        return event.effect(moved(chosen.from(), chosen.to()));
    };
    let journeys = [castling.king, castling.partner].into_iter().filter(|it| it.from != it.to);
    journeys.fold(event, |event, it| event.effect(moved(it.from, it.to)))
}
