//! A world or a chart, drawn with a sign for each square.

use strata_sdk::PositionError;

use super::Sheet;
use crate::grid::{LONGEST_SIDE, Plane, Size, Spot};
use crate::kinds::Project;
use crate::side::Side;
use crate::square::{Ground, Square};

const UNKNOWN: char = '?';

pub(crate) const SIGNS: [(char, Square, &str); 10] = [
    ('~', Square::of(Ground::Sea), "sea"),
    ('.', Square::of(Ground::Open), "open land"),
    ('%', Square::of(Ground::Swamp), "swamp"),
    ('^', Square::of(Ground::Mountain), "mountain"),
    (':', Square { work: Some(Project::Road), ..Square::of(Ground::Open) }, "road"),
    ('=', Square { work: Some(Project::Bridge), ..Square::of(Ground::Sea) }, "bridge"),
    ('&', Square { work: Some(Project::Bridge), ..Square::of(Ground::Swamp) }, "bridged swamp"),
    ('O', Square::city(None), "neutral city"),
    ('R', Square::city(Some(Side::Red)), "Red's city"),
    ('B', Square::city(Some(Side::Blue)), "Blue's city"),
];

/// Its place in [`SIGNS`], if it is known. Mines and owned structures have lines of their own.
pub(crate) fn sign_of(square: Square) -> Option<usize> {
    Some(match square.ground {
        Ground::Unknown => return None,
        Ground::City => square.owner.map_or(7, |side| 8 + side as usize),
        Ground::Sea if square.is_bridge() => 5,
        Ground::Swamp if square.is_bridge() => 6,
        Ground::Open if square.is_paved() => 4,
        ground => ground as usize - 1,
    })
}

/// The last row comes first.
pub(crate) fn write_drawing(plane: &Plane<Square>, text: &mut String) {
    for row in plane.rows().rev() {
        for &square in row {
            text.push(sign_of(square).map_or(UNKNOWN, |sign| SIGNS[sign].0));
        }
        text.push('\n');
    }
}

/// `title` is the word that opens the drawing. Only a chart, which has a `size` to keep to, may have
/// unknown squares.
pub(crate) fn read_drawing(
    sheet: &Sheet<'_>,
    title: &str,
    rows: &[&str],
    size: Option<Size>,
) -> Result<Plane<Square>, PositionError> {
    let columns = rows.first().map_or(0, |row| row.chars().count());
    let fit =
        |count: usize| u8::try_from(count).ok().filter(|count| (1..=LONGEST_SIDE).contains(count));
    let (Some(across), Some(down)) = (fit(columns), fit(rows.len())) else {
        let cause =
            format!("a drawing has 1 to {LONGEST_SIDE} rows and columns, with no spaces in a row");
        return Err(sheet.fault(title, cause));
    };
    let mut plane = Plane::new(Size { columns: across, rows: down }, Square::default());
    if size.is_some_and(|size| size != plane.size()) {
        return Err(sheet.fault(title, "a chart must have the size of the map"));
    }
    for (y, row) in (0..down).rev().zip(rows) {
        let length = row.chars().count();
        if length != columns {
            return Err(sheet.fault(
                row,
                format!("this row has {length} squares, and the first has {columns}"),
            ));
        }
        for (x, (offset, sign)) in (0..across).zip(row.char_indices()) {
            match SIGNS.iter().find(|(known, ..)| *known == sign.to_ascii_uppercase()) {
                Some(&(_, square, _)) => plane[Spot { y, x }] = square,
                None if sign == UNKNOWN && size.is_some() => {}
                None => {
                    let known = SIGNS.map(|(sign, _, name)| format!("`{sign}` {name}")).join(", ");
                    let cause =
                        format!("`{}` is no sign of a map; there are {known}", sign.escape_debug());
                    return Err(sheet.fault(&row[offset..], cause));
                }
            }
        }
    }
    Ok(plane)
}
