//! Finding, starting, joining and deleting games.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::State;
use axum::extract::rejection::BytesRejection;
use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::{Map, Value, json};
use strata_catalog::{Entry, Kind};
use strata_rulebook::icons;
use strata_variant::scene::Colour;
use strata_variant::{OptionValues, Scene};

use super::extract::{Asked, Body, Named, Visit, bad_body};
use crate::game::Game;
use crate::hall::{Hall, blocking};
use crate::limits;
use crate::opening::{self, NewGame};
use crate::problem::{Problem, Result};
use crate::secret::Secret;

type Created = (StatusCode, Json<Value>);

pub(super) async fn server(State(hall): State<Arc<Hall>>) -> Json<Value> {
    let icon = |(icon, path): &(_, &str)| Some((json!(icon).as_str()?.to_owned(), json!(path)));
    let (fill, outline) = icons::colours(None);
    let side = |&name: &Colour| {
        let (fill, outline) = icons::colours(Some(name));
        json!({ "name": name, "fill": fill, "outline": outline })
    };
    Json(json!({
        "version": env!("CARGO_PKG_VERSION"),
        "network_urls": hall.network_urls,
        "icons": icons::STOCK.iter().filter_map(icon).collect::<Map<_, _>>(),
        "sides": Colour::ALL.iter().map(side).collect::<Value>(),
        "neutral": { "fill": fill, "outline": outline },
    }))
}

pub(super) async fn variants(State(hall): State<Arc<Hall>>) -> Json<Value> {
    let describe = |entry: &Entry| {
        let (description, values) = (entry.description(), entry.values());
        let options = description.options.iter().map(|option| {
            json!({
                "name": option.name,
                "meaning": option.meaning,
                "kind": option.kind,
                "default": option.default,
                "value": values.get(&option.name),
            })
        });
        json!({
            "id": entry.id,
            "title": entry.title.value,
            "summary": description.info.summary,
            "seats": description.info.seats,
            "secrets": description.secrets,
            "options": options.collect::<Value>(),
        })
    };
    let mut entries: Vec<&Entry> = hall.catalog.enabled().collect();
    // Every game is in sight before the same ones come again with other options.
    entries.sort_by_key(|entry| matches!(entry.kind, Kind::Preset(_)));
    Json(json!({ "variants": entries.into_iter().map(describe).collect::<Value>() }))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WithOptions {
    /// A JSON object.
    options: Option<String>,
}

impl WithOptions {
    pub(super) fn entry(&self, hall: &Hall, id: &str) -> Result<Entry> {
        let options = self.options.as_deref().map_or(Ok(OptionValues::new()), serde_json::from_str);
        let options = options.map_err(|error| {
            Problem::new(StatusCode::BAD_REQUEST, format!("`options`: {error}"))
        })?;
        opening::entry(&hall.catalog, id, &options)
    }
}

/// What a spectator would see of a new game.
pub(super) async fn opening(
    State(hall): State<Arc<Hall>>,
    Named(id): Named<String>,
    Asked(asked): Asked<WithOptions>,
) -> Result<Json<Scene>> {
    let entry = asked.entry(&hall, &id)?;
    blocking(move || Ok(Json(entry.variant.picture(&entry.values())?))).await
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Page {
    #[serde(default)]
    over: bool,
    #[serde(default)]
    skip: u32,
}

pub(super) async fn games(
    State(hall): State<Arc<Hall>>,
    Asked(page): Asked<Page>,
) -> Result<Json<Value>> {
    let mut games =
        blocking(move || hall.store.list(page.over, page.skip, limits::PAGE + 1)).await?;
    let more = games.len() > limits::PAGE as usize;
    games.truncate(limits::PAGE as usize);
    Ok(Json(json!({ "games": games, "more": more })))
}

pub(super) async fn start(
    State(hall): State<Arc<Hall>>,
    Body(request): Body<NewGame>,
) -> Result<Created> {
    let lender = Arc::clone(&hall);
    admit(&hall, blocking(move || opening::start(&lender.catalog, &request)).await?).await
}

/// The body is the record's file, and the query may name a player for each seat.
pub(super) async fn import(
    State(hall): State<Arc<Hall>>,
    Asked(players): Asked<BTreeMap<String, String>>,
    body: Result<Bytes, BytesRejection>,
) -> Result<Created> {
    let record =
        body.map_err(|error| bad_body(error.status(), &error.body_text(), limits::RECORD))?;
    let lender = Arc::clone(&hall);
    admit(&hall, hall.errand(move || opening::import(&lender.catalog, &record, &players)).await?)
        .await
}

async fn admit(hall: &Arc<Hall>, (game, key): (Game, Secret)) -> Result<Created> {
    let reply = json!({ "id": game.id, "key": key });
    hall.admit(game).await?;
    Ok((StatusCode::CREATED, Json(reply)))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Joining {
    invitation: Secret,
    name: Option<String>,
}

pub(super) async fn join(visit: Visit, Body(request): Body<Joining>) -> Result<Json<Value>> {
    let join = move |game: &mut Game| {
        let (seat, key) = game.notes.company.join(&request.invitation, request.name.as_deref())?;
        game.touch();
        Ok(Json(json!({ "seat": game.referee.description().info.seat_name(seat), "key": key })))
    };
    visit.table.attend(join).await
}

pub(super) async fn delete(Visit { table, key }: Visit) -> Result<StatusCode> {
    let check = move |game: &Game| {
        let company = &game.notes.company;
        if !company.rights(key.as_ref())?.is_host {
            return Err(Problem::forbidden("only whoever started a game may delete it"));
        }
        if company.has_guests() && game.referee.status().outcome().is_none() {
            return Err(Problem::forbidden(
                "a friend is playing this game; finish it or resign first",
            ));
        }
        Ok(())
    };
    table.clear(check).await.map(|()| StatusCode::NO_CONTENT)
}
