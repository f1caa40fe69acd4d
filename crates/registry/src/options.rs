//! A game's options as data, read from the JSON Schema of its options struct.

use std::fmt;

use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use strata_variant::{Game, OptionError, OptionValues, files, names};

use crate::{Error, limits};

/// One option of a game.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct OptionSpec {
    /// The key in configuration and for `--set`.
    pub name: String,
    /// The field's doc comment.
    pub meaning: String,
    /// The value when none is given; null for an option that is then unset.
    pub default: Value,
    /// The values that it takes.
    pub kind: OptionKind,
    /// The text of each stock file that [`OptionKind::File`] names, in the same order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stock: Vec<String>,
}

/// The values that an option takes.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum OptionKind {
    /// True or false.
    Switch,
    /// A whole number.
    Integer {
        /// The lowest, if there is one.
        min: Option<i64>,
        /// The highest, if there is one.
        max: Option<i64>,
    },
    /// Any number.
    Number {
        /// The lowest, if there is one.
        min: Option<f64>,
        /// The highest, if there is one.
        max: Option<f64>,
    },
    /// One of a few names.
    Choice {
        /// The names.
        values: Vec<String>,
    },
    /// Any text.
    Text,
    /// The name of a stock file, or the text of another. A name is one word, and a text is more.
    File {
        /// The names.
        values: Vec<String>,
    },
    /// A list or a table, which only the game can check.
    #[serde(other)]
    Structured,
}

impl OptionSpec {
    /// `value` as the game wants it, if it is one that this option takes.
    pub fn check(&self, value: &Value) -> Result<Value, OptionError> {
        if value.as_str().is_some_and(|text| text.len() > limits::OPTION) {
            let cause = format!("the text is over {} MiB", limits::OPTION >> 20);
            return Err(OptionError::new(&self.name, cause));
        }
        let checked = match (&self.kind, value) {
            (_, Value::Null) => self.default.is_null().then_some(Value::Null),
            (OptionKind::Integer { min, max }, _) => {
                value.as_i64().filter(|n| within(n, min.as_ref(), max.as_ref())).map(Value::from)
            }
            (OptionKind::Number { min, max }, _) => {
                value.as_f64().filter(|n| within(n, min.as_ref(), max.as_ref())).map(Value::from)
            }
            (OptionKind::File { values }, Value::String(text)) => {
                name_or_text(text, values).map(Value::from)
            }
            (OptionKind::Choice { values }, Value::String(name)) => {
                names::find(name, values).map(|index| values[index].as_str().into())
            }
            (OptionKind::Switch, Value::Bool(_))
            | (OptionKind::Text, Value::String(_))
            | (OptionKind::Structured, _) => Some(value.clone()),
            _ => None,
        };
        checked.ok_or_else(|| {
            OptionError::new(&self.name, format!("expected {}, found {value}", self.kind))
        })
    }

    /// `value` for a heading or a table: a file by its stock name, or else as `custom`.
    pub fn brief(&self, value: &Value) -> Value {
        match (&self.kind, value.as_str()) {
            (OptionKind::File { values }, Some(text)) if text.contains('\n') => {
                // An editor may have added spaces and blank lines to the record that holds it.
                let is_same = |stock: &str| stock.split_whitespace().eq(text.split_whitespace());
                let found = values.iter().zip(&self.stock).find(|(_, stock)| is_same(stock));
                found.map_or("custom", |(name, _)| name).into()
            }
            _ => value.clone(),
        }
    }

    /// Whether `value` is exactly the name of a stock file.
    pub fn is_stock_name(&self, value: &Value) -> bool {
        matches!(&self.kind, OptionKind::File { values } if values.iter().any(|name| value == name))
    }

    /// The text of the stock file that `value` names, if it names one.
    pub fn stock_text(&self, value: &Value) -> Option<&String> {
        let OptionKind::File { values } = &self.kind else { return None };
        self.stock.get(values.iter().position(|name| value == name)?)
    }

    /// The value that `text` means on a command line, where strings have no quotes.
    pub fn read(&self, text: &str) -> Result<Value, OptionError> {
        let text = text.trim();
        let value = match self.kind {
            OptionKind::Choice { .. } | OptionKind::File { .. } | OptionKind::Text => None,
            OptionKind::Switch => serde_json::from_str(&text.to_lowercase()).ok(),
            _ => serde_json::from_str(text).ok(),
        };
        self.check(&value.unwrap_or_else(|| text.into()))
    }
}

