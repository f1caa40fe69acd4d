//! What a table needs to show the clocks and to pause them.

use axum::Json;
use axum::http::StatusCode;
use serde_json::{Value, json};
use strata_api::play::Passing;

use super::extract::{Body, Visit};
use crate::problem::Result;

/// The time is not in a sight, which changes only when the game does.
pub(super) async fn time(visit: Visit) -> Result<Json<Value>> {
    visit.handle.lock().await?.room().rights(visit.key.as_ref())?;
    Ok(Json(json!({ "now": visit.app.services.store.uptime.now() })))
}

pub(super) async fn screen(visit: Visit, Body(request): Body<Passing>) -> Result<StatusCode> {
    visit.run(|room, rights| Ok(request.make(room, rights)?)).await.map(|()| StatusCode::NO_CONTENT)
}
