//! Changing a map's drawings where they stand in its text.

use std::collections::BTreeMap;

use strata_sdk::PositionError;
use strata_sdk::editor::Patch;

use crate::board::{Size, Spot};
use crate::map::{DRAWINGS, Map};
use crate::sheet::{Drawing, Sheet};

/// A cell's sign in each of the [`DRAWINGS`].
pub(super) type Signs = [char; 2];

/// Open ground, with Brown's half the same as Blue's.
pub(super) fn blank(size: Size) -> String {
    let (width, mut text) =
        (size.columns as usize, "format 1\nname My map\nhalf-turn\n\n".to_owned());
    text.extend([format!("row | {:width$} | levels\n", "ground")]);
    let open = ".".repeat(width);
    text.extend((1..=(size.rows + 1) / 2).rev().map(|row| format!("{row:3} | {open} | {open}\n")));
    text + "\n"
}

/// The signs of a spot that is drawn.
pub(super) fn signs(sheet: &Sheet<'_>, spot: Spot) -> Signs {
    DRAWINGS.map(|name| sheet.drawing(name).map_or('.', |drawing| drawing.at(spot).0))
}

/// `text` with the signs that `change` gives each of `spots`. Under a half turn, a spot of the far half
/// stands for its opposite.
pub(super) fn paint(
    text: &str,
    spots: &[Spot],
    change: &dyn Fn(Spot, Signs) -> Signs,
) -> Result<String, PositionError> {
    let (sheet, mut patch) = (Map::sheet(text)?, Patch::new(text));
    let Some(&Drawing { size, .. }) = sheet.drawing("ground") else { return Ok(text.to_owned()) };
    let whole = Size { rows: 2 * size.rows, ..size };
    let drawn = spots.iter().map(|&it| if it.y() < size.rows { it } else { whole.opposite(it) });
    let new: BTreeMap<Spot, Signs> = drawn.map(|it| (it, change(it, signs(&sheet, it)))).collect();
    if sheet.drawing("levels").is_none() && new.values().any(|signs| signs[1] != '.') {
        patch.add_line("levels");
        (0..size.rows).for_each(|_| _ = patch.add_line(".".repeat(size.columns as usize)));
        return paint(&patch.finish(), spots, change);
    }
    for (spot, signs) in new {
        for (drawing, sign) in
            DRAWINGS.iter().zip(signs).filter_map(|(name, sign)| Some((sheet.drawing(name)?, sign)))
        {
            patch.replace(drawing.at(spot).1, sign);
        }
    }
    Ok(patch.finish())
}

/// `text` with drawings of this size. They grow or shrink at the right, and at the end that is far from Blue.
pub(super) fn resize(text: &str, size: Size) -> Result<String, PositionError> {
    let text = &with_columns(text, size.columns)?;
    let (sheet, mut patch) = (Map::sheet(text)?, Patch::new(text));
    let mut done = Vec::new();
    for drawing in DRAWINGS.iter().filter_map(|name| sheet.drawing(name)) {
        let (rows, line) =
            (drawing.size.rows, |y| line_around(text, drawing.at(Spot::new(0, y)).1));
        let (near, far) = (line(0), line(rows - 1));
        // Drawings that stand side by side share their lines.
        if done.contains(&far.as_ptr()) {
            continue;
        }
        done.push(far.as_ptr());
        (size.rows..rows).for_each(|y| _ = patch.remove(line(y)));
        let new = (rows..size.rows).map(|y| empty_row(&sheet, far, rows, y + 1));
        if near.as_ptr() < far.as_ptr() {
            patch.append(far, new.flat_map(|row| ["\n".to_owned(), row]).collect::<String>());
        } else {
            patch.prepend(far, new.rev().map(|row| row + "\n").collect::<String>());
        }
    }
    Ok(patch.finish())
}

fn with_columns(text: &str, columns: i16) -> Result<String, PositionError> {
    let (sheet, mut patch) = (Map::sheet(text)?, Patch::new(text));
    for drawing in DRAWINGS.iter().filter_map(|name| sheet.drawing(name)) {
        let had = drawing.size.columns;
        for y in 0..drawing.size.rows {
            let sign = |x| drawing.at(Spot::new(x, y)).1;
            if columns > had {
                patch.append(sign(had - 1), ".".repeat((columns - had) as usize));
            } else if columns < had {
                patch.replace(patch.between(sign(columns), sign(had - 1)), "");
            }
        }
    }
    Ok(patch.finish())
}

/// The line of `text` that holds `part`, with any comment.
fn line_around<'a>(text: &'a str, part: &str) -> &'a str {
    let at = Patch::new(text).span(part).start;
    let start = text[..at].rfind(['\n', ';']).map_or(0, |end| end + 1);
    let rest = text[start..].lines().next().unwrap_or_default();
    rest.find(['#', ';'])
        .filter(|&end| rest[end..].starts_with(';'))
        .map_or(rest, |end| &rest[..end])
}

/// A line like `model`, which is the last of so many `rows`, for the row of this `number`.
fn empty_row(sheet: &Sheet<'_>, model: &str, rows: i16, number: i16) -> String {
    let drawings = DRAWINGS.iter().filter_map(|name| sheet.drawing(name));
    let firsts: Vec<_> = drawings.map(|it| it.at(Spot::new(0, rows - 1)).1.as_ptr()).collect();
    let parts = model.split('#').next().unwrap_or(model).trim_end().split('|').map(|part| {
        if firsts.iter().any(|first| part.as_bytes().as_ptr_range().contains(first)) {
            return part.replace(|sign: char| !sign.is_whitespace(), ".");
        }
        let width = part.trim_end().len();
        format!("{number:width$}{}", &part[width..])
    });
    parts.collect::<Vec<_>>().join("|")
}
