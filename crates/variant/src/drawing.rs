//! A board as one line of text, for position texts.
//!
//! Each cell is one letter. A level is its rows, the farthest first, with `/` between them; the
//! levels, the lowest first, have spaces between them.
//!
//! ```
//! use strata_geometry::{Cell, Grid};
//! use strata_variant::drawing;
//!
//! let grid = Grid::new(3, 2, 1..=2);
//! let text = "x../... .../..o";
//! let board = drawing::read(grid, text, text, &[('.', 0), ('x', 1), ('o', 2)]).unwrap();
//! assert_eq!(board[Cell::new(0, 1, 1)], 1);
//! assert_eq!(drawing::write(grid, |cell| ['.', 'x', 'o'][board[cell]]), text);
//! ```

use strata_geometry::{Cell, CellMap, Grid};

use crate::{PositionError, names};

/// The drawing in which each cell has the letter that `letter` gives it.
pub fn write(grid: Grid, letter: impl Fn(Cell) -> char) -> String {
    let row = |y, level| (0..grid.columns()).map(|x| letter(Cell::new(x, y, level))).collect();
    let level = |level| (0..grid.rows()).rev().map(|y| row(y, level)).collect::<Vec<String>>();
    grid.levels().map(|at| level(at).join("/")).collect::<Vec<_>>().join(" ")
}

/// The board that `drawing` shows, where `key` says what each letter stands for. `drawing` is a slice
/// of the whole position `text`, in which errors are placed. Unless the key has them, `#` starts a
/// comment and a letter of the other case stands for the same.
pub fn read<T: Clone>(
    grid: Grid,
    text: &str,
    drawing: &str,
    key: &[(char, T)],
) -> Result<CellMap<T>, PositionError> {
    let count = |part: &str, found: usize, wanted: usize, what: &str| {
        let fault =
            || PositionError::at(text, part, format!("expected {wanted} {what}, found {found}"));
        if found == wanted { Ok(()) } else { Err(fault()) }
    };
    let meaning = |row: &str, (offset, letter): (usize, char)| {
        let found = key.iter().find(|(known, _)| *known == letter);
        let found = found.or_else(|| key.iter().find(|(it, _)| it.eq_ignore_ascii_case(&letter)));
        found.map(|(_, value)| value.clone()).ok_or_else(|| {
            let known: Vec<String> = key.iter().map(|(known, _)| known.to_string()).collect();
            let cause = format!("expected {}, found `{letter}`", names::one_of(&known));
            PositionError::at(text, &row[offset..], cause)
        })
    };

    let mut values = Vec::with_capacity(grid.len());
    let is_comment = |c| c == '#' && key.iter().all(|(known, _)| *known != c);
    let lines = drawing.lines().filter_map(|line| line.split(is_comment).next());
    let levels: Vec<&str> = lines.flat_map(str::split_whitespace).collect();
    count(drawing, levels.len(), grid.levels().len(), "levels")?;
    for level in levels {
        count(level, level.split('/').count(), grid.rows() as usize, "rows")?;
        for row in level.rsplit('/') {
            count(row, row.chars().count(), grid.columns() as usize, "cells")?;
            for letter in row.char_indices() {
                values.push(meaning(row, letter)?);
            }
        }
    }
    Ok(CellMap::new(grid, |cell| values[grid.index(cell).unwrap_or_default()].clone()))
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
