//! FY-1: a position is a FEN with a bar between its levels.

use strata_sdk::chess::{self, Fault, Fields};
use strata_sdk::{Cell, TwoSides, names};

use crate::rules::position::{Passed, Piece, Position, Side};
use crate::rules::{Board, Rules};

pub(crate) fn write(rules: &Rules, position: &Position) -> String {
    let board = &rules.board;
    let letter = |cell| Some(rules.letter(position.cells[board.grid.index(cell)?]?));
    let text = chess::write_board(board.grid, letter);
    let held =
        rules.castlings.iter().enumerate().filter(|(index, _)| position.rights >> index & 1 == 1);
    let rights: String = held.map(|(_, castling)| castling.letter).collect();
    let passed = position.passed.map(|Passed { cell, victim }| {
        let is_plain = victims(rules, position, cell.into()) == [usize::from(victim)];
        let victim = (!is_plain).then(|| board.cell(victim.into()).to_string());
        format!("{}{}", board.cell(cell.into()), victim.unwrap_or_default())
    });
    format!(
        "{text} {} {} {} {} {}",
        ['w', 'b'][position.turn as usize],
        if rights.is_empty() { "-" } else { &rights },
        passed.as_deref().unwrap_or("-"),
        position.quiet_plies,
        position.move_number
    )
}

/// The fields of a position on `board`.
pub(crate) fn fields<'a>(board: &Board, text: &'a str) -> Result<Fields<'a>, Fault<'a>> {
    let ranks = board.grid.rows() as usize * board.grid.levels().len();
    let fields = Fields::of(text, ranks, |_| false)?;
    match fields.extras.first() {
        Some(extra) => Err((extra, format!("`{extra}` is after the last field"))),
        None => Ok(fields),
    }
}

/// Each letter of a position's first field as a slice of it, with its cell.
pub(crate) fn letters<'a>(
    board: &Board,
    field: &'a str,
) -> Result<Vec<(usize, &'a str)>, Fault<'a>> {
    chess::read_board(board.grid, &board.level_names, field)
}

/// The pieces of a position's first field, with White to move.
pub(crate) fn pieces<'a>(rules: &Rules, field: &'a str) -> Result<Position, Fault<'a>> {
    let mut position = Position::empty(rules.board.len());
    for (cell, word) in letters(&rules.board, field)? {
        let letter = word.chars().next().unwrap_or_default();
        let Some(kind) = rules.kind_of(letter) else {
            let known: Vec<String> =
                rules.kinds.iter().map(|kind| kind.letter.to_string()).collect();
            return Err((
                word,
                format!("this game has no piece `{word}`, only {}", names::one_of(&known)),
            ));
        };
        let side = Side::of_letter(letter);
        if rules.kind(kind).royal
            && let Some(other) = rules.royal(&position, side)
        {
            let (first, name) = (rules.mention(&position, other), &rules.kind(kind).name);
            let cell = rules.board.name(cell);
            let cause = format!(
                "{side} has two royal pieces, {first} and the {name} on {cell}; a side has one at most"
            );
            return Err((word, cause));
        }
        position.cells[cell] = Some(Piece { side, kind });
    }
    Ok(position)
}

pub(crate) fn read<'a>(rules: &Rules, text: &'a str) -> Result<Position, Fault<'a>> {
    let fields = fields(&rules.board, text)?;
    let mut position = pieces(rules, fields.board)?;
    position.turn = Side::of(fields.seat()?);
    (position.quiet_plies, position.move_number) = fields.counters()?;
    position.rights = read_rights(rules, &position, fields.castling.unwrap_or("-"))?;
    position.passed = read_passed(rules, &position, fields.en_passant)?;
    match flaw(rules, &position) {
        Some(cause) => Err((fields.turn.unwrap_or(fields.board), cause)),
        None => Ok(position),
    }
}

