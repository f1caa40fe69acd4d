//! The games in memory: one [`Handle`] for each, within a budget of bytes, in step with the database.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::handle::{Due, Handle, Usage};
use crate::limits;
use crate::problem::Result;
use crate::services::Services;
use crate::workers::detached;
use strata_room::Room;

/// A game counts as idle this long after its last move.
const IDLE_AFTER: Duration = Duration::from_mins(5);

pub(crate) struct Games {
    services: Arc<Services>,
    due: Due,
    handles: Mutex<HashMap<String, Arc<Handle>>>,
    refreshing: tokio::sync::Mutex<()>,
}

impl Games {
    pub(crate) fn new(services: Arc<Services>, due: Due) -> Arc<Self> {
        let refreshing = tokio::sync::Mutex::default();
        Arc::new(Self { services, due, handles: Mutex::default(), refreshing })
    }

    /// Whether there is a game `id` shows when its handle is locked.
    pub(crate) fn handle(&self, id: &str) -> Arc<Handle> {
        let new = || Handle::new(id, Arc::clone(&self.services), self.due.clone());
        Arc::clone(self.handles().entry(id.to_owned()).or_insert_with(new))
    }

    pub(crate) async fn add(&self, room: Room) -> Result<()> {
        self.handle(room.id()).add(room).await?;
        self.trim();
        Ok(())
    }

    /// Forgets the games that another program has changed in the database, and notes their deadlines.
    pub(crate) async fn refresh(self: &Arc<Self>) -> Result<()> {
        let games = Arc::clone(self);
        // The store tells of a change only once.
        detached(async move { games.invalidate_changed().await }).await
    }

    async fn invalidate_changed(&self) -> Result<()> {
        let _alone = self.refreshing.lock().await;
        let Some(stored) = self.services.store.heads_if_changed().await? else { return Ok(()) };
        for (id, head) in stored.iter().filter(|(_, head)| head.deadline.is_some()) {
            let handle = self.handle(id);
            let mut usage = handle.usage();
            // One that is too early costs only a look at the game.
            if usage.revision != Some(head.revision) {
                usage.deadline = usage.deadline.into_iter().chain(head.deadline).min();
            }
        }
        let handles: Vec<_> = self.handles().values().cloned().collect();
        for handle in handles {
            let known = handle.usage().revision;
            if known != stored.get(&handle.id).map(|head| head.revision) {
                handle.invalidate().await;
            }
        }
        Ok(())
    }

    /// Unloads the games that were used longest ago, until the rest fit the limits. The one used last
    /// stays, whatever its size.
    pub(crate) fn trim(&self) {
        let mut handles = self.handles();
        // A handle that anything else holds must stay, or its game would get a second one.
        handles.retain(|_, handle| {
            let usage = *handle.usage();
            usage.bytes > 0 || usage.deadline.is_some() || Arc::strong_count(handle) > 1
        });
        let mut loaded: Vec<_> =
            handles.values().map(|handle| (*handle.usage(), Arc::clone(handle))).collect();
        drop(handles);

        loaded.retain(|(usage, _)| usage.bytes > 0);
        loaded.sort_by_key(|(usage, _)| Reverse(usage.used));
        let mut budget = Budget::default();
        for (_, handle) in loaded.iter().filter(|(usage, _)| !budget.take(usage)) {
            handle.unload();
        }
    }

    /// The games in which a person's clock is running, each with the time when it runs out.
    pub(crate) fn deadlines(&self) -> Vec<(u64, Arc<Handle>)> {
        let timed = |handle: &Arc<Handle>| Some((handle.usage().deadline?, Arc::clone(handle)));
        self.handles().values().filter_map(timed).collect()
    }

    fn handles(&self) -> MutexGuard<'_, HashMap<String, Arc<Handle>>> {
        self.handles.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The bytes of the games that are kept so far.
#[derive(Default)]
struct Budget {
    all: usize,
    idle: usize,
}

impl Budget {
    /// Counts the game in, if it fits or is the first.
    fn take(&mut self, game: &Usage) -> bool {
        let is_idle = game.played.is_none_or(|played| played.elapsed() > IDLE_AFTER);
        let (all, idle) = (self.all + game.bytes, self.idle + if is_idle { game.bytes } else { 0 });
        let fits = all <= limits::LOADED_BYTES && (!is_idle || idle <= limits::IDLE_BYTES);
        let is_kept = fits || self.all == 0;
        if is_kept {
            *self = Self { all, idle };
        }
        is_kept
    }
}

#[cfg(test)]
mod tests {
    use std::time::Instant;

    use super::*;

    #[test]
    fn games_are_kept_by_their_size_and_those_in_play_get_more_room() {
        let kept = |games: &[(usize, bool)]| {
            let mut budget = Budget::default();
            let take = |&(mebibytes, is_in_play): &(usize, bool)| {
                let (used, played) = (Instant::now(), is_in_play.then(Instant::now));
                budget.take(&Usage {
                    bytes: mebibytes << 20,
                    used,
                    played,
                    revision: None,
                    deadline: None,
                })
            };
            games.iter().map(take).collect::<Vec<_>>()
        };
        assert_eq!(
            kept(&[(30, false), (30, false), (30, false), (1, false)]),
            [true, true, false, true]
        );
        assert_eq!(kept(&[(60, false), (100, true), (100, true)]), [true, true, false]);
        assert_eq!(kept(&[(300, false), (1, true)]), [true, false]);
    }
}
