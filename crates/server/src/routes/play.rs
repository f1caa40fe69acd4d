//! What a seat does. Each route needs that seat's key.

use axum::Json;
use serde::Deserialize;
use serde_json::{Value, json};
use strata_registry::Reading;
use strata_variant::{Level, Seat};

use super::Written;
use super::extract::{Body, Visit};
use crate::problem::Result;
use crate::workers::Queue;
use strata_room::{OfferKind, Room, SightRequest};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Picking {
    seat: String,
    #[serde(default)]
    words: Vec<String>,
}

pub(super) async fn steps(
    visit: Visit,
    Body(Picking { seat, words }): Body<Picking>,
) -> Result<Json<Value>> {
    let steps = visit.run(move |room, rights| {
        Ok(room.referee().steps(room.own_seat(rights, &seat)?, &words)?)
    });
    Ok(Json(json!({ "steps": steps.await? })))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Checking {
    seat: String,
    action: String,
}

pub(super) async fn check(
    visit: Visit,
    Body(Checking { seat, action }): Body<Checking>,
) -> Result<Json<Reading>> {
    visit
        .run(move |room, rights| {
            Ok(Json(room.referee().read(room.own_seat(rights, &seat)?, &action)?))
        })
        .await
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Hinting {
    seat: String,
    player: Option<Level>,
}

pub(super) async fn hint(
    visit: Visit,
    Body(Hinting { seat, player }): Body<Hinting>,
) -> Result<Json<Reading>> {
    let (level, services) = (player.unwrap_or(Level::Normal), &visit.app.services);
    // Only the seat's holder may take a place in the queue.
    let seat = visit.run(move |room, rights| Ok(room.own_seat(rights, &seat)?)).await?;
    let turn = visit.handle.hint_turn(level).await;
    let worker = services.workers.reserve(Queue::Thinking(level)).await?;
    let copy = visit.run(move |room, _| {
        Ok((room.referee().adviser(seat, level)?, room.referee().description().secrets))
    });
    let (adviser, has_secrets) = copy.await?;
    let mut adviser = adviser.on_threads(worker.idle_cores());
    let hint = worker.run(move || {
        let _turn = turn;
        Ok(adviser.think()?)
    });
    hint.await.map(Json).map_err(|problem| services.redact(&visit.handle.id, has_secrets, problem))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Acting {
    seat: String,
    at: String,
    action: String,
    since: Option<String>,
}

pub(super) async fn act(visit: Visit, Body(request): Body<Acting>) -> Result<Written> {
    let Acting { seat, at, action, since } = request;
    change_at(visit, seat, at, since, move |room, seat| room.act(seat, &action)).await
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Resigning {
    seat: String,
    since: Option<String>,
}

pub(super) async fn resign(
    visit: Visit,
    Body(Resigning { seat, since }): Body<Resigning>,
) -> Result<Written> {
    change(visit, seat, since, Room::resign).await
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Offering {
    seat: String,
    at: String,
    kind: OfferKind,
    since: Option<String>,
}

pub(super) async fn offer(visit: Visit, Body(request): Body<Offering>) -> Result<Written> {
    let Offering { seat, at, kind, since } = request;
    if kind == OfferKind::Undo {
        return change_at(visit, seat, at, since, move |room, seat| room.offer(seat, kind)).await;
    }
    let (services, name) = (&visit.app.services, seat.clone());
    let by = visit.run(move |room, rights| Ok(room.own_seat(rights, &name)?)).await?;
    let turn = visit.handle.hint_turn(Level::Normal).await;
    let worker = services.workers.reserve(Queue::Thinking(Level::Normal)).await?;
    let copy = visit.run(move |room, _| Ok((room.jury(by)?, room.referee().description().secrets)));
    let (jury, has_secrets) = copy.await?;
    let decided = worker.run(move || {
        let _turn = turn;
        Ok(jury.decide()?)
    });
    let consent =
        decided.await.map_err(|problem| services.redact(&visit.handle.id, has_secrets, problem))?;
    change_at(visit, seat, at, since, move |room, seat| room.offer_draw(seat, &consent)).await
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Answering {
    seat: String,
    kind: OfferKind,
    accept: bool,
    since: Option<String>,
}

pub(super) async fn answer(visit: Visit, Body(request): Body<Answering>) -> Result<Written> {
    let Answering { seat, kind, accept, since } = request;
    change(visit, seat, since, move |room, seat| room.answer(seat, kind, accept)).await
}

/// Lets the seat do `work`, and replies with what it then sees.
async fn change(
    visit: Visit,
    seat: String,
    since: Option<String>,
    work: impl FnOnce(&mut Room, Seat) -> Result<(), strata_room::Error> + Send + 'static,
) -> Result<Written> {
    let sight = visit.run(move |room, rights| {
        let seat = room.own_seat(rights, &seat)?;
        work(room, seat)?;
        Ok(SightRequest { rights, viewer: seat.into(), since: since.as_deref() }.reply(room)?)
    });
    Ok(Written(sight.await?.json))
}

/// As [`change`], unless the game has moved on from the position that the seat knows as `at`.
async fn change_at(
    visit: Visit,
    seat: String,
    at: String,
    since: Option<String>,
    work: impl FnOnce(&mut Room, Seat) -> Result<(), strata_room::Error> + Send + 'static,
) -> Result<Written> {
    let checked = move |room: &mut Room, seat| {
        room.check_stamp(seat, &at)?;
        work(room, seat)
    };
    change(visit, seat, since, checked).await
}
