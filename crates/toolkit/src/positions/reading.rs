//! From a position's JSON to a state, which may yet break the rules.

use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_json::value::RawValue;
use strata_variant::{Dice, Game, PositionError, Seed, names, reading_among};

use super::maps;

pub(super) fn parse<G: Game<State: Serialize + DeserializeOwned>>(
    game: &G,
    text: &str,
) -> Result<G::State, PositionError> {
    let opening = serde_json::to_value(game.start(&mut Dice::new(Seed(0))));
    let opening = opening.map_err(|error| PositionError::new(error.to_string()))?;
    let mut value: Value = serde_json::from_str(text).map_err(|error| syntax(text, &error))?;

    // The place of a fault is that of the state's field which holds it.
    let fields: BTreeMap<String, &RawValue> = serde_json::from_str(text).unwrap_or_default();
    let fault = |path: &str, cause: String| {
        let field = fields.get(path.split(['.', '[']).next().unwrap_or(path));
        let message = if matches!(path, "" | ".") { cause } else { format!("`{path}`: {cause}") };
        PositionError::at(text, field.map_or(text, |field| field.get()), message)
    };
    maps::expand(&mut value, &opening).map_err(|(path, cause)| fault(&path, cause))?;
    if let (Value::Object(given), Value::Object(all)) = (&mut value, opening)
        // One field may be the variant of an enum.
        && all.len() > 1
    {
        if let Some(unknown) = given.keys().find(|name| !all.contains_key(*name)) {
            return Err(fault(
                unknown,
                format!("no such field; {}", names::suggest(unknown, all.keys())),
            ));
        }
        all.into_iter().for_each(|(name, usual)| _ = given.entry(name).or_insert(usual));
    }
    let state = reading_among(game.seating().count(), || serde_path_to_error::deserialize(&value));
    state.map_err(|error| {
        fault(&maps::name_cells(&error.path().to_string(), &value), error.inner().to_string())
    })
}

fn syntax(text: &str, error: &serde_json::Error) -> PositionError {
    let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or(&text[text.len()..]);
    let part = &line[line.floor_char_boundary(error.column().saturating_sub(1))..];
    let message = error.to_string();
    let cause = message.split(" at line ").next().unwrap_or(&message);
    PositionError::at(text, part, format!("a position is JSON: {cause}"))
}