/// Why the side to move could not have come to this position, whatever was played.
pub(crate) fn flaw(rules: &Rules, position: &Position) -> Option<String> {
    let (us, them) = (position.turn, position.turn.enemy());
    if rules.royal(position, them).is_some_and(|royal| rules.attacker(position, royal).is_some()) {
        return Some(format!("{them} is in check, but it is {us}'s move"));
    }
    let is_home =
        |&(cell, piece): &(usize, Piece)| rules.kind(piece.kind).goal.has(&rules.board, us, cell);
    let (cell, _) = position.pieces(us).find(is_home)?;
    Some(format!("{} is on its goal, but it is {us}'s move", rules.mention(position, cell)))
}

/// The rights whose two pieces are at home.
pub(crate) fn possible_rights(rules: &Rules, position: &Position) -> u16 {
    let holds = |index: &usize| {
        let castling = rules.castlings[*index];
        let side = castling.side;
        [castling.king, castling.partner]
            .iter()
            .all(|it| position.cells[it.from] == Some(Piece { side, kind: it.kind }))
    };
    (0..rules.castlings.len()).filter(holds).map(|index| 1 << index).sum()
}

/// Drops a right whose pieces are not at home, or that the game does not have.
fn read_rights<'a>(rules: &Rules, position: &Position, field: &'a str) -> Result<u16, Fault<'a>> {
    let mut rights = 0;
    for letter in field.chars().filter(|_| field != "-") {
        // Some programs name the partner's file instead.
        let by_file = || {
            rules.castlings.iter().position(|castling| {
                let file = rules.board.cell(castling.partner.from).column_name().to_uppercase();
                file.chars().map(|file| castling.side.letter(file)).eq([letter])
            })
        };
        match rules.castlings.iter().position(|castling| castling.letter == letter).or_else(by_file)
        {
            Some(index) => rights |= 1 << index,
            None if "KQkq".contains(letter) => {}
            None => {
                return Err((field, format!("this game has no right to castle called `{letter}`")));
            }
        }
    }
    Ok(rights & possible_rights(rules, position))
}

/// Drops a cell that no piece can just have passed over.
fn read_passed<'a>(
    rules: &Rules,
    position: &Position,
    field: &'a str,
) -> Result<Option<Passed>, Fault<'a>> {
    if field == "-" {
        return Ok(None);
    }
    let index = |name: &str| rules.board.grid.index(name.parse::<Cell>().ok()?);
    let second = field.rfind(|c: char| c.is_ascii_alphabetic()).filter(|&at| at > 0);
    let (first, second) = second.map_or((field, None), |at| (&field[..at], Some(&field[at..])));
    let (Some(cell), None | Some(Some(_))) = (index(first), second.map(index)) else {
        return Err((field, format!("the en passant field is `-` or a cell, not `{field}`")));
    };
    let mut victims = victims(rules, position, cell);
    victims.retain(|&victim| second.is_none_or(|named| index(named) == Some(victim)));
    match victims[..] {
        [] => Ok(None),
        [victim] => Ok(Some(Passed { cell: cell as u16, victim: victim as u16 })),
        [one, ..] => {
            let example = format!("{field}{}", rules.board.cell(one));
            Err((
                field,
                format!(
                    "two pieces may have passed over {field}; add the cell of the one that did: `{example}`"
                ),
            ))
        }
    }
}

/// FY-8: the cells of the pieces that may just have passed over `cell`.
fn victims(rules: &Rules, position: &Position, cell: usize) -> Vec<usize> {
    let (board, them) = (&rules.board, position.turn.enemy());
    let has_passed = |&(to, now): &(usize, Piece)| {
        let Some(from) = (2 * cell).checked_sub(to).filter(|&from| from < board.len()) else {
            return false;
        };
        rules.start.cells[from].is_some_and(|then| {
            let is_same = then == now
                || then.side == them && rules.kind(then.kind).promotes.contains(&now.kind);
            is_same && position.cells[from].is_none() && rules.passed(then, from, to) == Some(cell)
        })
    };
    let pieces = position.pieces(them).filter(|_| position.cells[cell].is_none());
    pieces.filter(has_passed).map(|(to, _)| to).collect()
}
