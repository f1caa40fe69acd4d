//! The requests of the engine protocol, read strictly so that a slip is named rather than ignored.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde_json::value::RawValue;
use serde_json::{Map, Value};
use strata_variant::{Level, OptionValues, Seed, names};

use crate::start;

const OPS: [&str; 12] = [
    "new", "actions", "steps", "apply", "resign", "draw", "view", "suggest", "position", "undo",
    "save", "load",
];
/// An hour.
const MOST_MILLIS: u32 = 3_600_000;

pub(super) enum Request {
    New(NewGame),
    Load { record: String },
    Ask(Question),
}

pub(super) struct NewGame {
    pub(super) variant: String,
    pub(super) seed: Option<Seed>,
    pub(super) options: OptionValues,
    pub(super) position: Option<String>,
}

/// A request that needs a game.
pub(super) enum Question {
    Actions { seat: String },
    Steps { seat: String, words: Vec<String> },
    Apply { seat: String, action: String },
    Resign { seat: String },
    Draw,
    View { seat: Option<String> },
    Suggest { seat: String, level: Level, millis: Option<u32> },
    Position,
    Undo,
    Save,
}

pub(super) fn object(line: &str) -> Result<Map<String, Value>, String> {
    /// Parsed, a list takes some 40 times the memory of its text.
    const LARGEST_LIST: usize = 2 << 20;
    let not_json = |error| format!("not JSON: {error}");
    let whole: &RawValue = serde_json::from_str(line).map_err(not_json)?;
    if !whole.get().starts_with('{') {
        return Err(r#"a request is a JSON object, such as {"op":"position"}"#.to_owned());
    }
    let fields: BTreeMap<String, &RawValue> = serde_json::from_str(line).map_err(not_json)?;
    let is_large =
        |value: &RawValue| value.get().len() > LARGEST_LIST && !value.get().starts_with('"');
    if let Some((name, _)) = fields.iter().find(|(_, value)| is_large(value)) {
        return Err(format!("`{name}` is larger than {} MiB", LARGEST_LIST >> 20));
    }
    serde_json::from_str(line).map_err(|error| format!("the request cannot be read: {error}"))
}

pub(super) fn read(fields: Map<String, Value>) -> Result<Request, String> {
    let mut fields = Fields { left: fields, known: Vec::new() };
    let op: String = fields.required("op")?;
    let request = match op.as_str() {
        "new" => Request::New(NewGame {
            variant: fields.required("variant")?,
            seed: fields.converted("seed", start::typed_seed)?,
            options: fields.optional("options")?.unwrap_or_default(),
            position: fields.optional("position")?,
        }),
        "load" => Request::Load { record: fields.required("record")? },
        _ => Request::Ask(question(&op, &mut fields)?),
    };
    match fields.left.keys().next() {
        Some(key) => {
            Err(format!("`{op}` has no field `{key}`; {}", names::suggest(key, fields.known)))
        }
        None => Ok(request),
    }
}

fn question(op: &str, fields: &mut Fields) -> Result<Question, String> {
    let millis = |millis: u64| match u32::try_from(millis) {
        Ok(millis) if millis <= MOST_MILLIS => Ok(millis),
        _ => Err(format!("expected a whole number from 0 to {MOST_MILLIS}")),
    };
    Ok(match op {
        "actions" => Question::Actions { seat: fields.required("seat")? },
        "steps" => Question::Steps {
            seat: fields.required("seat")?,
            words: fields.optional("words")?.unwrap_or_default(),
        },
        "apply" => {
            Question::Apply { seat: fields.required("seat")?, action: fields.required("action")? }
        }
        "resign" => Question::Resign { seat: fields.required("seat")? },
        "draw" => Question::Draw,
        "view" => Question::View { seat: fields.optional("seat")? },
        "suggest" => Question::Suggest {
            seat: fields.required("seat")?,
            level: start::read_level(&fields.required::<String>("player")?)
                .map_err(|cause| format!("field `player`: {cause}"))?,
            millis: fields.converted("millis", millis)?,
        },
        "position" => Question::Position,
        "undo" => Question::Undo,
        "save" => Question::Save,
        _ => return Err(format!("unknown op `{op}`; {}", names::suggest(op, OPS))),
    })
}

/// The fields that have not been read yet, and the names that were asked for.
struct Fields {
    left: Map<String, Value>,
    known: Vec<&'static str>,
}

impl Fields {
    fn optional<T: DeserializeOwned>(&mut self, key: &'static str) -> Result<Option<T>, String> {
        self.known.push(key);
        let value = self.left.shift_remove(key).unwrap_or_default();
        serde_json::from_value(value).map_err(|error| format!("field `{key}`: {error}"))
    }

    fn required<T: DeserializeOwned>(&mut self, key: &'static str) -> Result<T, String> {
        self.optional(key)?.ok_or_else(|| format!("field `{key}` is missing"))
    }

    fn converted<T>(
        &mut self,
        key: &'static str,
        convert: impl FnOnce(u64) -> Result<T, String>,
    ) -> Result<Option<T>, String> {
        let number = self.optional::<Value>(key)?.map(|value| value.as_u64().unwrap_or(u64::MAX));
        number.map(convert).transpose().map_err(|cause| format!("field `{key}`: {cause}"))
    }
}
