//! What a table needs to show the clocks and to pause them.

use axum::Json;
use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::{Value, json};

use super::extract::{Body, Visit};
use crate::problem::{Problem, Result};

/// The time is not in a sight, which changes only when the game does.
pub(super) async fn time(visit: Visit) -> Result<Json<Value>> {
    visit.handle.lock().await?.room().rights(visit.key.as_ref())?;
    Ok(Json(json!({ "now": visit.app.services.store.uptime.now() })))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Passing {
    seat: Option<String>,
}

pub(super) async fn screen(
    visit: Visit,
    Body(Passing { seat }): Body<Passing>,
) -> Result<StatusCode> {
    let passed = visit.run(move |room, rights| {
        if rights.seats.is_empty() {
            return Err(Problem::forbidden("only those who play may pass the screen"));
        }
        room.give_screen(seat.map(|name| room.own_seat(rights, &name)).transpose()?);
        Ok(StatusCode::NO_CONTENT)
    });
    passed.await
}
