//! Reading and writing a drawing.

use strata_geometry::{Cell, CellMap, Grid, Tiling};
use strata_variant::{PositionError, names};

/// An error names no more letters than this.
const MOST_NAMED: usize = 16;

/// The drawing in which each cell has the letter that `letter` gives it.
pub fn write(board: impl Tiling, letter: impl Fn(Cell) -> char) -> String {
    let level = |level| -> Vec<String> {
        board.rows_from_top().map(|y| row(board, y, level).map(&letter).collect()).collect()
    };
    board.bounds().levels().map(|at| level(at).join("/")).collect::<Vec<_>>().join(" ")
}

/// The board that `drawing` shows, where `key` says what each letter stands for. `drawing` is a slice
/// of the whole position `text`, in which errors are placed. Unless the key has them, `#` starts a
/// comment and a letter of the other case stands for the same.
pub fn read<T: Clone, B: Tiling>(
    board: B,
    text: &str,
    drawing: &str,
    key: &[(char, T)],
) -> Result<CellMap<T, B>, PositionError> {
    decode(text, &signs_on(board, text, drawing, key)?, key)
}

/// The sign of each cell, as a slice of `drawing`.
pub(super) fn signs_on<'a, T, B: Tiling>(
    board: B,
    text: &str,
    drawing: &'a str,
    key: &[(char, T)],
) -> Result<CellMap<&'a str, B>, PositionError> {
    let is_comment = |c| c == '#' && key.iter().all(|(known, _)| *known != c);
    let lines = drawing.lines().filter_map(|line| line.split(is_comment).next());
    let levels: Vec<&str> = lines.flat_map(str::split_whitespace).collect();
    count(text, drawing, levels.len(), board.bounds().levels().len(), "levels")?;
    let mut signs = CellMap::filled(board, "");
    for (level, rows) in board.bounds().levels().zip(levels) {
        count(text, rows, rows.split('/').count(), board.bounds().rows() as usize, "rows")?;
        for (y, letters) in board.rows_from_top().zip(rows.split('/')) {
            count(text, letters, letters.chars().count(), row(board, y, level).count(), "cells")?;
            row(board, y, level).zip(signs_of(letters)).for_each(|(cell, sign)| signs[cell] = sign);
        }
    }
    Ok(signs)
}

/// The signs of a flat map of any size, which has `most` columns and rows at most. Each is a slice of `text`,
/// as `rows` are, so an error can point at it. The top row comes first, and spaces within one are skipped.
///
/// ```
/// use strata_sdk::{Cell, drawing};
///
/// let text = "map\n~ ~ ^\n. ^ ^\n";
/// let rows: Vec<&str> = text.lines().skip(1).collect();
/// let signs = drawing::signs(text, &rows, (60, 60)).unwrap();
/// assert_eq!((signs.grid().columns(), signs[Cell::new(0, 0, 0)]), (3, "."));
/// let fault = drawing::decode(text, &signs, &[('~', 0), ('^', 1)]).unwrap_err();
/// assert_eq!(fault.to_string(), "line 3, column 1: expected `~` or `^`, found `.`");
/// ```
pub fn signs<'a>(
    text: &str,
    rows: &[&'a str],
    most: (usize, usize),
) -> Result<CellMap<&'a str>, PositionError> {
    let first = rows.first().copied().unwrap_or(&text[text.len()..]);
    let columns = signs_of(first).count();
    if !(1..=most.0).contains(&columns) || rows.len() > most.1 {
        let cause = format!("a drawing has 1 to {} columns and 1 to {} rows", most.0, most.1);
        return Err(PositionError::at(text, rows.get(most.1).unwrap_or(&first), cause));
    }
    for letters in rows {
        count(text, letters, signs_of(letters).count(), columns, "cells, as in the first row")?;
    }
    let mut all = rows.iter().rev().flat_map(|letters| signs_of(letters));
    let grid = Grid::new(columns as i16, rows.len() as i16, 0..=0);
    Ok(CellMap::new(grid, |_| all.next().unwrap_or_default()))
}

