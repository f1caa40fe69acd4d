//! A world or a chart, drawn with a sign for each square.

use strata_sdk::{PositionError, drawing};

use super::Sheet;
use crate::grid::{LONGEST_SIDE, Plane, Size};
use crate::kinds::Project;
use crate::side::Side;
use crate::square::{Ground, Square};

const UNKNOWN: char = '?';

pub(crate) const SIGNS: [(char, Square, &str); 14] = [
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
    ('Y', Square::city(Some(Side::Yellow)), "Yellow's city"),
    ('W', Square::city(Some(Side::White)), "White's city"),
    ('K', Square::city(Some(Side::Black)), "Black's city"),
    ('T', Square::city(Some(Side::Teal)), "Teal's city"),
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
    for row in plane.values().chunks(plane.grid().columns.into()).rev() {
        for &square in row {
            text.push(sign_of(square).map_or(UNKNOWN, |sign| SIGNS[sign].0));
        }
        text.push('\n');
    }
}

/// `title` is the word that opens the drawing. Only a chart, which has a `size` to keep to, may have
/// unknown squares. Only the first `sides` may have cities.
pub(crate) fn read_drawing(
    sheet: &Sheet<'_>,
    title: &str,
    rows: &[&str],
    size: Option<Size>,
    sides: usize,
) -> Result<Plane<Square>, PositionError> {
    let rows = if rows.is_empty() { &[&title[..0]] } else { rows };
    let signs = drawing::signs(sheet.text, rows, (LONGEST_SIDE.into(), LONGEST_SIDE.into()))?;
    let drawn = Size { columns: signs.grid().columns() as u8, rows: rows.len() as u8 };
    if size.is_some_and(|size| size != drawn) {
        return Err(sheet.fault(title, "a chart must have the size of the map"));
    }
    let known = SIGNS.iter().map(|&(sign, square, _)| (sign, square));
    let known = known.filter(|(_, square)| square.owner.is_none_or(|side| (side as usize) < sides));
    let key: Vec<_> = known.chain(size.map(|_| (UNKNOWN, Square::default()))).collect();
    let squares = drawing::decode(sheet.text, &signs, &key)?;
    Ok(Plane::new(drawn, |spot| squares[spot.cell()]))
}
