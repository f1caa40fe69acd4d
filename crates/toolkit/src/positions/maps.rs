//! Maps and cells in a position's JSON: between what serde has for them, and what people read and write.

use serde::Deserialize;
use serde_json::{Map, Value, json};
use strata_geometry::hex::Hexagon;
use strata_geometry::{Cell, CellMap, Grid, Tiling, Topology};

use crate::drawing;

/// The key of every cell that is not named.
const REST: &str = "*";
const NONE: char = '.';

/// The path to a value, and what is wrong with it.
type Fault = (String, String);

#[derive(Clone, Copy, Deserialize)]
#[serde(untagged)]
enum Board {
    Square(Grid),
    Hex(Hexagon),
}

/// The board and the values of `value`, if it is a [`CellMap`].
fn as_map(value: &Value) -> Option<(Board, &Vec<Value>)> {
    let fields = value.as_object().filter(|fields| fields.len() == 2)?;
    Some((Board::deserialize(fields.get("grid")?).ok()?, fields.get("values")?.as_array()?))
}

/// The cells and the values of `value`, if it is a [`CellMap`].
pub(super) fn places(value: &Value) -> Option<(Vec<Cell>, &Vec<Value>)> {
    as_map(value).map(|(board, values)| match board {
        Board::Square(grid) => (grid.places().collect(), values),
        Board::Hex(hexagon) => (hexagon.places().collect(), values),
    })
}

fn children(value: &Value) -> impl Iterator<Item = &Value> {
    value
        .as_array()
        .into_iter()
        .flatten()
        .chain(value.as_object().into_iter().flat_map(Map::values))
}

fn first_map(value: &Value) -> Option<&Value> {
    as_map(value).map(|_| value).or_else(|| children(value).find_map(first_map))
}

/// Rewrites `value`, which lies at this `depth` in a state, for people.
pub(super) fn shorten(value: &mut Value, depth: usize) {
    if let Some((board, values)) = as_map(value) {
        let mut values = values.clone();
        for value in &mut values {
            shorten(value, usize::MAX);
        }
        // A drawing can be told from other text only where the opening has a map too.
        *value = match board {
            Board::Square(grid) => write(grid, &values, depth <= 1),
            Board::Hex(hexagon) => write(hexagon, &values, depth <= 1),
        };
        return;
    }
    let deeper = |child| shorten(child, depth.saturating_add(1));
    match value {
        Value::Object(fields) if fields.keys().eq(["x", "y", "level"]) => {
            let named = Cell::deserialize(&*value).ok().filter(|cell| cell.x >= 0 && cell.y >= 0);
            *value = named.map_or_else(|| value.take(), |cell| cell.to_string().into());
        }
        Value::Object(fields) => fields.values_mut().for_each(deeper),
        Value::Array(items) => items.iter_mut().for_each(deeper),
        _ => {}
    }
}

fn write(board: impl Tiling, values: &[Value], may_draw: bool) -> Value {
    let letters: Option<Vec<char>> = values.iter().map(letter).collect();
    if let Some(letters) = letters.filter(|_| may_draw) {
        return drawing::write(board, |cell| board.index(cell).map_or(NONE, |at| letters[at]))
            .into();
    }
    // The first cells stand for all in choosing the commonest value, which keeps this linear.
    let count = |value: &&Value| values.iter().filter(|other| other == value).count();
    let rest = values.iter().take(8).max_by_key(count).unwrap_or(&Value::Null);
    let named = board.places().zip(values).filter(|(_, value)| *value != rest);
    let named = named.map(|(cell, value)| (cell.to_string(), value.clone()));
    [(REST.to_owned(), rest.clone())].into_iter().chain(named).collect()
}

fn letter(value: &Value) -> Option<char> {
    match value {
        Value::Null => Some(NONE),
        Value::Number(number) => char::from_digit(number.as_u64()?.try_into().ok()?, 10),
        Value::String(text) => text.parse().ok().filter(char::is_ascii_alphabetic),
        _ => None,
    }
}

