//! Lessons, for a variant or under a game's own options. Nothing is stored. `docs/lessons.md` is the reference.

use std::sync::Arc;

use axum::routing::post;
use axum::{Json, Router};
use strata_api::rules::{self, GameLesson, VariantLesson};
use strata_lessons::Reply;

use super::extract::{Body, Lobby, Named, Visit};
use crate::app::App;
use crate::problem::Result;
use crate::workers::Queue;

pub(super) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/variants/{id}/lessons", post(of_variant))
        .route("/games/{id}/lessons", post(of_game))
}

async fn of_variant(
    Lobby(app): Lobby,
    Named(id): Named<String>,
    Body(lesson): Body<VariantLesson>,
) -> Result<Json<Reply>> {
    app.services.run(Queue::Rulebook, move |catalog| lesson.answer(catalog, &id)).await.map(Json)
}

async fn of_game(visit: Visit, Body(lesson): Body<GameLesson>) -> Result<Json<Reply>> {
    let rules = visit.run(|room, _| Ok(rules::of_room(room))).await?;
    visit.app.services.run(Queue::Rulebook, move |_| lesson.answer(&rules)).await.map(Json)
}