/// The one of the `stock` names that `value` means; or else its text, which always has a line break.
fn name_or_text(value: &str, stock: &[String]) -> Option<String> {
    let text = files::normalized(value);
    if text.contains('\n') {
        return Some(text);
    }
    let words: Vec<&str> = text.split_whitespace().collect();
    match names::find(&text, stock).or_else(|| names::find(&words.join("-"), stock)) {
        Some(index) => Some(stock[index].clone()),
        None => (words.len() > 1 || text.contains(';')).then(|| format!("{text}\n")),
    }
}

fn within<T: PartialOrd>(value: &T, min: Option<&T>, max: Option<&T>) -> bool {
    min.is_none_or(|min| value >= min) && max.is_none_or(|max| value <= max)
}

impl fmt::Display for OptionKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fn range<T: fmt::Display>(min: Option<T>, max: Option<T>) -> String {
            match (min, max) {
                (Some(min), Some(max)) => format!(" from {min} to {max}"),
                (Some(min), None) => format!(" from {min} up"),
                (None, Some(max)) => format!(" up to {max}"),
                (None, None) => String::new(),
            }
        }
        match self {
            Self::Switch => f.write_str("`true` or `false`"),
            Self::Integer { min, max } => write!(f, "a whole number{}", range(*min, *max)),
            Self::Number { min, max } => write!(f, "a number{}", range(*min, *max)),
            Self::Choice { values } => f.write_str(&names::one_of(values)),
            Self::Text => f.write_str("a text"),
            Self::File { values } if values.is_empty() => f.write_str("the text of a file"),
            Self::File { values } => write!(f, "{}, or the text of a file", names::one_of(values)),
            Self::Structured => f.write_str("a list or a table"),
        }
    }
}

/// The options of `G`, in the order of its struct.
pub(crate) fn specs<G: Game>() -> Result<Vec<OptionSpec>, Error> {
    let settings = SchemaSettings::default().with(|settings| settings.inline_subschemas = true);
    let schema = settings.into_generator().into_root_schema_for::<G::Options>().to_value();
    let defaults = values(&G::Options::default())?;
    let fields = schema["properties"].as_object().into_iter().flatten();
    let spec = |(name, field): (&String, &Value)| OptionSpec {
        name: name.clone(),
        meaning: field["description"].as_str().unwrap_or_default().replace('\n', " "),
        default: defaults.get(name).cloned().unwrap_or_default(),
        kind: kind(field),
        stock: stock_files(field)
            .into_iter()
            .flat_map(Map::values)
            .filter_map(Value::as_str)
            .map(Into::into)
            .collect(),
    };
    Ok(fields.map(spec).collect())
}

pub(crate) fn values(options: &impl Serialize) -> Result<OptionValues, Error> {
    match serde_json::to_value(options) {
        Ok(Value::Object(values)) => Ok(values),
        _ => Err(Error::Fault("a game's options must be a struct with named fields".to_owned())),
    }
}

/// What [`strata_variant::file_option`] leaves in a schema.
fn stock_files(field: &Value) -> Option<&Map<String, Value>> {
    field["x-stock-files"].as_object()
}

fn kind(field: &Value) -> OptionKind {
    if let Some(files) = stock_files(field) {
        return OptionKind::File { values: files.keys().cloned().collect() };
    }
    if let Some(values) = choices(field) {
        return OptionKind::Choice { values };
    }
    let (min, max) = (&field["minimum"], &field["maximum"]);
    // An `Option` has two types, of which the second is "null".
    match field["type"].as_str().or(field["type"][0].as_str()) {
        Some("boolean") => OptionKind::Switch,
        Some("integer") => OptionKind::Integer { min: min.as_i64(), max: max.as_i64() },
        Some("number") => OptionKind::Number { min: min.as_f64(), max: max.as_f64() },
        Some("string") => OptionKind::Text,
        _ => OptionKind::Structured,
    }
}

/// The names of an enum without fields. Its schema nests when its variants have doc comments.
fn choices(schema: &Value) -> Option<Vec<String>> {
    if let Some(name) = schema["const"].as_str() {
        return Some(vec![name.to_owned()]);
    }
    if let Some(names) = schema["enum"].as_array() {
        return Some(names.iter().filter_map(Value::as_str).map(str::to_owned).collect());
    }
    let branches = schema["oneOf"].as_array().or(schema["anyOf"].as_array())?;
    let named = branches.iter().filter(|branch| branch["type"] != "null").map(choices);
    Some(named.collect::<Option<Vec<_>>>()?.concat())
}
