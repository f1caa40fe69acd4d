//! What a seat does. Each route needs that seat's key.

use axum::Json;
use serde_json::{Value, json};
use strata_api::play::{Acting, Answering, Checking, Hinting, Offering, Picking, Resigning};
use strata_referee::Adviser;
use strata_registry::Reading;
use strata_room::{Reply, Rights, Room};
use strata_variant::{Level, Seat};

use super::Written;
use super::extract::{Body, Visit};
use crate::problem::Result;
use crate::workers::Queue;

pub(super) async fn steps(visit: Visit, Body(request): Body<Picking>) -> Result<Json<Value>> {
    if !request.ahead {
        return visit.run(move |room, rights| Ok(Json(request.steps(room, rights)?))).await;
    }
    let Picking { seat, words, .. } = request;
    let copy = |room: &mut Room, seat| Ok(room.referee().lookahead(seat)?);
    let steps =
        on_copy(
            &visit,
            seat,
            Level::Random,
            copy,
            move |lookahead, _| Ok(lookahead.steps(&words)?),
        );
    Ok(Json(json!({ "steps": steps.await? })))
}

pub(super) async fn check(visit: Visit, Body(request): Body<Checking>) -> Result<Json<Reading>> {
    visit.run(move |room, rights| Ok(Json(request.read(room, rights)?))).await
}

pub(super) async fn hint(visit: Visit, Body(request): Body<Hinting>) -> Result<Json<Reading>> {
    let (seat, level) = (request.seat.clone(), request.level());
    let copy = move |room: &mut Room, seat| Ok(request.adviser(room, seat)?);
    let think = |adviser: Adviser, cores| Ok(Json(adviser.on_threads(cores).think()?));
    on_copy(&visit, seat, level, copy, think).await
}

pub(super) async fn act(visit: Visit, Body(request): Body<Acting>) -> Result<Written> {
    change(visit, |room, rights| request.make(room, rights)).await
}

pub(super) async fn resign(visit: Visit, Body(request): Body<Resigning>) -> Result<Written> {
    change(visit, |room, rights| request.make(room, rights)).await
}

pub(super) async fn offer(visit: Visit, Body(request): Body<Offering>) -> Result<Written> {
    let mut consent = None;
    if request.needs_consent() {
        let (seat, copy) = (request.seat.clone(), |room: &mut Room, by| Ok(room.jury(by)?));
        let decided = on_copy(&visit, seat, Level::Normal, copy, |jury, _| Ok(jury.decide()?));
        consent = Some(decided.await?);
    }
    change(visit, |room, rights| request.make(room, rights, consent)).await
}

pub(super) async fn answer(visit: Visit, Body(request): Body<Answering>) -> Result<Written> {
    change(visit, |room, rights| request.make(room, rights)).await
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

async fn change(
    visit: Visit,
    make: impl FnOnce(&mut Room, Rights) -> strata_api::Result<Reply> + Send + 'static,
) -> Result<Written> {
    visit.run_in(Queue::Move, |room, rights| Ok(Written(make(room, rights)?.json))).await
}
