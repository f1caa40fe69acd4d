//! A position is a FEN with a seventh field if there are aircraft.

use strata_sdk::chess::{Fault, Fields};
use strata_sdk::geometry::bits::{Bitboard, Square};
use strata_sdk::{Cell, PositionError};

use crate::armies::Man;
use crate::options::Options;
use crate::pieces::{Craft, Role, Side};
use crate::rules::air_cell::AirCell;
use crate::rules::ground::Ground;
use crate::rules::position::Position;
use crate::rules::sky::Sky;

/// The letter of each castling right, and its rook's corner.
const RIGHTS: [(char, Square); 4] = [
    ('K', Square::new(7, 0)),
    ('Q', Square::new(0, 0)),
    ('k', Square::new(7, 7)),
    ('q', Square::new(0, 7)),
];

pub(crate) fn write_position(position: &Position) -> String {
    let Position { ground, sky, turn, en_passant, quiet_plies, move_number, .. } = position;
    let or_dash = |field: String| if field.is_empty() { "-".to_owned() } else { field };
    let ranks: Vec<String> = (0..8).rev().map(|rank| write_rank(position, rank)).collect();
    let rights = RIGHTS.iter().filter(|(_, corner)| ground.castling.has(*corner));
    let aircraft = Side::BOTH.into_iter().flat_map(|side| {
        sky.aircraft(side).map(move |(craft, at)| format!("{}{at}", side.letter(craft.letter())))
    });
    let fen = format!(
        "{} {} {} {} {quiet_plies} {move_number}",
        ranks.join("/"),
        if *turn == Side::White { 'w' } else { 'b' },
        or_dash(rights.map(|(letter, _)| letter).collect()),
        or_dash(en_passant.into_iter().map(|square| square.to_string()).collect()),
    );
    let aircraft = aircraft.collect::<Vec<_>>().join(",");
    if aircraft.is_empty() { fen } else { format!("{fen} {aircraft}") }
}

fn write_rank(position: &Position, rank: u8) -> String {
    let mut text = String::new();
    let mut gap = 0;
    for file in 0..8 {
        gap += 1;
        if let Some((side, man)) = position.man_at(Square::new(file, rank)) {
            text.extend(char::from_digit(gap - 1, 10).filter(|_| gap > 1));
            text.push(side.letter(man.letter()));
            gap = 0;
        }
    }
    text.extend(char::from_digit(gap, 10).filter(|_| gap > 0));
    text
}

pub(crate) fn read_position(text: &str, options: Options) -> Result<Position, PositionError> {
    read(text, options).map_err(|(part, cause)| PositionError::at(text, part, cause))
}

fn read(text: &str, options: Options) -> Result<Position, Fault<'_>> {
    let fields = Fields::of(text, 8, |word| word.contains('^'))?;
    let Fields { board, turn, castling, en_passant, .. } = fields;
    let (mut ground, borrowed) = read_ground(board, options)?;
    let side = Side::BOTH[fields.seat()?.index()];
    ground.castling = read_castling(castling.unwrap_or("-"), &ground)? & !borrowed;
    let en_passant = read_en_passant(en_passant, &ground, side)?;
    let (quiet_plies, move_number) = fields.counters()?;
    let sky = read_sky(&fields.extras, options)?;
    let mut position =
        Position { ground, sky, borrowed, turn: side, en_passant, quiet_plies, move_number };
    if position.in_check(!side) {
        return Err((
            turn.unwrap_or(board),
            format!("{} is in check, but it is {side}'s move", !side),
        ));
    }
    position.settle_en_passant();
    Ok(position)
}

