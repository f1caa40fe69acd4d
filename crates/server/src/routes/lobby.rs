//! Finding and starting games.

use std::collections::BTreeMap;

use axum::Json;
use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::{Value, json};
use strata_api::Random;
use strata_api::lobby::{self, Options, RulesFile, WithOptions};
use strata_api::opening::{self, NewGame};
use strata_catalog::Catalog;
use strata_room::{Room, Secret};
use strata_variant::Scene;

use super::extract::{Asked, Body, Lobby, Named, Upload};
use crate::app::App;
use crate::problem::Result;
use crate::random::System;
use crate::workers::Queue;
use crate::{addresses, limits};

type Created = (StatusCode, Json<Value>);

pub(super) async fn server(Lobby(app): Lobby) -> Json<Value> {
    let mut about = strata_client::art();
    about["version"] = env!("CARGO_PKG_VERSION").into();
    about["network_urls"] = addresses::network_urls(app.address).into();
    Json(about)
}

pub(super) async fn variants(Lobby(app): Lobby) -> Json<Value> {
    Json(lobby::variants(&app.services.catalog()))
}

pub(super) async fn rules_file(
    Lobby(app): Lobby,
    Asked(asked): Asked<RulesFile>,
    file: Upload,
) -> Result<Json<Value>> {
    app.services
        .run(Queue::Import, move |catalog| asked.read(catalog, file.bytes()))
        .await
        .map(Json)
}

pub(super) async fn opening(
    Lobby(app): Lobby,
    Named(id): Named<String>,
    Asked(asked): Asked<WithOptions>,
) -> Result<Json<Scene>> {
    let entry = asked.entry(&app.services.catalog(), &id)?;
    app.services.run(Queue::Rulebook, move |_| lobby::picture(&entry)).await.map(Json)
}

pub(super) async fn seats(
    Lobby(app): Lobby,
    Named(id): Named<String>,
    Body(asked): Body<Options>,
) -> Result<Json<Value>> {
    app.services.run(Queue::Setup, move |catalog| asked.seats(catalog, &id)).await.map(Json)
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
    add(&app, Queue::Setup, move |catalog, key| opening::start(catalog, &request, key, &System))
        .await
}

/// The query may name a player for each seat.
pub(super) async fn import(
    Lobby(app): Lobby,
    Asked(players): Asked<BTreeMap<String, String>>,
    record: Upload,
) -> Result<Created> {
    let added = add(&app, Queue::Import, move |catalog, key| {
        opening::import(catalog, record.bytes(), &players, key, &System)
    });
    added.await
}

pub(super) async fn preview(Lobby(app): Lobby, record: Upload) -> Result<Json<Value>> {
    let read = move |catalog: &Catalog| lobby::preview(catalog, record.bytes());
    app.services.run(Queue::Import, read).await.map(Json)
}

async fn add(
    app: &App,
    queue: Queue,
    make: impl FnOnce(&Catalog, &Secret) -> strata_api::Result<Room> + Send + 'static,
) -> Result<Created> {
    let key = System.secret()?;
    let started = app.services.run(queue, move |catalog| Ok((make(catalog, &key)?, key)));
    let (room, key) = started.await?;
    let reply = json!({ "id": room.id(), "key": key });
    app.games.add(room).await?;
    Ok((StatusCode::CREATED, Json(reply)))
}
