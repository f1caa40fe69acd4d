//! Inviting, joining and sharing, and the host's right to delete a game.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::{Value, json};

use super::extract::{Body, Named, Visit};
use crate::addresses;
use crate::app::App;
use crate::problem::{Problem, Result};
use crate::random::System;
use strata_api::Random;
use strata_room::{Room, Secret, read_name};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Joining {
    invitation: Secret,
    name: Option<String>,
}

/// The invitation is all the key that it needs.
pub(super) async fn join(
    State(app): State<Arc<App>>,
    Named(id): Named<String>,
    Body(request): Body<Joining>,
) -> Result<Json<Value>> {
    // `strata invite` may have issued it a moment ago.
    app.games.refresh().await?;
    let join = move |room: &mut Room| {
        let (key, name) = (System.secret()?, read_name(request.name.as_deref())?);
        let seat = room.join(&request.invitation, &key, name)?.first();
        let seat = seat.map(|seat| room.referee().seating().name(seat));
        Ok(Json(json!({ "seat": seat, "key": key })))
    };
    app.games.handle(&id).run(join).await
}

/// The seats that the request's key is an open invitation to.
pub(super) async fn invitation(visit: Visit) -> Result<Json<Value>> {
    let invitation =
        visit.key.ok_or_else(|| Problem::forbidden("bring the invitation as the key"))?;
    visit.app.games.refresh().await?;
    let locked = visit.handle.lock().await?;
    let room = locked.room();
    let seats = room.invited(&invitation)?;
    let seats = seats.iter().map(|seat| room.referee().seating().name(seat));
    Ok(Json(json!({ "seats": seats.collect::<Value>() })))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Inviting {
    seat: String,
}

pub(super) async fn invite(visit: Visit, Body(request): Body<Inviting>) -> Result<Json<Value>> {
    let invitation = visit.run(move |room, rights| {
        let seat = room.referee().seating().find(&request.seat).map_err(Problem::refused)?;
        let invitation = System.secret()?;
        room.invite(rights, seat, &invitation)?;
        Ok(invitation)
    });
    Ok(Json(json!({ "invitation": invitation.await? })))
}

/// What a link to the game is made of.
pub(super) async fn links(visit: Visit) -> Result<Json<Value>> {
    visit.run(|_, _| Ok(())).await?;
    Ok(Json(json!({
        "network_urls": addresses::network_urls(visit.app.address),
        "watch": visit.app.access.watch_key(&visit.handle.id),
    })))
}

pub(super) async fn delete(visit: Visit) -> Result<StatusCode> {
    let locked = visit.handle.lock().await?;
    let room = locked.room();
    room.check_delete(room.rights(visit.key.as_ref())?)?;
    locked.delete().await.map(|()| StatusCode::NO_CONTENT)
}
