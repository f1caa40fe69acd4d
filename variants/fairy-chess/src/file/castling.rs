//! FY-10: the `[castling]` table.

use std::collections::BTreeMap;

use strata_sdk::betza::Leap;
use strata_sdk::chess::Fault;
use strata_sdk::{Cell, PositionError, files};

use super::regions;
use super::source::{Source, Text};
use crate::notation::read_cell;
use crate::rules::position::{Piece, Side};
use crate::rules::{Board, Castling, Journey, Rules};

/// For each side. A position keeps the rights of both in 16 bits.
const MOST: usize = 8;

/// A capital letter is White's right, and Black's too unless the small letter has a line of its own.
pub(super) fn read(
    source: Source<'_>,
    rules: &Rules,
    table: &BTreeMap<Text, Text>,
) -> Result<Vec<Castling>, PositionError> {
    let mut lines = BTreeMap::new();
    for (key, text) in table {
        let letter = key.get_ref().parse::<char>().ok().filter(char::is_ascii_alphabetic);
        let letter = letter
            .ok_or_else(|| source.at(key, "a right's key is one letter, such as `K` or `Q`"))?;
        lines.insert(letter, (text, false));
    }
    for (letter, (text, _)) in lines.clone().into_iter().filter(|(it, _)| it.is_ascii_uppercase()) {
        lines.entry(letter.to_ascii_lowercase()).or_insert((text, true));
    }
    let mut castlings: Vec<Castling> = Vec::new();
    for (letter, (text, is_mirrored)) in
        lines.into_iter().filter(|(_, it)| !it.0.get_ref().trim().is_empty())
    {
        let castling =
            one(rules, letter, text.get_ref(), is_mirrored).map_err(|(part, cause)| {
                let advice =
                    format!("; give Black's own moves as `{letter}`, or {letter} = \"\" for none");
                source.within(text, (part, if is_mirrored { cause + &advice } else { cause }))
            })?;
        let twin =
            castlings.iter().find(|it| is_mirrored && it.letter == letter.to_ascii_uppercase());
        let king = rules.kind(castling.king.kind);
        if twin.is_some_and(|it| rules.kind(it.king.kind).royal)
            && !king.royal
            && rules.royal(&rules.start, Side::Black).is_some()
        {
            let cause = format!(
                "Black has a {} on {}, and would castle with that; give Black's own moves as `{letter}`",
                king.name,
                rules.board.name(castling.king.from)
            );
            return Err(source.at(text, cause));
        }
        let own = || castlings.iter().filter(|other| other.side == castling.side);
        if own().any(|it| {
            (it.king.from, it.partner.from) == (castling.king.from, castling.partner.from)
        }) {
            return Err(source.at(text, "another right has the same two pieces"));
        } else if own().count() == MOST {
            return Err(source.at(text, format!("a side has {MOST} ways to castle at most")));
        }
        castlings.push(castling);
    }
    let written: Vec<usize> = castlings.iter().map(|it| written(rules, it, &castlings)).collect();
    Ok(castlings.into_iter().zip(written).map(|(it, written)| Castling { written, ..it }).collect())
}

fn one<'a>(
    rules: &Rules,
    letter: char,
    text: &'a str,
    is_mirrored: bool,
) -> Result<Castling, Fault<'a>> {
    let words: Vec<&str> = text.split(',').flat_map(|part| files::words(part, "-")).collect();
    let [first, second] = words[..] else {
        return Err((
            text,
            "castling is the king's move and then its partner's, such as \"e1g1 h1f1\"".to_owned(),
        ));
    };
    let (board, side) = (&rules.board, Side::of_letter(letter));
    let journey = |word: &'a str, role: &str| {
        let (from, to) = ends(board, word)?;
        let (from, to) =
            if is_mirrored { (mirrored(board, from), mirrored(board, to)) } else { (from, to) };
        let Some(Piece { kind, .. }) = rules.start.cells[from].filter(|piece| piece.side == side)
        else {
            return Err((word, format!("{side} starts with no {role} on {}", board.name(from))));
        };
        if !Leap::between(board.cell(from), board.cell(to)).is_straight() {
            return Err((word, "in castling each piece goes along a straight line".to_owned()));
        } else if rules.kind(kind).zone.has(board, side, to) {
            return Err((word, "no piece promotes by castling".to_owned()));
        }
        Ok(Journey { kind, from, to })
    };
    let (king, partner) =
        (journey(first, "piece to castle")?, journey(second, "partner to castle with")?);
    let cause = if king.from == partner.from {
        "both moves are of the same piece"
    } else if king.to == partner.to {
        "both pieces would end on the same cell"
    } else if king.from == king.to && partner.from == partner.to {
        "neither piece moves"
    } else if rules.kind(partner.kind).royal {
        "the royal piece's move comes first"
    } else {
        return Ok(Castling { letter, side, king, partner, written: king.to });
    };
    Err((second, cause.to_owned()))
}

/// The two cells of a move such as `e1g1` or `e1-g1`.
fn ends<'a>(board: &Board, word: &'a str) -> Result<(usize, usize), Fault<'a>> {
    let is_break = |&at: &usize| {
        word[..at].ends_with(|c: char| c.is_ascii_digit())
            && !word[at..].starts_with(|c: char| c == '^' || c.is_ascii_digit())
    };
    let Some(at) = word.char_indices().map(|(at, _)| at).find(is_break) else {
        let what = if read_cell(board, word).is_some() { "only one cell" } else { "no move" };
        return Err((
            word,
            format!("`{}` is {what}; expected two, such as `e1g1`", word.escape_debug()),
        ));
    };
    Ok((
        regions::cell(board, &word[..at])?,
        regions::cell(board, word[at..].trim_start_matches([' ', '-']))?,
    ))
}

/// Black's cell for one of White's: on the same file, with ranks and levels mirrored.
fn mirrored(board: &Board, index: usize) -> usize {
    let opposite = Cell { x: board.cell(index).x, ..board.cell(board.len() - 1 - index) };
    board.grid.index(opposite).unwrap_or(index)
}

/// The king's target, unless that could be taken for another move; then its partner's cell.
fn written(rules: &Rules, castling: &Castling, all: &[Castling]) -> usize {
    let (board, Castling { side, king, partner, .. }) = (&rules.board, *castling);
    let leap = Leap::between(board.cell(king.from), board.cell(king.to));
    let goes_alone =
        rules.moves(Piece { side, kind: king.kind }).covering(board.grid, leap).next().is_some();
    let is_rival = |other: &Castling| {
        other.letter != castling.letter
            && other.king.from == king.from
            && [other.king.to, other.partner.from].contains(&king.to)
    };
    if goes_alone || king.from == king.to || all.iter().any(is_rival) {
        partner.from
    } else {
        king.to
    }
}
