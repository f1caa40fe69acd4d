//! The JSON Schema of a configuration file, for editors.

use serde_json::{Map, Value, json};
use strata_registry::{OptionKind, OptionSpec};

use crate::layer::FORMAT;
use crate::{Catalog, Entry, Kind, Origin};

impl Catalog {
    /// The JSON Schema of a configuration file, with the options of every variant that is known here.
    pub fn schema(&self) -> Value {
        let from_a_file = |entry: &&Entry| matches!(&entry.kind, Kind::Preset(base) if base.origin != Origin::Default);
        let known = self.entries().iter().filter(|entry| !from_a_file(entry));
        let variants: Map<_, _> =
            known.clone().map(|entry| (entry.id.clone(), table(&options(entry)))).collect();

        let mut preset = table(&json!({ "type": "object" }));
        preset["properties"]["extends"] =
            json!({ "type": "string", "description": "The variant that this preset starts from." });
        preset["properties"]["file"] = json!({ "type": "string", "description": "The file of rules that it is, relative to this file." });
        let by_base = known.map(|entry| {
            json!({
                "if": { "properties": { "extends": { "const": entry.id } }, "required": ["extends"] },
                "then": { "properties": { "options": options(entry) } },
            })
        });
        preset["allOf"] = by_base.collect();

        let games = self.entries().iter().filter(|entry| !matches!(entry.kind, Kind::Preset(_)));
        json!({
            "$schema": "http://json-schema.org/draft-07/schema#",
            "title": "Strata configuration",
            "type": "object",
            "additionalProperties": false,
            "properties": {
                "format": { "const": FORMAT, "description": "The version of this file's format." },
                "plugins": {
                    "type": "array",
                    "items": { "type": "string" },
                    "description": "Shared libraries with more variants, relative to this file.",
                },
                "engines": { "type": "object", "additionalProperties": program() },
                "variants": { "type": "object", "properties": variants, "additionalProperties": preset },
            },
            "definitions": games.map(|entry| (entry.id.clone(), definition(entry))).collect::<Map<_, _>>(),
        })
    }
}

fn program() -> Value {
    let text = |description| json!({ "type": "string", "description": description });
    json!({
        "type": "object",
        "additionalProperties": false,
        "required": ["command"],
        "properties": {
            "command": text("A UCI engine: a path relative to this file, or a name in PATH."),
            "args": { "type": "array", "items": { "type": "string" }, "description": "Its arguments." },
            "options": {
                "type": "object",
                "additionalProperties": { "type": ["string", "number", "boolean"] },
                "description": "Its UCI options.",
            },
            "limit": text("How much it thinks for each move, such as 100ms or 5000nodes."),
            "timeout": text("How late an answer may be, such as 20s."),
        },
    })
}

fn table(options: &Value) -> Value {
    json!({
        "type": "object",
        "additionalProperties": false,
        "properties": {
            "enabled": { "type": "boolean", "description": "Whether new games may be started." },
            "title": { "type": "string", "description": "The name that people see." },
            "options": options,
        },
    })
}

fn options(entry: &Entry) -> Value {
    json!({ "$ref": format!("#/definitions/{}", entry.description().info.id) })
}

fn definition(entry: &Entry) -> Value {
    let options = entry.description().options.iter().map(|spec| (spec.name.clone(), option(spec)));
    json!({ "type": "object", "additionalProperties": false, "properties": options.collect::<Map<_, _>>() })
}

fn option(spec: &OptionSpec) -> Value {
    let mut schema = match &spec.kind {
        OptionKind::Switch => json!({ "type": "boolean" }),
        OptionKind::Integer { min, max } => {
            json!({ "type": "integer", "minimum": min, "maximum": max })
        }
        OptionKind::Number { min, max } => {
            json!({ "type": "number", "minimum": min, "maximum": max })
        }
        OptionKind::Choice { values } => json!({ "enum": values }),
        OptionKind::File { values } => json!({ "type": "string", "examples": values }),
        OptionKind::Text => json!({ "type": "string" }),
        _ => json!({}),
    };
    schema["default"] = spec.default.clone();
    schema["description"] = spec.meaning.as_str().into();
    if let Value::Object(fields) = &mut schema {
        fields.retain(|_, value| !value.is_null());
    }
    schema
}
