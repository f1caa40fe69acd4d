//! Changing a drawn world where it stands in a text. `line` is its heading, and then its rows from the top.

use strata_sdk::editor::{Brush, Patch, Stroke};
use strata_sdk::scene::{Icon, Token};
use strata_sdk::{Cell, names};

use crate::display;
use crate::grid::{Plane, Size};
use crate::sheet::{SIGNS, write_drawing};
use crate::side::Side;
use crate::square::Square;

pub(super) const SEA: char = SIGNS[0].0;

/// A brush for each kind of square, with its sign as its id. Only the first `sides` have cities.
pub(super) fn brushes(sides: usize) -> impl Iterator<Item = Brush> {
    let signs = SIGNS.iter().enumerate();
    let signs = signs.filter(move |(_, it)| it.1.owner.is_none_or(|side| (side as usize) < sides));
    signs.map(|(index, &(sign, square, name))| {
        if !square.is_city() {
            return Brush::new(sign, "Ground", name).look(display::LOOKS[index]);
        }
        let seat = square.owner.map(Side::seat);
        let city = Token::new(Cell::new(0, 0, 0), seat, names::capitalized(name), Icon::City, sign);
        Brush::piece(sign, "Cities", city).stroke(Stroke::Click)
    })
}

/// The heading and the rows of `world`, with no line break at the end.
pub(super) fn drawn(world: &Plane<Square>) -> String {
    let mut text = "map\n".to_owned();
    write_drawing(world, &mut text);
    text.trim_end().to_owned()
}

/// The sign of `cell`, as a slice of the text.
pub(super) fn sign<'a>(line: &[&'a str], cell: Cell) -> &'a str {
    let x = cell.x as usize;
    &line[line.len() - 1 - cell.y as usize][x..=x]
}

/// Adds sea, or cuts squares off, at the right and at the top.
pub(super) fn resize(patch: &mut Patch<'_>, line: &[&str], size: Size) {
    let (rows, columns) = (&line[1..], usize::from(size.columns));
    let (gone, kept) = rows.split_at(rows.len().saturating_sub(size.rows.into()));
    for row in gone {
        patch.remove(row);
    }
    for row in kept {
        let added = SEA.to_string().repeat(columns.saturating_sub(row.len()));
        patch.replace(&row[columns.min(row.len())..], added);
    }
    let is_one_line = !line[0].is_empty() && !patch.between(line[0], rows[0]).contains(['\n', ';']);
    let new = SEA.to_string().repeat(columns) + if is_one_line { " " } else { "\n" };
    patch.prepend(kept[0], new.repeat(usize::from(size.rows) - kept.len()));
}
