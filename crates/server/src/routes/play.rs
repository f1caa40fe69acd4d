//! What a seat does. Each route needs that seat's key.

use axum::Json;
use serde::Deserialize;
use serde_json::{Value, json};
use strata_registry::Reading;
use strata_variant::{Level, Seat};

use super::Written;
use super::extract::{Body, Visit};
use crate::game::Game;
use crate::offer::Kind;
use crate::problem::Result;
use crate::sight::Sight;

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
    let steps = visit.attend(move |game, rights| {
        Ok(game.referee.steps(game.own_seat(rights, &seat)?, &words)?)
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
        .attend(move |game, rights| {
            Ok(Json(game.referee.read(game.own_seat(rights, &seat)?, &action)?))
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
    let brief = visit.attend(move |game, rights| {
        let adviser =
            game.referee.adviser(game.own_seat(rights, &seat)?, player.unwrap_or(Level::Normal))?;
        Ok((adviser, game.referee.description().secrets))
    });
    let ((mut adviser, has_secrets), hall) = (brief.await?, &visit.table.hall);
    let hint = hall.errand(move || Ok(adviser.think()?)).await;
    hint.map(Json).map_err(|problem| hall.screen(&visit.table.id, has_secrets, problem))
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
    change_at(visit, seat, at, since, move |game, seat| game.act(seat, &action)).await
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
    change(visit, seat, since, Game::resign).await
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Offering {
    seat: String,
    at: String,
    kind: Kind,
    since: Option<String>,
}

pub(super) async fn offer(visit: Visit, Body(request): Body<Offering>) -> Result<Written> {
    let Offering { seat, at, kind, since } = request;
    change_at(visit, seat, at, since, move |game, seat| game.offer(seat, kind)).await
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Answering {
    seat: String,
    kind: Kind,
    accept: bool,
    since: Option<String>,
}

pub(super) async fn answer(visit: Visit, Body(request): Body<Answering>) -> Result<Written> {
    let Answering { seat, kind, accept, since } = request;
    change(visit, seat, since, move |game, seat| game.answer(seat, kind, accept)).await
}

/// Lets the seat do `work`, and replies with what it then sees.
async fn change(
    visit: Visit,
    seat: String,
    since: Option<String>,
    work: impl FnOnce(&mut Game, Seat) -> Result<()> + Send + 'static,
) -> Result<Written> {
    let sight = visit.attend(move |game, rights| {
        let seat = game.own_seat(rights, &seat)?;
        work(game, seat)?;
        Sight::of(game, rights, seat.into(), since.as_deref())?.to_json()
    });
    sight.await.map(Written)
}

/// As [`change`], unless the game has moved on from the position that the seat knows as `at`.
async fn change_at(
    visit: Visit,
    seat: String,
    at: String,
    since: Option<String>,
    work: impl FnOnce(&mut Game, Seat) -> Result<()> + Send + 'static,
) -> Result<Written> {
    let checked = move |game: &mut Game, seat| {
        game.check_stamp(seat, &at)?;
        work(game, seat)
    };
    change(visit, seat, since, checked).await
}