/// What each of the [`signs`] stands for in `key`. A letter of the other case will do, unless the key has it.
pub fn decode<T: Clone, B: Tiling>(
    text: &str,
    signs: &CellMap<&str, B>,
    key: &[(char, T)],
) -> Result<CellMap<T, B>, PositionError> {
    let meaning = |sign: &str| {
        let letter = sign.chars().next()?;
        let found = key.iter().find(|(known, _)| *known == letter);
        found.or_else(|| key.iter().find(|(known, _)| known.eq_ignore_ascii_case(&letter)))
    };
    let meanings: Vec<_> = signs.values().iter().map_while(|sign| meaning(sign)).collect();
    if meanings.len() < signs.values().len() {
        let strays = signs.values().iter().filter(|sign| meaning(sign).is_none());
        let stray = strays.min_by_key(|sign| sign.as_ptr()).copied().unwrap_or_default();
        let known: Vec<String> = key.iter().map(|(known, _)| known.to_string()).collect();
        let known =
            if known.len() > MOST_NAMED { "another sign".into() } else { names::one_of(&known) };
        let cause = format!("expected {known}, found `{}`", stray.escape_debug());
        return Err(PositionError::at(text, stray, cause));
    }
    let mut next = 0;
    Ok(CellMap::new(signs.grid(), |_| {
        next += 1;
        meanings[next - 1].1.clone()
    }))
}

fn row(board: impl Tiling, y: i16, level: i16) -> impl Iterator<Item = Cell> {
    let cells = (0..board.bounds().columns()).map(move |x| Cell::new(x, y, level));
    cells.filter(move |&cell| board.has(cell))
}

fn signs_of(letters: &str) -> impl Iterator<Item = &str> {
    letters.matches(|letter: char| !letter.is_whitespace())
}

fn count(
    text: &str,
    part: &str,
    found: usize,
    wanted: usize,
    what: &str,
) -> Result<(), PositionError> {
    let fault =
        || PositionError::at(text, part, format!("expected {wanted} {what}, found {found}"));
    if found == wanted { Ok(()) } else { Err(fault()) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_capitals_are_forgiven_unless_the_key_uses_them() {
        let grid = Grid::new(2, 1, 1..=1);
        let cells = |text, key: &[(char, u8)]| {
            let board = read(grid, text, text, key).unwrap();
            grid.cells().map(|cell| board[cell]).collect::<Vec<_>>()
        };
        assert_eq!(cells("# mine\nX. # level 1", &[('.', 0), ('x', 1)]), [1, 0]);
        assert_eq!(cells("#X", &[('#', 0), ('x', 1), ('X', 2)]), [0, 2]);
    }

    #[test]
    fn the_rows_of_hexes_differ_in_length_and_the_first_is_at_the_top() {
        let (hexes, text) = (strata_geometry::hex::Hexagon::new(1, 0..=0), "x./.../..");
        let board = read(hexes, text, text, &[('.', false), ('x', true)]).unwrap();
        assert_eq!(board.holding(&true).collect::<Vec<_>>(), [Cell::new(1, 0, 0)]);
        assert_eq!(write(hexes, |cell| if board[cell] { 'x' } else { '.' }), text);
    }

    #[test]
    fn each_fault_has_its_place() {
        for (text, expected) in [
            ("../..", "line 1, column 1: expected 2 levels, found 1"),
            ("../.. ..", "line 1, column 7: expected 2 rows, found 1"),
            ("../..\n../...", "line 2, column 4: expected 2 cells, found 3"),
            ("../.é ../..", "line 1, column 5: expected `.` or `x`, found `é`"),
        ] {
            let error =
                read(Grid::new(2, 2, 1..=2), text, text, &[('.', 0), ('x', 1)]).unwrap_err();
            assert_eq!(error.to_string(), expected);
        }
    }
}