/// Undoes [`shorten`], with the boards of the `opening`. A cell reads its own name.
pub(super) fn expand(value: &mut Value, opening: &Value) -> Result<(), Fault> {
    walk(value, opening, first_map(opening), "")
}

/// `model` is in the same place of the opening as `value`, and `any` is the opening's first map.
fn walk(value: &mut Value, model: &Value, any: Option<&Value>, path: &str) -> Result<(), Fault> {
    let map = as_map(model).map(|_| model).or(any.filter(|_| value.get(REST).is_some()));
    if let Some(map) = map.filter(|_| !value.is_null())
        && let Some((board, usual)) = as_map(map)
    {
        let values = match board {
            Board::Square(grid) => read(grid, value, usual),
            Board::Hex(hexagon) => read(hexagon, value, usual),
        };
        *value = json!({ "grid": map["grid"], "values": values.map_err(|cause| (path.to_owned(), cause))? });
        return Ok(());
    }
    match value {
        Value::Object(fields) => fields.iter_mut().try_for_each(|(name, field)| {
            let dot = if path.is_empty() { "" } else { "." };
            walk(field, &model[name], any, &format!("{path}{dot}{name}"))
        }),
        Value::Array(items) => items.iter_mut().enumerate().try_for_each(|(index, item)| {
            walk(item, model.get(index).unwrap_or(&model[0]), any, &format!("{path}[{index}]"))
        }),
        _ => Ok(()),
    }
}

fn read(board: impl Tiling, given: &Value, usual: &[Value]) -> Result<Vec<Value>, String> {
    let map = match given {
        Value::String(text) => {
            let digits =
                (0..10).filter_map(|digit| Some((char::from_digit(digit, 10)?, digit.into())));
            let letters =
                ('a'..='z').chain('A'..='Z').map(|letter| (letter, letter.to_string().into()));
            let key: Vec<_> =
                [(NONE, Value::Null)].into_iter().chain(digits).chain(letters).collect();
            drawing::read(board, text, text, &key).map_err(|error| {
                let column = error.place.map_or(1, |(_, column)| column);
                format!("at letter {column} of the drawing: {}", error.message)
            })?
        }
        Value::Object(cells) => {
            let rest = cells.get(REST).cloned().or_else(|| empty(usual));
            let usual = |cell| board.index(cell).map_or(Value::Null, |index| usual[index].clone());
            let mut map = CellMap::new(board, |cell| rest.clone().unwrap_or_else(|| usual(cell)));
            for (name, value) in cells.iter().filter(|(name, _)| *name != REST) {
                let cell = name.trim().parse().ok().filter(|&cell| board.has(cell));
                let stray = || format!("`{}` is not a cell of the board", name.escape_debug());
                map[cell.ok_or_else(stray)?] = value.clone();
            }
            map
        }
        _ => return Err("expected a drawing in quotes, or cells by name in braces".to_owned()),
    };
    Ok(map.values().to_vec())
}

/// `path` into an expanded `value`, with each cell of a map by its name.
pub(super) fn name_cells(path: &str, value: &Value) -> String {
    let named = || {
        let (map, rest) = path.split_once("values[")?;
        let (index, rest) = rest.split_once(']')?;
        let steps = map.split(['.', '[', ']']).filter(|step| !step.is_empty());
        let pointer: String = steps.flat_map(|step| ["/", step]).collect();
        let cell = places(value.pointer(&pointer)?)?.0.get(index.parse::<usize>().ok()?).copied();
        Some(format!("{map}{}{rest}", cell?))
    };
    named().unwrap_or_else(|| path.to_owned())
}

/// What stands for nothing among values like these, if anything does.
pub(super) fn empty(values: &[Value]) -> Option<Value> {
    match values.iter().find(|value| value.is_null()).or(values.first())? {
        Value::Null => Some(Value::Null),
        Value::Array(_) => Some(json!([])),
        Value::Number(_) => Some(0.into()),
        Value::Bool(_) => Some(false.into()),
        Value::String(_) | Value::Object(_) => None,
    }
}
