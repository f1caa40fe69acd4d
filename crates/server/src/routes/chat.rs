//! The chat between a game's seats.

use axum::Json;
use serde::Deserialize;
use serde_json::{Value, json};

use super::extract::{Body, Visit};
use crate::problem::Result;

pub(super) async fn read(visit: Visit) -> Result<Json<Value>> {
    visit.run(|room, rights| Ok(Json(json!({ "messages": room.messages(rights)? })))).await
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Saying {
    seat: String,
    text: String,
}

pub(super) async fn say(
    visit: Visit,
    Body(Saying { seat, text }): Body<Saying>,
) -> Result<Json<Value>> {
    let said = visit.run(move |room, rights| {
        room.say(room.own_seat(rights, &seat)?, &text)?;
        Ok(Json(json!({ "messages": room.messages(rights)? })))
    });
    said.await
}
