//! The first field of a FEN, on a board of any size.

use std::fmt::Write;

use strata_geometry::{Cell, Grid};
use strata_variant::rulebook::quantity;

use super::fields::Fault;

/// The field in which each cell of `grid` has the letter that `letter` gives it, if any. A `|` stands
/// between two levels.
pub fn write_board(grid: Grid, letter: impl Fn(Cell) -> Option<char>) -> String {
    let mut text = String::new();
    for level in grid.levels() {
        for y in (0..grid.rows()).rev() {
            let rank: Vec<_> =
                (0..grid.columns()).map(|x| letter(Cell::new(x, y, level))).collect();
            for run in rank.chunk_by(|one, other| one.is_none() && other.is_none()) {
                match run[0] {
                    Some(letter) => text.push(letter),
                    None => _ = write!(text, "{}", run.len()),
                }
            }
            text.push(if y > 0 { '/' } else { '|' });
        }
    }
    text.pop();
    text
}

/// Each letter of `field` as a slice of it, with the index of its cell in `grid`. An error calls a level by
/// its letter in `level_names`, or else by its number.
pub fn read_board<'a>(
    grid: Grid,
    level_names: &[char],
    field: &'a str,
) -> Result<Vec<(usize, &'a str)>, Fault<'a>> {
    let (files, ranks) = (grid.columns() as usize, grid.rows() as usize);
    let (levels, expected): (Vec<&str>, _) =
        (field.split('|').map(str::trim).collect(), grid.levels().len());
    if levels.len() != expected {
        let (wanted, found) = (quantity(expected, "level"), levels.len());
        let advice = if found < expected {
            "; a `|` stands between two, and a space ends the board"
        } else {
            ""
        };
        return Err((field, format!("expected {wanted}, and found {found}{advice}")));
    }
    let mut letters = Vec::new();
    for (level, text) in levels.into_iter().enumerate() {
        let name = level_names.get(level).map_or(level.to_string(), char::to_string);
        let of_level = if expected > 1 { format!(" of level {name}") } else { String::new() };
        let rows: Vec<&str> = text.trim_end_matches('/').split('/').map(str::trim).collect();
        if rows.len() != ranks {
            let (wanted, found) = (quantity(ranks, "rank"), rows.len());
            let advice = if found == 1 {
                "; a `/` stands between two, and a space ends the board"
            } else {
                ""
            };
            return Err((text, format!("expected {wanted}{of_level}, and found {found}{advice}")));
        }
        for (rank, row) in (0..ranks).rev().zip(rows) {
            let (mut file, mut rest) = (0_usize, row);
            while let Some(first) = rest.chars().next() {
                let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
                let (word, after) = rest.split_at(digits.max(first.len_utf8()));
                if first.is_ascii_alphabetic() {
                    letters.push(((level * ranks + rank) * files + file.min(files), word));
                    file = file.saturating_add(1);
                } else if ('1'..='9').contains(&first) {
                    file = file.saturating_add(word.parse().unwrap_or(usize::MAX));
                } else {
                    let shown = first.escape_debug();
                    return Err((
                        word,
                        format!("`{shown}` is neither a piece nor a number of empty cells"),
                    ));
                }
                rest = after;
            }
            if file != files {
                let found = quantity(file, "cell");
                return Err((row, format!("rank {}{of_level} has {found}, not {files}", rank + 1)));
            }
        }
    }
    Ok(letters)
}
