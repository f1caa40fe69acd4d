//! What the players are shown: the table, the picks of a move, and the log.

use strata_sdk::scene::{Icon, Naming, Overlay, Token, Tone};
use strata_sdk::{BySide, Effect, Event, Pick, Scene, TwoSides, Viewer, names};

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
    }
    let count = board.grid.levels().len();
    let name =
        |level: usize| board.level_names.get(level).map_or(level.to_string(), char::to_string);
    scene.levels = match count {
        1 if board.level_names.is_empty() => vec!["Board".to_owned()],
        ..=5 => (0..count).map(|level| format!("Level {}", name(level))).collect(),
        // A phone has room for no more than that on so many buttons.
        _ => (0..count).map(name).collect(),
    };

    let details = BySide::new(|side| {
        let kinds = 0..rules.kinds.len() as u8;
        kinds.map(|kind| rules.predicate(Piece { side, kind })).collect::<Vec<_>>()
    });
    let mut pieces: Vec<_> = position.all_pieces().collect();
    // The legend lists them in this order.
    pieces.sort_by_key(|(_, piece)| (piece.side as u8, piece.kind));
    for (cell, piece) in pieces {
        let kind = rules.kind(piece.kind);
        let mut token = token(rules, piece, cell);
        token.detail = Some(details[piece.side][usize::from(piece.kind)].clone());
        // A player learns an enemy's strange piece by pointing at it.
        if !kind.is_orthodox && Side::viewing(viewer) == Some(piece.side.enemy()) {
            token.reach =
                rules.targets(position, cell).into_iter().map(|it| board.cell(it)).collect();
        }
        scene.tokens.push(token);
    }
    scene.sites = (0..board.len()).filter_map(|cell| flag(rules, cell)).collect();
    if let Some(royal) = rules.royal(position, position.turn).filter(|_| state.in_check) {
        scene.overlays.push(Overlay::new(Tone::Alarm, "check", [board.cell(royal)]));
    }
    scene
}

/// A token for each piece of each side.
pub(crate) fn every_piece(rules: &Rules) -> Vec<Token> {
    let of_side = |side| (0..rules.kinds.len() as u8).map(move |kind| Piece { side, kind });
    Side::BOTH.into_iter().flat_map(of_side).map(|piece| token(rules, piece, 0)).collect()
}

fn token(rules: &Rules, piece: Piece, cell: usize) -> Token {
    let (kind, at) = (rules.kind(piece.kind), rules.board.cell(cell));
    let icon = kind.icon.clone().unwrap_or(Icon::Disc);
    let mut token = Token::new(at, piece.side.seat(), &kind.name, icon, rules.letter(piece));
    token.badge = kind.icon.is_none().then(|| kind.letter.to_string());
    token
}

/// FY-12: the flag on a cell that is a goal, in the colour of the side whose it is.
fn flag(rules: &Rules, cell: usize) -> Option<Token> {
    let racers = |side| rules.kinds.iter().filter(move |it| it.goal.has(&rules.board, side, cell));
    let (side, name, letter) = match Side::BOTH.map(|side| racers(side).next().is_some()) {
        [true, true] => (None, "goal", '#'),
        [true, false] => (Some(Side::White.seat()), "White's goal", '='),
        [false, true] => (Some(Side::Black.seat()), "Black's goal", '_'),
        [false, false] => return None,
    };
    let mut names: Vec<&str> =
        Side::BOTH.into_iter().flat_map(racers).map(|it| it.name.as_str()).collect();
    names.sort_unstable();
    names.dedup();
    let mut flag = Token::new(rules.board.cell(cell), side, name, Icon::Flag, letter);
    (flag.small, flag.detail) = (true, Some(format!("for the {}", names.join(" or "))));
    Some(flag)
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
    FairyChess { rules, engine, .. }: &FairyChess,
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
