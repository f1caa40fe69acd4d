//! The threads that run games' code. Each kind of work has its own queue, so that short work does not
//! wait for long work, and a fixed number of threads.

use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

use strata_variant::Level;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::task::JoinError;

use crate::problem::{Problem, Result};

/// A job that has run this long lets the next in its queue start, if there is a spare thread.
const LONG: Duration = Duration::from_millis(250);
const SPARE_THREADS: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Queue {
    /// A seat's action, offer or resignation, which must not wait for those who only look.
    Move,
    /// Anything else in a game that is in memory.
    Request,
    /// Starting a game, or replaying a stored one.
    Setup,
    Import,
    Rulebook,
    /// A computer's move or a hint.
    Thinking(Level),
    /// Moving about an analysis.
    Analysis,
    /// The computer's opinion in an analysis. It has half the cores, so that games keep the rest.
    AnalysisSearch,
}

pub(crate) struct Workers {
    queues: Vec<(Queue, Arc<Semaphore>)>,
    spare: Arc<Semaphore>,
    threads: usize,
}

/// The right to run one job now.
pub(crate) struct Worker {
    permit: OwnedSemaphorePermit,
    spare: Option<Arc<Semaphore>>,
}

impl Workers {
    pub(crate) fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let sizes = [
            (Queue::Move, 4),
            (Queue::Request, 2),
            (Queue::Setup, 2),
            (Queue::Import, 1),
            (Queue::Rulebook, 1),
        ];
        let analysis = [(Queue::Analysis, 2), (Queue::AnalysisSearch, (cores / 2).max(1))];
        let thinking = Level::ALL.map(|level| (Queue::Thinking(level), cores));
        let sizes = sizes.into_iter().chain(analysis).chain(thinking);
        Self {
            threads: SPARE_THREADS + sizes.clone().map(|(_, size)| size).sum::<usize>(),
            queues: sizes.map(|(queue, size)| (queue, Arc::new(Semaphore::new(size)))).collect(),
            spare: Arc::new(Semaphore::new(SPARE_THREADS)),
        }
    }

    /// The most jobs that run at once.
    pub(crate) fn threads(&self) -> usize {
        self.threads
    }

    /// Waits for its turn in `queue`.
    pub(crate) async fn reserve(&self, queue: Queue) -> Result<Worker> {
        let found = self.queues.iter().find(|(other, _)| *other == queue);
        let (_, permits) = found.ok_or_else(|| Problem::fault("that level has no queue"))?;
        let permit = Arc::clone(permits).acquire_owned().await.map_err(Problem::fault)?;
        // These may all be long, and would only use up the spare threads.
        let is_long = matches!(
            queue,
            Queue::Import | Queue::Thinking(Level::Hard) | Queue::Analysis | Queue::AnalysisSearch
        );
        Ok(Worker { permit, spare: (!is_long).then(|| Arc::clone(&self.spare)) })
    }

    pub(crate) async fn run<T: Send + 'static>(
        &self,
        queue: Queue,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.reserve(queue).await?.run(work).await
    }
}

impl Worker {
    /// Its own core, and one for each job that its queue has room for.
    pub(crate) fn idle_cores(&self) -> usize {
        1 + self.permit.semaphore().available_permits()
    }

    /// The job keeps its place until it ends, even if the caller stops waiting.
    pub(crate) async fn run<T: Send + 'static>(
        self,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let Self { mut permit, spare } = self;
        detached(async move {
            let mut job = tokio::task::spawn_blocking(work);
            if let Some(spare) = spare {
                let later = async {
                    tokio::time::sleep(LONG).await;
                    spare.acquire_owned().await
                };
                tokio::select! {
                    done = &mut job => return done.map_err(panicked)?,
                    Ok(other) = later => drop(std::mem::replace(&mut permit, other)),
                }
            }
            let done = job.await;
            drop(permit);
            done.map_err(panicked)?
        })
        .await
    }
}

/// Runs `work` to its end, even if the caller stops waiting because its client has hung up.
pub(crate) async fn detached<T: Send + 'static>(
    work: impl Future<Output = Result<T>> + Send + 'static,
) -> Result<T> {
    tokio::spawn(work).await.map_err(panicked)?
}

fn panicked(_: JoinError) -> Problem {
    Problem::fault("the server has a bug, which its log shows")
}
