//! A move's canonical text, and what people call it: SAN, with the board's own names for cells.

use super::written::Origin;
use crate::rules::Rules;
use crate::rules::movegen::Engine;
use crate::rules::position::{Move, Position};

/// With this many files, one of them is `x`.
const WIDE: i16 = 24;

pub(crate) fn write_move(rules: &Rules, chosen: Move) -> String {
    let mut text = format!("{}{}", rules.board.cell(chosen.from()), rules.board.cell(chosen.to()));
    text.extend(chosen.promotion().map(|kind| rules.kind(kind).letter.to_ascii_lowercase()));
    text
}

/// The name of a legal move, with `+` for check and `#` for mate.
pub(crate) fn name_move(
    rules: &Rules,
    engine: &Engine,
    position: &Position,
    chosen: Move,
) -> String {
    let mut name = match chosen.castling() {
        Some(index) => castling(rules, chosen, index),
        None => plain(rules, engine, position, chosen),
    };
    let (_, survey) = engine.settle(position, Some(chosen));
    if survey.in_check && !survey.has_lost_the_race {
        name.push(if survey.can_move { '+' } else { '#' });
    }
    name
}

fn castling(rules: &Rules, chosen: Move, index: usize) -> String {
    let wing = |index: usize| (rules.castlings[index].side, rules.castlings[index].is_short());
    match (0..rules.castlings.len()).filter(|&other| wing(other) == wing(index)).count() {
        1 if rules.castlings[index].is_short() => "O-O".to_owned(),
        1 => "O-O-O".to_owned(),
        _ => format!("{}-{}", rules.board.name(chosen.from()), rules.board.name(chosen.to())),
    }
}

fn plain(rules: &Rules, engine: &Engine, position: &Position, chosen: Move) -> String {
    let (board, letter) = (&rules.board, rules.kind(chosen.kind).letter);
    let (from, is_capture) = (board.cell(chosen.from()), position.victim(chosen).is_some());
    let mut rivals = engine.moves(position);
    rivals.retain(|it| (it.kind, it.to) == (chosen.kind, chosen.to) && it.from != chosen.from);
    let tells = |origin: Origin| rivals.iter().all(|rival| !origin.fits(board, rival.from()));
    let is_pawn = letter == 'P';
    let origin = if rivals.is_empty() && !(is_pawn && is_capture) {
        String::new()
    } else if tells(Origin::File(from.x)) {
        from.column_name()
    } else if tells(Origin::Rank(from.y)) && !is_pawn {
        (from.y + 1).to_string()
    } else {
        board.name(chosen.from())
    };
    let sign = match is_capture {
        true if board.grid.columns() >= WIDE => ":",
        true => "x",
        false if board.has_levels() && origin.len() > 1 => "-",
        false => "",
    };
    let mut name =
        String::from_iter((!is_pawn).then_some(letter)) + &origin + sign + &board.name(chosen.to());
    name.extend(chosen.promotion().into_iter().flat_map(|kind| ['=', rules.kind(kind).letter]));
    name
}
