//! The one way to reach a game: [`Handle::lock`]. Requests take turns, and hold no thread meanwhile.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, MutexGuard, PoisonError};
use std::time::Instant;

use strata_variant::Level;
use tokio::sync::{Mutex, OwnedMutexGuard, mpsc, watch};

use crate::game::Game;
use crate::problem::{Problem, Result};
use crate::services::{SEE_LOG, Services};
use crate::workers::{Queue, detached};
use strata_room::{Room, Time};

/// Takes each game in which a computer has come to act.
pub(crate) type Due = mpsc::UnboundedSender<Arc<Handle>>;

type Work<T> = Box<dyn FnOnce(&mut Room) -> Result<T> + Send>;

pub(crate) struct Handle {
    pub(crate) id: String,
    pub(crate) services: Arc<Services>,
    /// `None` until it is read from the database, and again whenever it may differ from that.
    game: Arc<Mutex<Option<Game>>>,
    usage: std::sync::Mutex<Usage>,
    changes: watch::Sender<()>,
    due: Due,
    /// Whether a task is making the computers' moves.
    is_thinking: AtomicBool,
    hints: [Arc<Mutex<()>>; Level::ALL.len()],
    /// Held while a rematch is answered, so that only one is started.
    pub(crate) rematching: Mutex<()>,
}

/// What can be read of a game without waiting for it.
#[derive(Clone, Copy)]
pub(crate) struct Usage {
    /// The memory that it takes; 0 if it is not loaded.
    pub(crate) bytes: usize,
    pub(crate) used: Instant,
    /// When it last changed.
    pub(crate) played: Option<Instant>,
    /// The stored state that was last read or written.
    pub(crate) revision: Option<i64>,
    /// When a person's time runs out, by the store's uptime. It is kept while the game is not loaded.
    pub(crate) deadline: Option<u64>,
}

/// A game that is loaded, and that nothing else is using.
pub(crate) struct Locked {
    handle: Arc<Handle>,
    slot: OwnedMutexGuard<Option<Game>>,
    /// When the wait for it began. The lock is given in that order, so the wait costs a player no time.
    arrived: u64,
}

impl Handle {
    pub(crate) fn new(id: &str, services: Arc<Services>, due: Due) -> Arc<Self> {
        let usage =
            Usage { bytes: 0, used: Instant::now(), played: None, revision: None, deadline: None };
        Arc::new(Self {
            id: id.to_owned(),
            services,
            game: Arc::default(),
            usage: usage.into(),
            changes: watch::Sender::new(()),
            due,
            is_thinking: AtomicBool::new(false),
            hints: Default::default(),
            rematching: Mutex::default(),
        })
    }

    /// Waits for the game, and reads it from the database if need be.
    pub(crate) async fn lock(self: &Arc<Self>) -> Result<Locked> {
        let mut locked = Arc::clone(self).wait().await;
        if locked.slot.is_some() {
            return Ok(locked);
        }
        detached(async move {
            let game = locked.handle.load().await?;
            locked.commit(game, Queue::Setup, Box::new(|_| Ok(()))).await.map(|()| locked)
        })
        .await
    }

    /// As [`Locked::run`].
    pub(crate) async fn run<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&mut Room) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.lock().await?.run(work).await
    }

    /// Stores a new game, and lets its computers begin.
    pub(crate) async fn add(self: Arc<Self>, room: Room) -> Result<()> {
        let game = Game { room: room.into(), revision: None };
        detached(async move {
            self.wait().await.commit(game, Queue::Request, Box::new(|_| Ok(()))).await
        })
        .await
    }

    /// Frees the game's memory, unless it is in use.
    pub(crate) fn unload(&self) {
        if let Ok(mut slot) = self.game.try_lock() {
            *slot = None;
            self.usage().bytes = 0;
        }
    }

    /// Forgets the game, which another program has changed, and wakes those who wait for it.
    pub(crate) async fn invalidate(&self) {
        let mut slot = self.game.lock().await;
        *slot = None;
        self.usage().bytes = 0;
        self.changes.send_replace(());
    }

    pub(crate) fn usage(&self) -> MutexGuard<'_, Usage> {
        self.usage.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Is notified of each change from now on.
    pub(crate) fn subscribe(&self) -> watch::Receiver<()> {
        self.changes.subscribe()
    }

    /// Held while a hint is queued or worked on, so that one game cannot fill a queue with them.
    pub(crate) async fn hint_turn(&self, level: Level) -> OwnedMutexGuard<()> {
        let index = Level::ALL.iter().position(|&other| other == level).unwrap_or_default();
        Arc::clone(&self.hints[index]).lock_owned().await
    }

    /// Ends a run of the computers' moves, and starts another if one has come due meanwhile.
    pub(crate) async fn stop_thinking(self: &Arc<Self>) {
        let slot = self.game.lock().await;
        self.is_thinking.store(false, Ordering::Relaxed);
        if let Some(game) = &*slot {
            self.wake_computer(game);
        }
    }

    async fn wait(self: Arc<Self>) -> Locked {
        let arrived = self.services.store.uptime.now();
        let slot = Arc::clone(&self.game).lock_owned().await;
        self.usage().used = Instant::now();
        Locked { handle: self, slot, arrived }
    }

    /// Call it with the game locked.
    fn wake_computer(self: &Arc<Self>, game: &Game) {
        if game.room.computer_to_act().is_some() && !self.is_thinking.swap(true, Ordering::Relaxed)
        {
            // It fails only while the server stops.
            drop(self.due.send(Arc::clone(self)));
        }
    }

    async fn load(self: &Arc<Self>) -> Result<Game> {
        let worker = self.services.workers.reserve(Queue::Setup).await?;
        let (stored, handle) = (self.services.store.load(&self.id).await?, Arc::clone(self));
        let open = move || {
            Game::open(&handle.services.catalog(), &handle.id, stored).map_err(|cause| {
                (handle.services.log)(&cause);
                Problem::unavailable(format!(
                    "this game is stored, but is damaged or needs a plugin that is not loaded: {SEE_LOG}"
                ))
            })
        };
        worker.run(open).await
    }
}

