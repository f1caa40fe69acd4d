//! Finding and starting games.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::Json;
use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::{Value, json};
use strata_catalog::{Catalog, Entry, Kind};
use strata_document::{Document, FileError};
use strata_variant::{OptionValues, Scene};

use super::extract::{Asked, Body, Lobby, Named, Upload};
use crate::app::App;
use crate::opening::{self, NewGame};
use crate::problem::{Problem, Result};
use crate::wire::{OptionView, VariantView};
use crate::workers::Queue;
use crate::{addresses, limits};
use strata_room::{Room, Secret};

type Created = (StatusCode, Json<Value>);

pub(super) async fn server(Lobby(app): Lobby) -> Json<Value> {
    let mut about = strata_client::art();
    about["version"] = env!("CARGO_PKG_VERSION").into();
    about["network_urls"] = addresses::network_urls(app.address).into();
    Json(about)
}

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

pub(super) async fn variants(Lobby(app): Lobby) -> Json<Value> {
    let catalog = app.services.catalog();
    let mut entries: Vec<&Entry> = catalog.enabled().collect();
    // Every game is in sight before the same ones come again with other options.
    entries.sort_by_key(|entry| matches!(entry.kind, Kind::Preset(_)));
    Json(json!({ "variants": entries.into_iter().map(describe).collect::<Vec<_>>() }))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct FileName {
    #[serde(default)]
    name: String,
}

/// The variant that a file of rules defines, and the options that start a game of it. Nothing is stored.
pub(super) async fn rules_file(
    Lobby(app): Lobby,
    Asked(FileName { name }): Asked<FileName>,
    file: Upload,
) -> Result<Json<Value>> {
    let catalog = app.services.catalog();
    let read = move || {
        let entry = Document::decode(&name, file.bytes()).and_then(|file| catalog.define(&file));
        let entry = entry.map_err(|FileError { place, cause, .. }| {
            Problem::refused(
                place.line().map_or(cause.clone(), |line| format!("line {line}: {cause}")),
            )
        })?;
        let (info, mut options) = (&entry.description().info, entry.values());
        options.retain(|name, _| Some(name) == info.rules_option.as_ref());
        let variant = VariantView { id: info.id.clone(), ..describe(&entry) };
        Ok(Json(json!({ "variant": variant, "options": options })))
    };
    app.services.workers.run(Queue::Import, read).await
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WithOptions {
    /// A JSON object.
    options: Option<String>,
}

impl WithOptions {
    pub(super) fn entry(&self, catalog: &Catalog, id: &str) -> Result<Entry> {
        let options = self.options.as_deref().map_or(Ok(OptionValues::new()), serde_json::from_str);
        let options = options.map_err(|error| {
            Problem::new(StatusCode::BAD_REQUEST, format!("`options`: {error}"))
        })?;
        opening::entry(catalog, id, &options)
    }
}

/// What a spectator would see of a new game.
pub(super) async fn opening(
    Lobby(app): Lobby,
    Named(id): Named<String>,
    Asked(asked): Asked<WithOptions>,
) -> Result<Json<Scene>> {
    let entry = asked.entry(&app.services.catalog(), &id)?;
    let draw = move || Ok(Json(entry.variant.picture(&entry.values())?));
    app.services.workers.run(Queue::Rulebook, draw).await
}

/// The seats that a new game would have. The options are in the body, as they may hold a whole map.
pub(super) async fn seats(
    Lobby(app): Lobby,
    Named(id): Named<String>,
    Body(asked): Body<Options>,
) -> Result<Json<Value>> {
    let entry = opening::entry(&app.services.catalog(), &id, &asked.options)?;
    let list = move || {
        let seating = entry.variant.seating(&entry.values())?;
        let seats = seating.seats().map(|seat| {
            json!({ "seat": seating.name(seat), "team": seating.team_of(seat).map(|it| &it.name) })
        });
        Ok(Json(json!({ "seats": seats.collect::<Value>() })))
    };
    app.services.workers.run(Queue::Setup, list).await
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Options {
    #[serde(default)]
    options: OptionValues,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Page {
    #[serde(default)]
    over: bool,
    #[serde(default)]
    skip: u32,
}

pub(super) async fn games(Lobby(app): Lobby, Asked(page): Asked<Page>) -> Result<Json<Value>> {
    let mut games = app.services.store.list(page.over, page.skip, limits::PAGE + 1).await?;
    let more = games.len() > limits::PAGE as usize;
    games.truncate(limits::PAGE as usize);
    Ok(Json(json!({ "games": games, "more": more })))
}

pub(super) async fn start(Lobby(app): Lobby, Body(request): Body<NewGame>) -> Result<Created> {
    add(&app, Queue::Setup, move |catalog| opening::start(catalog, &request)).await
}

/// The query may name a player for each seat.
pub(super) async fn import(
    Lobby(app): Lobby,
    Asked(players): Asked<BTreeMap<String, String>>,
    record: Upload,
) -> Result<Created> {
    add(&app, Queue::Import, move |catalog| opening::import(catalog, record.bytes(), &players))
        .await
}

/// Who sat where in a record, for the importer to choose from.
pub(super) async fn preview(Lobby(app): Lobby, record: Upload) -> Result<Json<Value>> {
    let services = Arc::clone(&app.services);
    let read = move || {
        let referee = opening::read_record(&services.catalog(), record.bytes())?.0.referee;
        let seats = referee.occupants().map(|(seat, player)| {
            let name = referee.seating().name(seat);
            json!({ "seat": name, "player": player, "name": referee.name(seat) })
        });
        Ok(Json(json!({
            "title": referee.title(),
            "turn": referee.turn(),
            "over": referee.status().outcome().is_some(),
            "seats": seats.collect::<Value>(),
        })))
    };
    app.services.workers.run(Queue::Import, read).await
}

async fn add(
    app: &App,
    queue: Queue,
    make: impl FnOnce(&Catalog) -> Result<(Room, Secret)> + Send + 'static,
) -> Result<Created> {
    let services = Arc::clone(&app.services);
    let (room, key) = app.services.workers.run(queue, move || make(&services.catalog())).await?;
    let reply = json!({ "id": room.id(), "key": key });
    app.games.add(room).await?;
    Ok((StatusCode::CREATED, Json(reply)))
}
