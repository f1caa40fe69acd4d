//! The JSON Schema of what the client is sent, and the types of that which only the lobby has.

use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde::Serialize;
use serde_json::{Value, json};
use strata_registry::{OptionKind, Reading};

/// A variant as the lobby offers it.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Variant")]
pub(crate) struct VariantView {
    pub(crate) id: String,
    pub(crate) title: String,
    pub(crate) summary: String,
    pub(crate) seats: Vec<String>,
    pub(crate) secrets: bool,
    /// Whether its games can be written as PGN.
    pub(crate) pgn: bool,
    /// The option that takes a whole game's file of rules.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) rules_option: Option<String>,
    pub(crate) options: Vec<OptionView>,
}

/// One of a variant's options, with its default and its configured value.
#[derive(Serialize, JsonSchema)]
pub(crate) struct OptionView {
    pub(crate) name: String,
    pub(crate) meaning: String,
    pub(crate) kind: OptionKind,
    pub(crate) default: Value,
    pub(crate) value: Value,
}

/// The schema of sights, scenes, steps, log lines, readings and variants, each under its name in
/// `definitions`.
pub fn wire_schema() -> Value {
    // Type generators read this draft best.
    let mut generator = SchemaSettings::draft07().for_serialize().into_generator();
    strata_room::describe_sight(&mut generator);
    strata_analysis::describe_replies(&mut generator);
    generator.subschema_for::<strata_lessons::Reply>();
    generator.subschema_for::<Reading>();
    generator.subschema_for::<strata_registry::DraftView>();
    generator.subschema_for::<strata_variant::editor::Edit>();
    generator.subschema_for::<VariantView>();
    json!({
        "$schema": generator.settings().meta_schema,
        "title": "Wire",
        "description": "What Strata's HTTP API and engine protocol send.",
        "definitions": generator.take_definitions(true),
    })
}
