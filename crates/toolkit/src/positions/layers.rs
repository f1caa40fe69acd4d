//! The parts of a state's JSON that put things on cells.

use serde::Deserialize;
use serde_json::{Value, json};
use strata_geometry::Cell;

use super::maps;

/// A state, or one of its fields, that holds things by cell.
#[derive(Debug, PartialEq)]
pub(super) struct Layer {
    /// Its JSON pointer in the state.
    pub(super) pointer: String,
    form: Form,
}

#[derive(Debug, PartialEq)]
enum Form {
    /// A map, with its cells in order and what an empty one holds, if anything does.
    Map { cells: Vec<Cell>, empty: Option<Value> },
    /// A list, each of whose items has a cell in it.
    List,
    /// One cell.
    Single,
}

impl Layer {
    /// The layers that `state` is seen to have. An empty list could be of anything.
    pub(super) fn all(state: &Value) -> Vec<Self> {
        if let Some(whole) = Self::of(String::new(), state) {
            return vec![whole];
        }
        fields(state).filter_map(|(pointer, value)| Self::of(pointer, value)).collect()
    }

    fn of(pointer: String, value: &Value) -> Option<Self> {
        let form = match (maps::places(value), value) {
            (Some((cells, values)), _) => Form::Map { cells, empty: maps::empty(values) },
            (_, Value::Array(items)) if !pointer.is_empty() && !items.is_empty() => {
                items.iter().all(|item| cell_in(item).is_some()).then_some(Form::List)?
            }
            _ => as_cell(value).map(|_| Form::Single)?,
        };
        Some(Self { pointer, form })
    }

    /// Itself, unless it is a list that has one cell for each of the `seats` in every sample. Nothing can be added
    /// to such a list, so each of its cells is then a layer.
    pub(super) fn split(self, samples: &[Value], seats: usize) -> Vec<Self> {
        let is_by_seat = |state: &Value| {
            let items = state.pointer(&self.pointer).and_then(Value::as_array);
            items.is_some_and(|it| {
                it.len() == seats && it.iter().all(|item| as_cell(item).is_some())
            })
        };
        if !samples.iter().all(is_by_seat) {
            return vec![self];
        }
        (0..seats)
            .map(|seat| Self { pointer: format!("{}/{seat}", self.pointer), form: Form::Single })
            .collect()
    }

    pub(super) fn name(&self) -> &str {
        self.pointer.trim_start_matches('/')
    }

    /// Each thing that it has in `state`, with its cell. An item of a list is given as on the first cell.
    pub(super) fn things(&self, state: &Value) -> Vec<(Cell, Value)> {
        let Some(value) = state.pointer(&self.pointer) else { return Vec::new() };
        match &self.form {
            Form::Map { cells, empty } => {
                let values = value["values"].as_array().into_iter().flatten();
                let all = cells.iter().zip(values).filter(|it| Some(it.1) != empty.as_ref());
                all.map(|(&cell, value)| (cell, value.clone())).collect()
            }
            Form::List => {
                let items = value.as_array().into_iter().flatten();
                let thing = |item| Some((cell_in(item)?, placed(item, Cell::new(0, 0, 0))));
                items.filter_map(thing).collect()
            }
            Form::Single => as_cell(value).map(|cell| (cell, Value::Null)).into_iter().collect(),
        }
    }

    /// Whether it can put a thing on `cell`.
    pub(super) fn has(&self, cell: Cell) -> bool {
        if let Form::Map { cells, .. } = &self.form { cells.contains(&cell) } else { true }
    }

    /// What stands for nothing, if this is a map that has such a value.
    pub(super) fn empty(&self) -> Option<&Value> {
        if let Form::Map { empty, .. } = &self.form { empty.as_ref() } else { None }
    }

    /// Puts `thing` on `cell` in place of what was there; or with `None`, empties the cell if that can be.
    pub(super) fn put(&self, state: &mut Value, cell: Cell, thing: Option<&Value>) {
        match (&self.form, state.pointer_mut(&self.pointer)) {
            (Form::Map { cells, empty }, Some(map)) => {
                let index = cells.iter().position(|&other| other == cell);
                let slot = index.and_then(|index| map.get_mut("values")?.get_mut(index));
                if let Some((slot, thing)) = slot.zip(thing.or(empty.as_ref())) {
                    slot.clone_from(thing);
                }
            }
            (Form::List, Some(Value::Array(items))) => {
                items.retain(|item| cell_in(item) != Some(cell));
                items.extend(thing.map(|thing| placed(thing, cell)));
            }
            (Form::Single, Some(value)) if thing.is_some() => *value = json!(cell),
            _ => {}
        }
    }
}

/// The fields of a struct or a tuple, each with its JSON pointer.
pub(super) fn fields(value: &Value) -> impl Iterator<Item = (String, &Value)> {
    let named = value.as_object().into_iter().flatten().map(|(name, it)| (format!("/{name}"), it));
    let items = value.as_array().into_iter().flatten().enumerate();
    named.chain(items.map(|(index, item)| (format!("/{index}"), item)))
}

fn as_cell(value: &Value) -> Option<Cell> {
    value.get("level").and_then(|_| Cell::deserialize(value).ok())
}

/// The cell that `item` is, or has as a field.
fn cell_in(item: &Value) -> Option<Cell> {
    as_cell(item).or_else(|| fields(item).find_map(|(_, field)| as_cell(field)))
}

/// `item` with `cell` in place of its own.
fn placed(item: &Value, cell: Cell) -> Value {
    let pointer = fields(item).find(|(_, field)| as_cell(field).is_some()).map(|it| it.0);
    let mut item = item.clone();
    if let Some(own) = item.pointer_mut(&pointer.unwrap_or_default()) {
        *own = json!(cell);
    }
    item
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn painting_a_list_with_a_cell_for_each_seat_moves_one_and_adds_none() {
        let [a, b, c] = [0, 1, 2].map(|x| Cell::new(x, 0, 0));
        let painted = |seats| {
            let mut state = json!({ "diggers": [a, b] });
            let layer =
                Layer::all(&state).remove(0).split(std::slice::from_ref(&state), seats).remove(0);
            layer.put(&mut state, c, Some(&json!(a)));
            state["diggers"].clone()
        };
        assert_eq!([painted(2), painted(3)], [json!([c, b]), json!([a, b, c])]);
    }
}
