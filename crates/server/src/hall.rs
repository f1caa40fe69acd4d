//! Every game on the server, and the one way to reach one: [`Table::attend`].

use std::collections::HashMap;
use std::num::NonZero;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use strata_catalog::Catalog;
use tokio::sync::{Semaphore, watch};

use crate::game::Game;
use crate::problem::{Problem, Result};
use crate::server::Reporter;
use crate::store::Store;
use crate::{computer, limits};

const HUSHED: &str = "the server's log says why; it is not shown here, as it may give secrets away";

pub(crate) struct Hall {
    pub(crate) catalog: Catalog,
    pub(crate) store: Store,
    /// Where other machines can reach the server.
    pub(crate) network_urls: Vec<String>,
    /// A permit for each core. Computers queue for one, so they take turns at the processor.
    pub(crate) minds: Semaphore,
    pub(crate) watchers: Semaphore,
    errands: Arc<Semaphore>,
    /// Each with the time when it was last asked for.
    tables: Mutex<HashMap<String, (Instant, Arc<Table>)>>,
    report: Reporter,
}

impl Hall {
    pub(crate) fn new(
        catalog: Catalog,
        store: Store,
        network_urls: Vec<String>,
        report: Reporter,
    ) -> Arc<Self> {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        Arc::new(Self {
            catalog,
            store,
            network_urls,
            minds: Semaphore::new(cores),
            watchers: Semaphore::new(limits::WATCHERS),
            errands: Arc::new(Semaphore::new(limits::ERRANDS)),
            tables: Mutex::default(),
            report,
        })
    }

    /// The table of the game `id`. Whether there is such a game shows when it is attended.
    pub(crate) fn table(self: &Arc<Self>, id: &str) -> Arc<Table> {
        let mut tables = self.tables.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((asked, table)) = tables.get_mut(id) {
            *asked = Instant::now();
            return Arc::clone(table);
        }
        while tables.len() >= limits::LOADED_GAMES {
            // One that anything else holds must stay, or the game would have two tables.
            let idle = tables.iter().filter(|(_, (_, table))| Arc::strong_count(table) == 1);
            let Some((oldest, _)) = idle.min_by_key(|(_, (asked, _))| *asked) else { break };
            let oldest = oldest.clone();
            tables.remove(&oldest);
        }
        let table = Arc::new(Table {
            hall: Arc::clone(self),
            id: id.to_owned(),
            place: Mutex::default(),
            news: watch::Sender::new(()),
        });
        tables.insert(id.to_owned(), (Instant::now(), Arc::clone(&table)));
        table
    }

    /// Stores a new game, and lets its computers begin.
    pub(crate) async fn admit(self: &Arc<Self>, mut game: Game) -> Result<()> {
        let table = self.table(&game.id);
        blocking(move || {
            let mut place = table.lock();
            if let Some(change) = game.take_change()? {
                table.hall.store.add(change)?;
            }
            place.game = Some(game);
            table.wake(&mut place);
            Ok(())
        })
        .await
    }

    /// Does heavy work that someone waits for, unless too much is in hand already.
    pub(crate) async fn errand<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let permit = Arc::clone(&self.errands).try_acquire_owned();
        let permit = permit
            .map_err(|_| Problem::busy("the server has too much to think about; try again"))?;
        // The permit goes with the work, which runs on even if the client hangs up.
        blocking(move || {
            let _permit = permit;
            work()
        })
        .await
    }

    pub(crate) fn report(&self, id: &str, message: &str) {
        (self.report)(&format!("game {id}: {message}"));
    }

    /// Reports a variant's fault, and keeps its words from the players if the game has secrets.
    pub(crate) fn screen(&self, id: &str, has_secrets: bool, problem: Problem) -> Problem {
        if problem.is_fault() {
            self.report(id, &problem.message);
            if has_secrets {
                return Problem::fault(format!("the game has a bug: {HUSHED}"));
            }
        }
        problem
    }
}

/// The place of one game. Requests take turns at it.
pub(crate) struct Table {
    pub(crate) hall: Arc<Hall>,
    pub(crate) id: String,
    place: Mutex<Place>,
    news: watch::Sender<()>,
}

#[derive(Default)]
struct Place {
    /// `None` until it is read from the database, and again whenever it may differ from that.
    game: Option<Game>,
    /// Whether a task is making the computers' moves.
    is_thinking: bool,
}

impl Table {
    /// Runs `work` on the game. What it changes is on disk before anyone hears of it, the caller too.
    pub(crate) async fn attend<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&mut Game) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let table = Arc::clone(self);
        blocking(move || {
            let mut place = table.lock();
            // Taken out, so that a panic or a failure to save leaves nothing doubtful behind.
            let mut game = place.game.take().map_or_else(|| table.load(), Ok)?;
            let (trouble, has_secrets) = (game.trouble.clone(), game.referee.description().secrets);
            let screen = |problem| table.hall.screen(&table.id, has_secrets, problem);
            let done = work(&mut game).map_err(screen);
            let change = game.take_change().map_err(screen)?;
            let is_news = change.is_some() || game.trouble != trouble;
            if let Some(change) = change {
                table
                    .hall
                    .store
                    .save(change)
                    .inspect_err(|problem| table.hall.report(&table.id, &problem.message))?;
            }
            place.game = Some(game);
            table.wake(&mut place);
            if is_news {
                table.news.send_replace(());
            }
            done
        })
        .await
    }

    /// Removes the game for good, if `check` allows it.
    pub(crate) async fn clear(
        self: &Arc<Self>,
        check: impl FnOnce(&Game) -> Result<()> + Send + 'static,
    ) -> Result<()> {
        let table = Arc::clone(self);
        blocking(move || {
            let mut place = table.lock();
            let game = place.game.take().map_or_else(|| table.load(), Ok)?;
            check(place.game.insert(game))?;
            table.hall.store.delete(&table.id)?;
            place.game = None;
            table.news.send_replace(());
            Ok(())
        })
        .await
    }

    /// Rings after each change from now on.
    pub(crate) fn subscribe(&self) -> watch::Receiver<()> {
        self.news.subscribe()
    }

    /// Ends a run of the computers' moves, and starts another if one has come due meanwhile.
    pub(crate) async fn rest(self: Arc<Self>) {
        let rested = blocking(move || {
            let mut place = self.lock();
            place.is_thinking = false;
            self.wake(&mut place);
            Ok(())
        });
        // Nothing in it can fail.
        drop(rested.await);
    }

    fn wake(self: &Arc<Self>, place: &mut Place) {
        if !place.is_thinking
            && place.game.as_ref().is_some_and(|game| game.computer_to_act().is_some())
        {
            place.is_thinking = true;
            tokio::spawn(computer::play(Arc::clone(self)));
        }
    }

    fn load(&self) -> Result<Game> {
        let stored = self.hall.store.load(&self.id)?;
        Game::open(&self.hall.catalog, &self.id, &stored).map_err(|cause| {
            (self.hall.report)(&cause);
            Problem::unavailable(format!(
                "this game is stored, but is damaged or needs a plugin that is not loaded: {HUSHED}"
            ))
        })
    }

    fn lock(&self) -> MutexGuard<'_, Place> {
        self.place.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Runs `work` off the threads that serve requests.
pub(crate) async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    let done = tokio::task::spawn_blocking(work).await;
    done.unwrap_or_else(|_| Err(Problem::fault("the server has a bug, which its log shows")))
}
