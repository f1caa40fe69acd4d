//! Ending games on time, whether or not they are in memory, and storing the time while clocks run.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep;

use crate::games::Games;
use crate::handle::Handle;
use crate::services::Services;

/// How often the deadlines are looked at.
const TICK: Duration = Duration::from_millis(200);
/// How much time a crash may give back to the players, while some deadline is `NEAR` and while none is. The
/// second spares the disk where all games go by days.
const NEAR_STEP: Duration = Duration::from_millis(800);
const FAR_STEP: Duration = Duration::from_mins(1);
const NEAR: Duration = Duration::from_hours(6);
/// The milliseconds until a game that could not be ended is tried again.
const RETRY: u64 = 60_000;

pub(crate) async fn keep_time(games: Arc<Games>, services: Arc<Services>) {
    let store = &services.store;
    loop {
        sleep(TICK).await;
        let now = store.uptime.now();
        let timed = games.deadlines();
        for (_, handle) in timed.iter().filter(|(deadline, _)| *deadline < now) {
            handle.usage().deadline = Some(now + RETRY);
            tokio::spawn(expire(Arc::clone(handle)));
        }
        let Some(first) = timed.iter().map(|(deadline, _)| deadline.saturating_sub(now)).min()
        else {
            continue;
        };
        let step = if Duration::from_millis(first) < NEAR { NEAR_STEP } else { FAR_STEP };
        if store.uptime.unstored() >= step {
            store.save_time().await;
        }
    }
}

/// It waits behind every request that arrived before it, so a move that came in time is made first.
async fn expire(handle: Arc<Handle>) {
    if handle.run(|_| Ok(())).await.is_err_and(|problem| problem.is_not_found()) {
        handle.usage().deadline = None;
    }
}