impl Locked {
    /// For quick reading only, as the caller's thread serves other requests too.
    pub(crate) fn room(&self) -> &Room {
        &self.slot.as_ref().expect("a game is loaded before it is handed out").room
    }

    /// Runs `work` on the game. What it changes is on disk before anyone hears of it, the caller too.
    pub(crate) async fn run<T: Send + 'static>(
        self,
        work: impl FnOnce(&mut Room) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.run_in(Queue::Request, Box::new(work)).await
    }

    /// As [`Locked::run`], in another `queue` than the usual one.
    pub(crate) async fn run_in<T: Send + 'static>(
        mut self,
        queue: Queue,
        work: Work<T>,
    ) -> Result<T> {
        // Taken out, so that a panic or a failure to save leaves nothing doubtful behind.
        let game = self.slot.take().expect("a game is loaded before it is handed out");
        detached(async move { self.commit(game, queue, work).await }).await
    }

    /// Removes the game for good.
    pub(crate) async fn delete(mut self) -> Result<()> {
        let revision = self.slot.take().and_then(|game| game.revision);
        detached(async move {
            let Self { handle, slot: _slot, .. } = self;
            handle.usage().bytes = 0;
            handle.services.store.delete(&handle.id, revision).await?;
            handle.changes.send_replace(());
            Ok(())
        })
        .await
    }

    /// Runs `work`, saves what it changed, and puts `game` in the empty slot.
    async fn commit<T: Send + 'static>(
        &mut self,
        mut game: Game,
        queue: Queue,
        work: Work<T>,
    ) -> Result<T> {
        let (handle, services) = (&self.handle, &self.handle.services);
        let (trouble, has_secrets) =
            (game.room.trouble().cloned(), game.room.referee().description().secrets);
        let redact = |problem| services.redact(&handle.id, has_secrets, problem);
        let (arrived, uptime) = (self.arrived, Arc::clone(&services.store.uptime));
        let job = move || {
            let now = uptime.now();
            // The time may have been set back meanwhile, to agree with another server's.
            let advanced = game.room.advance(Time { arrived: arrived.min(now), now });
            let done = advanced.map_err(Problem::from).and_then(|()| work(&mut game.room));
            Ok((done, game.take_change()?, game.room.footprint(), game))
        };
        let (done, change, bytes, game) = services.workers.run(queue, job).await.map_err(redact)?;

        let is_changed = change.is_some() || game.room.trouble() != trouble.as_ref();
        if let Some(change) = change {
            let is_played = change.replaces.is_some() && !change.unsaved.is_over;
            if let Err(problem) = services.store.save(change).await {
                handle.usage().bytes = 0;
                if problem.is_unavailable() {
                    services.report(&handle.id, &problem.message);
                }
                return Err(problem);
            }
            handle.usage().played = is_played.then(Instant::now);
        }
        let mut usage = handle.usage();
        (usage.bytes, usage.revision, usage.deadline) =
            (bytes, game.revision, game.room.deadline());
        handle.wake_computer(self.slot.insert(game));
        if is_changed {
            handle.changes.send_replace(());
        }
        done.map_err(redact)
    }
}
