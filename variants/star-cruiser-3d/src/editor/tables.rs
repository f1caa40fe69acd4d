//! Reading and changing a TOML file by its keys, however those are spelled. Its comments stay.

use toml_edit::{Array, ArrayOfTables, InlineTable, Item, Table, TableLike, Value};

/// The key of `table` that means `key`: it may have capitals, and `_` for `-`.
fn spelling(table: &dyn TableLike, key: &str) -> String {
    let found = table.iter().find(|(typed, _)| typed.to_lowercase().replace('_', "-") == key);
    found.map_or(key, |(typed, _)| typed).to_owned()
}

/// What is at `path`, which is keys and indexes with spaces between them.
pub(super) fn get<'a>(root: &'a Item, path: &str) -> Option<&'a Item> {
    path.split_whitespace().try_fold(root, |item, step| match step.parse::<usize>() {
        Ok(index) => item.get(index),
        Err(_) => item.as_table_like().and_then(|table| table.get(&spelling(table, step))),
    })
}

fn get_mut<'a>(root: &'a mut Item, path: &str) -> Option<&'a mut Item> {
    path.split_whitespace().try_fold(root, |item, step| match step.parse::<usize>() {
        Ok(index) => item.get_mut(index),
        Err(_) => item.as_table_like_mut().and_then(|table| table.get_mut(&spelling(table, step))),
    })
}

pub(super) fn text<'a>(root: &'a Item, path: &str) -> Option<&'a str> {
    get(root, path)?.as_str()
}

pub(super) fn number(root: &Item, path: &str) -> Option<i64> {
    get(root, path)?.as_integer()
}

/// How many items the list at `path` has.
pub(super) fn count(root: &Item, path: &str) -> usize {
    let list = get(root, path);
    let tables = list.and_then(Item::as_array_of_tables).map(ArrayOfTables::len);
    tables.or_else(|| list?.as_array().map(Array::len)).unwrap_or(0)
}

/// Sets the value at `path`, and makes any table that it lacks on the way.
pub(super) fn set(root: &mut Item, path: &str, value: impl Into<Value>) {
    let mut value = value.into();
    if let Some(old) = get_mut(root, path).and_then(Item::as_value_mut) {
        *value.decor_mut() = old.decor().clone();
        *old = value;
        return;
    }
    let (parent, key) = path.rsplit_once(' ').unwrap_or(("", path));
    match get_mut(root, parent).map(Item::as_table_like_mut) {
        Some(Some(table)) => _ = table.insert(&spelling(table, key), Item::Value(value)),
        Some(None) => {}
        None => set(root, parent, InlineTable::from_iter([(key, value)])),
    }
}

/// Adds `value` to the list at `path`. A table gets a heading of its own, unless the list is written inline.
pub(super) fn push(root: &mut Item, path: &str, value: impl Into<Value>) {
    match (get_mut(root, path), value.into()) {
        (Some(Item::Value(Value::Array(list))), value) => list.push(value),
        (Some(Item::ArrayOfTables(list)), Value::InlineTable(table)) => {
            list.push(table.into_table());
        }
        (None, Value::InlineTable(table)) => {
            let list = Item::ArrayOfTables(std::iter::once::<Table>(table.into_table()).collect());
            root.as_table_like_mut().map(|root| root.insert(path, list));
        }
        (_, value) => set(root, path, Array::from_iter([value])),
    }
}

pub(super) fn remove(root: &mut Item, path: &str) {
    let (parent, key) = path.rsplit_once(' ').unwrap_or(("", path));
    match (get_mut(root, parent), key.parse::<usize>()) {
        (Some(Item::Value(Value::Array(list))), Ok(index)) if index < list.len() => {
            // The next takes its place in the layout, so that no space is left after the `[`.
            let before = list.remove(index).decor().prefix().cloned();
            if let Some((first, before)) = list.get_mut(0).zip(before).filter(|_| index == 0) {
                first.decor_mut().set_prefix(before);
            }
        }
        (Some(Item::ArrayOfTables(list)), Ok(index)) if index < list.len() => {
            _ = list.remove(index);
        }
        (Some(item), _) => _ = item.as_table_like_mut().map(|it| it.remove(&spelling(it, key))),
        (None, _) => {}
    }
}
