//! The ways in which the text of a move can be taken apart.

use strata_sdk::Cell;

use crate::rules::{Board, Rules};

/// A move as it was written, which may leave out where it starts.
#[derive(Debug, Clone, Copy)]
pub(super) struct Written {
    pub(super) kind: Option<u8>,
    pub(super) origin: Origin,
    pub(super) to: usize,
    pub(super) promotion: Option<u8>,
    /// Whether it has the sign of a capture.
    pub(super) takes: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    Unsaid,
    File(i16),
    Rank(i16),
    Cell(usize),
}

/// How strictly a text is read.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// Whether cells have the names of their levels, and not the usual ones.
    pub(super) named: bool,
    /// Whether a piece's letter must be a capital, and a file's must not.
    pub(super) cased: bool,
}

impl Origin {
    pub(super) fn fits(self, board: &Board, cell: usize) -> bool {
        match self {
            Self::Unsaid => true,
            Self::File(x) => board.cell(cell).x == x,
            Self::Rank(y) => board.cell(cell).y == y,
            Self::Cell(index) => index == cell,
        }
    }
}

/// The cell that `text` names, in either way.
pub(crate) fn read_cell(board: &Board, text: &str) -> Option<usize> {
    let whole =
        |named| cell(board, text, Style { named, cased: false }).filter(|it| it.1.is_empty());
    whole(true).or_else(|| whole(false)).map(|(cell, _)| cell)
}

/// Every way to read `text`, the likeliest first.
pub(super) fn readings(rules: &Rules, text: &str, style: Style) -> Vec<Written> {
    let board = &rules.board;
    let mut letters = text.chars();
    let letter = letters.next().filter(|letter| letter.is_ascii_uppercase() || !style.cased);
    let piece =
        letter.and_then(|it| rules.kind_of(it)).map(|it| (Some(it), letters.as_str().trim_start()));
    let mut readings = Vec::new();
    for (kind, rest) in [(None, text)].into_iter().chain(piece) {
        let origins = [
            cell(board, rest, style).map(|(cell, rest)| (Origin::Cell(cell), rest)),
            file(board, rest, style).map(|(x, rest)| (Origin::File(x), rest)),
            rank(board, rest).map(|(y, rest)| (Origin::Rank(y), rest)).filter(|_| kind.is_some()),
            // Last, as on a wide board `x` is a file before it is the sign of a capture.
            Some((Origin::Unsaid, rest)),
        ];
        for (origin, rest) in origins.into_iter().flatten() {
            let rest = rest.trim_start_matches([' ', '-', '_']);
            let taking = rest
                .strip_prefix(|c| c == 'x' || c == ':' || c == 'X' && !style.cased)
                .map(|rest| (true, rest.trim_start()));
            for (takes, rest) in [(false, rest)].into_iter().chain(taking) {
                let Some((to, rest)) = cell(board, rest, style) else { continue };
                let mut rest = rest.trim_start_matches([' ', '=', '/']).chars();
                let promotion = rest.next().map(|letter| rules.kind_of(letter));
                if rest.next().is_none() && promotion != Some(None) {
                    readings.push(Written {
                        kind,
                        origin,
                        to,
                        promotion: promotion.flatten(),
                        takes,
                    });
                }
            }
        }
    }
    readings
}

fn cell<'a>(board: &Board, text: &'a str, style: Style) -> Option<(usize, &'a str)> {
    let (mut level, mut letters) = (0, text.chars());
    if style.named {
        let letter = letters.next()?;
        let is_its =
            |name: &char| *name == letter || !style.cased && name.eq_ignore_ascii_case(&letter);
        level = board.level_names.iter().position(is_its)? as i16;
    }
    let (x, rest) = file(board, letters.as_str(), style)?;
    let (y, mut rest) = rank(board, rest)?;
    if let Some(after) = rest.strip_prefix('^').filter(|_| !style.named) {
        (level, rest) = number(after)?;
    }
    Some((board.grid.index(Cell::new(x, y, level))?, rest))
}

fn file<'a>(board: &Board, text: &'a str, style: Style) -> Option<(i16, &'a str)> {
    let letter = text.bytes().next()?;
    let letter = if style.cased { letter } else { letter.to_ascii_lowercase() };
    let x = i16::from(letter.checked_sub(b'a')?);
    (x < board.grid.columns()).then(|| (x, &text[1..]))
}

fn rank<'a>(board: &Board, text: &'a str) -> Option<(i16, &'a str)> {
    let (rank, rest) = number(text)?;
    (1..=board.grid.rows()).contains(&rank).then_some((rank - 1, rest))
}

fn number(text: &str) -> Option<(i16, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok()?, rest))
}
