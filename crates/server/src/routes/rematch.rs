//! Playing again after a game: a rematch, or a new game on like terms.

use axum::Json;
use serde_json::{Value, json};
use strata_api::play::Rematching;

use super::extract::{Body, Visit};
use crate::problem::Result;
use crate::random::System;
use crate::workers::detached;

pub(super) async fn answer(visit: Visit, Body(request): Body<Rematching>) -> Result<Json<Value>> {
    // A client that hangs up must not leave a new game that the old one does not lead to.
    detached(Box::pin(async move {
        let _alone = visit.handle.rematching.lock().await;
        let catalog = visit.app.services.catalog();
        let answered =
            visit.run(move |room, rights| Ok(request.make((room, rights), &catalog, &System)?));
        if let Some(new) = answered.await? {
            let id = new.id().to_owned();
            visit.app.games.add(new).await?;
            let linked = visit.handle.run(move |room| {
                room.link_rematch(id);
                Ok(())
            });
            linked.await?;
        }
        describe(&visit).await
    }))
    .await
}

/// Whoever may watch a game may watch its rematch.
pub(super) async fn follow(visit: Visit) -> Result<Json<Value>> {
    describe(&visit).await
}

async fn describe(visit: &Visit) -> Result<Json<Value>> {
    let id = visit.run(|room, _| Ok(room.rematch_id().map(str::to_owned))).await?;
    let watch = id.as_ref().and_then(|id| visit.app.access.watch_key(id));
    Ok(Json(json!({ "id": id, "watch": watch })))
}

/// The fields with which `POST /games` starts a game like this one.
pub(super) async fn terms(visit: Visit) -> Result<Json<Value>> {
    visit.run(|room, rights| Ok(Json(json!(room.terms(rights)?)))).await
}
