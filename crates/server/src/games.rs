//! The games in memory: one [`Handle`] for each, within a budget of bytes, in step with the database.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::game::Game;
use crate::handle::{Due, Handle};
use crate::limits;
use crate::problem::Result;
use crate::services::Services;
use crate::workers::detached;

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

    pub(crate) async fn add(&self, game: Game) -> Result<()> {
        self.handle(&game.id).add(game).await?;
        self.trim();
        Ok(())
    }

    /// Forgets the games that another program has changed in the database.
    pub(crate) async fn refresh(self: &Arc<Self>) -> Result<()> {
        let games = Arc::clone(self);
        // The store tells of a change only once.
        detached(async move { games.invalidate_changed().await }).await
    }

    async fn invalidate_changed(&self) -> Result<()> {
        let _alone = self.refreshing.lock().await;
        let Some(stored) = self.services.store.revisions_if_changed().await? else { return Ok(()) };
        let handles: Vec<_> = self.handles().values().cloned().collect();
        for handle in handles {
            let known = handle.usage().revision;
            if known != stored.get(&handle.id).copied() {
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
        handles.retain(|_, handle| handle.usage().bytes > 0 || Arc::strong_count(handle) > 1);
        let mut loaded: Vec<_> =
            handles.values().map(|handle| (*handle.usage(), Arc::clone(handle))).collect();
        drop(handles);

        loaded.retain(|(usage, _)| usage.bytes > 0);
        loaded.sort_by_key(|(usage, _)| Reverse(usage.used));
        let (mut all, mut idle) = (0, 0);
        for (usage, handle) in loaded {
            let is_idle = usage.played.is_none_or(|played| played.elapsed() > IDLE_AFTER);
            let idle_bytes = if is_idle { usage.bytes } else { 0 };
            let fits = all + usage.bytes <= limits::LOADED_BYTES
                && (!is_idle || idle + idle_bytes <= limits::IDLE_BYTES);
            if fits || all == 0 {
                (all, idle) = (all + usage.bytes, idle + idle_bytes);
            } else {
                handle.unload();
            }
        }
    }

    fn handles(&self) -> MutexGuard<'_, HashMap<String, Arc<Handle>>> {
        self.handles.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
