//! Looking at a game: now, when it next changes, or as it was.

use std::time::Duration;

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use strata_variant::Scene;
use tokio::time::{Instant, timeout_at};

use super::Written;
use super::extract::{Asked, Named, Visit};
use crate::limits;
use crate::problem::{Problem, Result};
use crate::sight::Sight;

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Watch {
    seat: Option<String>,
    since: Option<String>,
    /// In seconds.
    #[serde(default)]
    wait: u64,
}

/// A change that the viewer may not know of leaves its sight the same, and so does not end the wait.
pub(super) async fn game(visit: Visit, Asked(watch): Asked<Watch>) -> Result<Response> {
    let deadline = Instant::now() + Duration::from_secs(watch.wait).min(limits::WAIT);
    let permit = (watch.wait > 0).then(|| visit.table.hall.watchers.try_acquire()).transpose();
    let _permit = permit.map_err(|_| Problem::busy("too many are watching; try again"))?;
    let mut news = visit.table.subscribe();
    loop {
        let Watch { seat, since, .. } = watch.clone();
        let fresh = visit.attend(move |game, rights| {
            let sight =
                Sight::of(game, rights, game.viewer(rights, seat.as_deref())?, since.as_deref())?;
            (since.as_ref() != Some(&sight.tag)).then(|| sight.to_json()).transpose()
        });
        if let Some(sight) = fresh.await? {
            return Ok(Written(sight).into_response());
        }
        if timeout_at(deadline, news.changed()).await.is_err() {
            return Ok(StatusCode::NO_CONTENT.into_response());
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct FromSeat {
    seat: Option<String>,
}

pub(super) async fn moment(
    visit: Visit,
    Named((_, lines)): Named<(String, usize)>,
    Asked(FromSeat { seat }): Asked<FromSeat>,
) -> Result<Json<Scene>> {
    let scene = visit.attend(move |game, rights| {
        Ok(game.referee.scene_after(game.viewer(rights, seat.as_deref())?, lines)?)
    });
    scene.await.map(Json)
}

pub(super) async fn record(visit: Visit) -> Result<Response> {
    let named = visit.attend(|game, rights| {
        Ok((format!("{}-{}", game.referee.id(), game.id), game.record(rights)?))
    });
    let (name, record) = named.await?;
    let disposition = format!("attachment; filename=\"{name}.strata\"");
    Ok(([(header::CONTENT_DISPOSITION, disposition)], record).into_response())
}
