//! Lessons, for a variant or under a game's own options. Nothing is stored. `docs/lessons.md` is the reference.

use std::sync::Arc;

use axum::routing::post;
use axum::{Json, Router};
use serde::Deserialize;
use strata_lessons::{Reply, Request};
use strata_registry::Selection;
use strata_variant::OptionValues;

use super::extract::{Body, Lobby, Named, Visit};
use crate::app::App;
use crate::opening;
use crate::problem::Result;
use crate::workers::Queue;

pub(super) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/variants/{id}/lessons", post(of_variant))
        .route("/games/{id}/lessons", post(of_game))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OfVariant {
    #[serde(default)]
    options: OptionValues,
    request: Request,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OfGame {
    request: Request,
}

async fn of_variant(
    Lobby(app): Lobby,
    Named(id): Named<String>,
    Body(OfVariant { options, request }): Body<OfVariant>,
) -> Result<Json<Reply>> {
    let entry = opening::entry(&app.services.catalog(), &id, &options)?;
    answer(&app, Selection::from(&entry), request).await
}

async fn of_game(visit: Visit, Body(OfGame { request }): Body<OfGame>) -> Result<Json<Reply>> {
    let rules = visit.run(|room, _| {
        let (referee, (variant, options)) = (room.referee(), room.referee().rules());
        let (id, title) = (referee.id().to_owned(), referee.title().to_owned());
        Ok(Selection { variant: Arc::clone(variant), id, title, options: options.clone() })
    });
    answer(&visit.app, rules.await?, request).await
}

async fn answer(app: &App, rules: Selection, request: Request) -> Result<Json<Reply>> {
    let work = move || Ok(Json(strata_lessons::answer(&rules, &request)?));
    app.services.workers.run(Queue::Rulebook, work).await
}
