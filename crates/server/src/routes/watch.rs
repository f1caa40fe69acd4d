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
use strata_room::{Reply, Rights, Room, SightRequest};

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Watch {
    seat: Option<String>,
    since: Option<String>,
    /// In seconds.
    #[serde(default)]
    wait: u64,
}

impl Watch {
    fn asking(&self, room: &Room, rights: Rights) -> Result<SightRequest<'_>> {
        let viewer = room.viewer(rights, self.seat.as_deref())?;
        Ok(SightRequest { rights, viewer, since: self.since.as_deref() })
    }
}

/// A change that the viewer may not know of leaves its sight the same, and so does not end the wait.
pub(super) async fn game(visit: Visit, Asked(watch): Asked<Watch>) -> Result<Response> {
    let deadline = Instant::now() + Duration::from_secs(watch.wait).min(limits::WAIT);
    let mut changes = visit.handle.subscribe();
    let mut permit = None;
    loop {
        if let Some(reply) = look(&visit, &watch).await? {
            return Ok(Written(reply.json).into_response());
        }
        if watch.wait > 0 && permit.is_none() {
            let busy = |_| Problem::busy("too many are watching; try again");
            permit = Some(visit.app.watchers.try_acquire().map_err(busy)?);
        }
        if watch.wait == 0 || timeout_at(deadline, changes.changed()).await.is_err() {
            return Ok(StatusCode::NO_CONTENT.into_response());
        }
    }
}

/// The sight, unless the client has it. Of those who ask for the same one, only the first needs a thread.
async fn look(visit: &Visit, watch: &Watch) -> Result<Option<Reply>> {
    let (locked, key) = (visit.handle.lock().await?, visit.key.clone());
    let room = locked.room();
    if !room.is_first_use(key.as_ref()) {
        let asking = watch.asking(room, room.rights(key.as_ref())?)?;
        if asking.is_unchanged(room) {
            return Ok(None);
        } else if let Some(reply) = asking.cached(room) {
            return Ok(Some(reply));
        }
    }
    let watch = watch.clone();
    let write = move |room: &mut Room| {
        let rights = room.admit(key.as_ref())?;
        let reply = watch.asking(room, rights)?.reply(room)?;
        Ok(Some(reply).filter(|reply| watch.since.as_ref() != Some(&reply.tag)))
    };
    locked.run(write).await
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
    let scene = visit.run(move |room, rights| {
        Ok(room.referee().scene_after(room.viewer(rights, seat.as_deref())?, lines)?)
    });
    scene.await.map(Json)
}

pub(super) async fn record(visit: Visit) -> Result<Response> {
    let named = visit.run(|room, rights| {
        Ok((format!("{}-{}", room.referee().id(), room.id()), room.record(rights)?))
    });
    let (name, record) = named.await?;
    let disposition = format!("attachment; filename=\"{name}.strata\"");
    Ok(([(header::CONTENT_DISPOSITION, disposition)], record).into_response())
}
