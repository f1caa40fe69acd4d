//! Looking at a game: now, when it next changes, or as it was.

use std::time::Duration;

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use strata_api::watch::{Moment, Watch};
use strata_room::{Reply, Room};
use strata_variant::Scene;
use tokio::time::{Instant, timeout_at};

use super::extract::{Asked, Named, Visit};
use super::{Written, attachment, file_name};
use crate::limits;
use crate::problem::{Problem, Result};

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
        Ok(watch.look(room, rights)?)
    };
    locked.run(write).await
}

pub(super) async fn moment(
    visit: Visit,
    Named((_, lines)): Named<(String, usize)>,
    Asked(moment): Asked<Moment>,
) -> Result<Json<Scene>> {
    visit.run(move |room, rights| Ok(Json(moment.scene(room, rights, lines)?))).await
}

pub(super) async fn record(visit: Visit) -> Result<Response> {
    visit.run(|room, rights| Ok(attachment(&file_name(room, "strata"), room.record(rights)?))).await
}
