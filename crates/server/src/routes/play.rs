//! What a seat does. Each route needs that seat's key.

use axum::Json;
use serde::Deserialize;
use serde_json::{Value, json};
use strata_referee::Adviser;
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
    /// Whether they are for a move in advance.
    #[serde(default)]
    ahead: bool,
}

pub(super) async fn steps(
    visit: Visit,
    Body(Picking { seat, words, ahead }): Body<Picking>,
) -> Result<Json<Value>> {
    if ahead {
        let copy = |room: &mut Room, seat| Ok(room.referee().lookahead(seat)?);
        let steps = on_copy(&visit, seat, Level::Random, copy, move |lookahead, _| {
            Ok(lookahead.steps(&words)?)
        });
        return Ok(Json(json!({ "steps": steps.await? })));
    }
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
    let level = player.unwrap_or(Level::Normal);
    let copy = move |room: &mut Room, seat| {
        room.allow_hint(seat)?;
        Ok(room.referee().adviser(seat, level)?)
    };
    let think = |adviser: Adviser, cores| Ok(Json(adviser.on_threads(cores).think()?));
    on_copy(&visit, seat, level, copy, think).await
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
    let copy = |room: &mut Room, by| Ok(room.jury(by)?);
    let consent =
        on_copy(&visit, seat.clone(), Level::Normal, copy, |jury, _| Ok(jury.decide()?)).await?;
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

/// Does `work` for the seat on a `copy` of the game, so that the game is free meanwhile. It waits in the queue
/// of `level`, and is told how many cores are idle.
async fn on_copy<C: Send + 'static, T: Send + 'static>(
    visit: &Visit,
    seat: String,
    level: Level,
    copy: impl FnOnce(&mut Room, Seat) -> Result<C> + Send + 'static,
    work: impl FnOnce(C, usize) -> Result<T> + Send + 'static,
) -> Result<T> {
    let services = &visit.app.services;
    // Only the seat's holder may take a place in the queue.
    let seat = visit.run(move |room, rights| Ok(room.own_seat(rights, &seat)?)).await?;
    let turn = visit.handle.hint_turn(level).await;
    let worker = services.workers.reserve(Queue::Thinking(level)).await?;
    let copied =
        visit.run(move |room, _| Ok((copy(room, seat)?, room.referee().description().secrets)));
    let ((copy, has_secrets), cores) = (copied.await?, worker.idle_cores());
    let done = worker.run(move || {
        let _turn = turn;
        work(copy, cores)
    });
    done.await.map_err(|problem| services.redact(&visit.handle.id, has_secrets, problem))
}

/// Lets the seat do `work`, and replies with what it then sees.
async fn change(
    visit: Visit,
    seat: String,
    since: Option<String>,
    work: impl FnOnce(&mut Room, Seat) -> Result<(), strata_room::Error> + Send + 'static,
) -> Result<Written> {
    let sight = visit.run_in(Queue::Move, move |room, rights| {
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
