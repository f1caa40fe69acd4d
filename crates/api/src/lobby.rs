//! The variants on offer, and what a new game of one would be like.

use serde::Deserialize;
use serde_json::{Value, json};
use strata_catalog::{Catalog, Entry, Kind};
use strata_document::Document;
use strata_variant::{OptionValues, Scene};

use crate::wire::{OptionView, VariantView};
use crate::{Error, Result, at_line, opening};

fn describe(entry: &Entry) -> VariantView {
    let (description, values) = (entry.description(), entry.values());
    let options = description.options.iter().map(|option| OptionView {
        name: option.name.clone(),
        meaning: option.meaning.clone(),
        kind: option.kind.clone(),
        default: option.default.clone(),
        value: values.get(&option.name).cloned().unwrap_or_default(),
    });
    VariantView {
        id: entry.id.clone(),
        title: entry.title.value.clone(),
        summary: entry.summary.clone(),
        seats: entry.seats(),
        secrets: description.secrets,
        pgn: strata_pgn::has_pgn(entry.variant.as_ref(), &values),
        rules_option: description.info.rules_option.clone(),
        options: options.collect(),
    }
}

/// Every enabled variant.
pub fn variants(catalog: &Catalog) -> Value {
    let mut entries: Vec<&Entry> = catalog.enabled().collect();
    // Every game is in sight before the same ones come again with other options.
    entries.sort_by_key(|entry| matches!(entry.kind, Kind::Preset(_)));
    json!({ "variants": entries.into_iter().map(describe).collect::<Vec<_>>() })
}

/// The query that goes with a file of rules.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RulesFile {
    #[serde(default)]
    name: String,
}

impl RulesFile {
    /// The variant that the file defines, and the options that start a game of it.
    pub fn read(&self, catalog: &Catalog, file: &[u8]) -> Result<Value> {
        let entry = Document::decode(&self.name, file).and_then(|file| catalog.define(&file));
        let entry = entry.map_err(|error| Error::refused(at_line(&error)))?;
        let (info, mut options) = (&entry.description().info, entry.values());
        options.retain(|name, _| Some(name) == info.rules_option.as_ref());
        let variant = VariantView { id: info.id.clone(), ..describe(&entry) };
        Ok(json!({ "variant": variant, "options": options }))
    }
}

/// A query with options.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WithOptions {
    /// A JSON object.
    options: Option<String>,
}

impl WithOptions {
    /// The variant `id` under them.
    pub fn entry(&self, catalog: &Catalog, id: &str) -> Result<Entry> {
        let options = self.options.as_deref().map_or(Ok(OptionValues::new()), serde_json::from_str);
        let options = options.map_err(|error| Error::malformed(format!("`options`: {error}")))?;
        opening::entry(catalog, id, &options)
    }
}

/// What a spectator would see of a new game.
pub fn picture(entry: &Entry) -> Result<Scene> {
    Ok(entry.variant.picture(&entry.values())?)
}

/// A body with options, which may hold a whole map.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Options {
    #[serde(default)]
    options: OptionValues,
}

impl Options {
    /// The seats that a new game of the variant `id` would have.
    pub fn seats(&self, catalog: &Catalog, id: &str) -> Result<Value> {
        let entry = opening::entry(catalog, id, &self.options)?;
        let seating = entry.variant.seating(&entry.values())?;
        let seats = seating.seats().map(|seat| {
            json!({ "seat": seating.name(seat), "team": seating.team_of(seat).map(|it| &it.name) })
        });
        Ok(json!({ "seats": seats.collect::<Value>() }))
    }
}

/// Who sat where in a record, for the importer to choose from.
pub fn preview(catalog: &Catalog, record: &[u8]) -> Result<Value> {
    let referee = opening::read_record(catalog, record)?.0.referee;
    let seats = referee.occupants().map(|(seat, player)| {
        let name = referee.seating().name(seat);
        json!({ "seat": name, "player": player, "name": referee.name(seat) })
    });
    Ok(json!({
        "title": referee.title(),
        "turn": referee.turn(),
        "over": referee.status().outcome().is_some(),
        "seats": seats.collect::<Value>(),
    }))
}
