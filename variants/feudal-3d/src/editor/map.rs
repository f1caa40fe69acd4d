//! The editor of maps.

use strata_sdk::editor::{Brush, Canvas, Command, Edit, Editor, Field, Patch, Stroke};
use strata_sdk::scene::Look;
use strata_sdk::{PositionError, files};

use super::drawings::{self, Signs};
use super::{paths, whole};
use crate::board::{MOST_COLUMNS, MOST_ROWS, Size, Spot};
use crate::display;
use crate::map::{GROUNDS, Map, STAIR};
use crate::sheet::Sheet;
use crate::teams::Teams;
use crate::terrain::Ground;

/// The signs of the levels, from the lowest, which is three below the main one.
const LEVELS: &str = "cba.123456789";
const SMALLEST: i64 = 4;

type Edited = Result<String, PositionError>;

pub(crate) struct MapEditor;

impl Editor for MapEditor {
    fn show(&self, draft: &str) -> Result<Canvas, PositionError> {
        let sheet = Map::sheet(draft)?;
        let ((map, faults), is_halved) = (Map::drafted(&sheet)?, sheet.flag("half-turn")?);
        let mut canvas = Canvas::new(display::arranged(&map, Teams::new(1), &[], &[]));
        let Size { columns, rows } = map.size;
        canvas.brushes = brushes();
        canvas.fields = vec![
            Field::text("name", "Name", &map.name),
            Field::integer("columns", "Columns", columns.into(), SMALLEST..=MOST_COLUMNS as i64),
            Field::integer("rows", "Rows", rows.into(), SMALLEST..=MOST_ROWS as i64),
            Field::switch("half-turn", "Brown's half is Blue's, turned round", is_halved),
        ];
        canvas.commands.push(Command::new("blank", "Blank map"));
        canvas.faults = faults;
        Ok(canvas)
    }

    fn edit(&self, draft: &str, edit: &Edit) -> Edited {
        let sheet = &Map::sheet(draft)?;
        let (map, _) = Map::drafted(sheet)?;
        let text = match edit {
            Edit::Paint { brush, cells } => {
                let spots: Vec<Spot> = cells.iter().filter_map(|&it| map.size.spot(it)).collect();
                match brush.as_str() {
                    "path" | "golden" => paths::add(draft, sheet, &map, brush, &spots),
                    Brush::ERASER => {
                        let cut = paths::keep(draft, sheet, &map, &|it| !spots.contains(&it));
                        // What was under a path stays, until the eraser comes again.
                        let is_bare = |it: &&Spot| map.terrain.plot(**it).paths == 0;
                        let bare: Vec<Spot> = spots.iter().filter(is_bare).copied().collect();
                        drawings::paint(&cut, &bare, &|_, _| ['.', '.'])?
                    }
                    _ => drawings::paint(draft, &spots, &|_, signs| painted(brush, signs))?,
                }
            }
            Edit::Set { field, value } => set(draft, sheet, &map, field, value)?,
            Edit::Run { .. } => drawings::blank(map.size),
            _ => draft.to_owned(),
        };
        // Such as one path too many.
        Map::drafted(&Map::sheet(&text)?).map_err(|error| PositionError::new(error.message))?;
        Ok(text)
    }
}

fn brushes() -> Vec<Brush> {
    let grounds = GROUNDS.iter().map(|&(ground, sign, name)| {
        let look = if ground == Ground::Bridge { Look::Paved } else { display::look(ground) };
        Brush::new(format!("ground {sign}"), "Ground", name).look(look)
    });
    let levels = LEVELS.chars().zip(-3..).map(|(sign, level): (char, i8)| {
        let label = if level == 0 { "main level".to_owned() } else { format!("{level:+}") };
        Brush::new(format!("level {sign}"), "Height", label)
    });
    let paths = [("path", "path"), ("golden", "golden path")]
        .map(|(id, label)| Brush::new(id, "Paths", label).stroke(Stroke::Line));
    let stair = Brush::new(format!("level {STAIR}"), "Paths", "stair");
    grounds.chain(levels).chain(paths).chain([stair, Brush::eraser()]).collect()
}

/// A cell's signs after `brush`. Ground that must lie at some height is put there.
fn painted(brush: &str, [ground, level]: Signs) -> Signs {
    let sign = brush.chars().next_back().unwrap_or('.');
    let kind = |sign| GROUNDS.iter().find(|it| it.1 == sign).map(|it| it.0);
    match kind(sign).filter(|_| brush.starts_with("ground")) {
        None => [ground, sign],
        Some(Ground::Canyon) if !level.is_ascii_alphabetic() => [sign, 'a'],
        Some(Ground::Canyon) => [sign, level],
        Some(new) if new == Ground::Plain || kind(ground) == Some(Ground::Canyon) => [sign, '.'],
        Some(_) => [sign, level],
    }
}

fn set(draft: &str, sheet: &Sheet<'_>, map: &Map, field: &str, value: &str) -> Edited {
    let (is_halved, number) = (sheet.flag("half-turn")?, value.parse().unwrap_or(0));
    let size = match field {
        "name" if value.contains(['#', ';']) || files::key_and_value(value).0.is_empty() => {
            return Err(PositionError::new("a name starts with a word, and has no `#` or `;`"));
        }
        "name" => return with_line(draft, "name", Some(format!("name {}", value.trim()))),
        "half-turn" if is_halved == (value == "true") => return Ok(draft.to_owned()),
        "half-turn" if is_halved => return unfolded(draft, map),
        "half-turn" => map.size,
        "columns" => Size { columns: number, ..map.size },
        _ => Size { rows: number, ..map.size },
    };
    let will_be_halved = is_halved || field == "half-turn";
    if size.rows % 2 == 1 && will_be_halved {
        return Err(PositionError::new("two halves need an even number of rows"));
    }
    let drawn = Size { rows: if will_be_halved { size.rows / 2 } else { size.rows }, ..size };
    let within = if will_be_halved == is_halved { size } else { drawn };
    let text = paths::trim(draft, sheet, map, within);
    let text = drawings::resize(&text, drawn)?;
    if will_be_halved == is_halved {
        return Ok(text);
    }
    with_line(&text, "half-turn", Some("half-turn".to_owned()))
}

/// The same land with both halves drawn.
fn unfolded(draft: &str, map: &Map) -> Edited {
    let sheet = Map::sheet(draft)?;
    let far: Vec<Spot> = map.size.spots().filter(|it| it.y() >= map.size.rows / 2).collect();
    let text = drawings::resize(&with_line(draft, "half-turn", None)?, map.size)?;
    let turned = |spot, _| drawings::signs(&sheet, map.size.opposite(spot));
    let text = drawings::paint(&text, &far, &turned)?;
    let mut patch = Patch::new(&text);
    for path in map.paths.iter().step_by(2) {
        patch.add_line(paths::line(path.is_golden, &path.spots));
    }
    Ok(patch.finish())
}

/// `text` with `new` as its line that starts with `key`, or with no such line.
fn with_line(text: &str, key: &str, new: Option<String>) -> Edited {
    let (sheet, mut patch) = (Map::sheet(text)?, Patch::new(text));
    let old = sheet.once(key)?.map(|line| whole(&patch, line));
    match (old, new) {
        (_, Some(new)) => _ = patch.set_line(old, new),
        (Some(old), None) => _ = patch.remove(old),
        (None, None) => {}
    }
    Ok(patch.finish())
}