/// The pieces, and which of them are of the other side's army.
fn read_ground(board: &str, options: Options) -> Result<(Ground, Bitboard), Fault<'_>> {
    let rows: Vec<&str> = board.split('/').map(str::trim).collect();
    if rows.len() != 8 {
        return Err((board, format!("the board has 8 ranks, not {}", rows.len())));
    }
    let (mut ground, mut borrowed) = (Ground::default(), Bitboard::EMPTY);
    for (rank, row) in (0..8).rev().zip(rows) {
        let mut file = 0;
        for (offset, letter) in row.char_indices() {
            let here = &row[offset..];
            let gap = letter.to_digit(9).filter(|&gap| gap > 0);
            let man = Man::of_letter(letter).filter(|man| options.can_borrow() || !man.is_borrowed);
            if gap.is_none() && man.is_none() {
                return Err((here, format!("`{letter}` is neither a piece nor a gap of 1 to 8")));
            }
            let width = gap.unwrap_or(1) as u8;
            if file + width > 8 {
                return Err((here, format!("rank {} has more than 8 squares", rank + 1)));
            }
            if let Some(Man { role, is_borrowed }) = man {
                let (side, square) = (Side::of_letter(letter), Square::new(file, rank));
                if role == Role::Pawn && matches!(rank, 0 | 7) {
                    return Err((here, format!("the pawn on {square} is on an end rank")));
                }
                if role == Role::King && ground.pieces(side, role).any() {
                    return Err((here, format!("{side} has a second king, on {square}")));
                }
                ground.toggle(side, role, square);
                borrowed |= if is_borrowed { square.bit() } else { Bitboard::EMPTY };
            }
            file += width;
        }
        if file < 8 {
            return Err((row, format!("rank {} has {file} squares, not 8", rank + 1)));
        }
    }
    match Side::BOTH.into_iter().find(|&side| ground.pieces(side, Role::King).is_empty()) {
        Some(side) => Err((board, format!("{side} has no king"))),
        None => Ok((ground, borrowed)),
    }
}

/// Drops a right whose king or rook is not at home.
fn read_castling<'a>(field: &'a str, ground: &Ground) -> Result<Bitboard, Fault<'a>> {
    let mut corners = Bitboard::EMPTY;
    for letter in field.chars().filter(|_| field != "-") {
        // Some programs name the rook's file instead.
        let wing = "HAha".find(letter).or_else(|| RIGHTS.iter().position(|it| it.0 == letter));
        let Some((_, corner)) = wing.map(|wing| RIGHTS[wing]) else {
            return Err((field, format!("castling rights are `-` or from `KQkq`, not `{field}`")));
        };
        let side = Side::of_letter(letter);
        if ground.king(side) == Square::new(4, corner.rank()) {
            corners |= corner.bit() & ground.pieces(side, Role::Rook);
        }
    }
    Ok(corners)
}

/// Drops a square that no pawn can just have skipped.
fn read_en_passant<'a>(field: &'a str, ground: &Ground, turn: Side) -> Result<Bitboard, Fault<'a>> {
    if field == "-" {
        return Ok(Bitboard::EMPTY);
    }
    let cell = field.parse::<Cell>().ok().filter(|cell| cell.level == 0);
    let Some(square) = cell.and_then(Square::under) else {
        return Err((field, format!("the en passant field is `-` or a square, not `{field}`")));
    };
    let empty = !ground.occupied();
    Ok(square.bit()
        & Bitboard::rank(turn.rank(5))
        & ground.pieces(!turn, Role::Pawn).rotated(turn.forward())
        & empty
        & empty.rotated(-turn.forward()))
}

/// `fields` is one, unless there are spaces after the commas.
fn read_sky<'a>(fields: &[&'a str], options: Options) -> Result<Sky, Fault<'a>> {
    let mut sky = Sky::empty(options);
    for entry in fields.iter().flat_map(|field| field.split_terminator(',')) {
        let Some((side, craft, square, level)) = read_aircraft(entry) else {
            return Err((
                entry,
                format!("`{entry}` is not an aircraft, such as `Bd1^1` or `ia8^2`"),
            ));
        };
        if !(1..=sky.top().into()).contains(&level) {
            let top = sky.top();
            return Err((entry, format!("`{entry}` is not in the air, on levels 1 to {top}")));
        }
        let at = AirCell { square, level: level as u8 };
        if sky.aircraft_at(at).is_some() {
            return Err((entry, format!("two aircraft share {at}")));
        }
        sky.add(side, craft, at);
    }
    Ok(sky)
}

fn read_aircraft(entry: &str) -> Option<(Side, Craft, Square, i16)> {
    let mut letters = entry.chars();
    let letter = letters.next()?;
    let cell: Cell = letters.as_str().parse().ok()?;
    Some((Side::of_letter(letter), Craft::of_letter(letter)?, Square::under(cell)?, cell.level))
}
