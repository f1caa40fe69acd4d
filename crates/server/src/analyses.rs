//! The analyses in memory, within a budget. One that is dropped is opened again by its client.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use strata_analysis::Analysis;
use strata_room::{Hash, Secret};

use crate::limits;
use crate::problem::{Problem, Result};
use crate::workers::{Queue, Workers};

/// The one that was used last comes first.
#[derive(Default)]
pub(crate) struct Analyses(Mutex<VecDeque<(Hash, Arc<OpenAnalysis>)>>);

pub(crate) struct OpenAnalysis {
    /// The id of the game that it is of.
    pub(crate) game: Option<String>,
    analysis: Arc<tokio::sync::Mutex<Analysis>>,
    bytes: AtomicUsize,
    /// The flag that stops its latest search: for the board, and for the graph.
    searches: Mutex<[Arc<AtomicBool>; 2]>,
}

/// Stops a search when it is dropped, as it is when the client hangs up.
pub(crate) struct SearchGuard(pub(crate) Arc<AtomicBool>);

impl Analyses {
    pub(crate) fn add(&self, id: &Secret, analysis: Analysis, game: Option<String>) {
        let open = OpenAnalysis {
            game,
            bytes: analysis.footprint().into(),
            analysis: Arc::new(analysis.into()),
            searches: Mutex::default(),
        };
        let mut all = self.all();
        all.push_front((id.hash(), Arc::new(open)));
        trim(&mut all);
    }

    pub(crate) fn get(&self, id: &Secret) -> Result<Arc<OpenAnalysis>> {
        let (hash, mut all) = (id.hash(), self.all());
        let found = all.iter().position(|(other, _)| *other == hash).and_then(|at| all.remove(at));
        let found = found.ok_or_else(strata_api::analysis::not_open)?;
        let open = Arc::clone(&found.1);
        all.push_front(found);
        trim(&mut all);
        Ok(open)
    }

    fn all(&self) -> MutexGuard<'_, VecDeque<(Hash, Arc<OpenAnalysis>)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The first stays, whatever its size.
fn trim(all: &mut VecDeque<(Hash, Arc<OpenAnalysis>)>) {
    let mut bytes = 0;
    let fitting = all.iter().take(limits::ANALYSES).take_while(|(_, open)| {
        bytes += open.bytes.load(Ordering::Relaxed);
        bytes <= limits::ANALYSIS_BYTES
    });
    all.truncate(fitting.count().max(1));
}

impl OpenAnalysis {
    /// Runs `work` off the network's threads. Requests for one analysis take turns.
    pub(crate) async fn run<T: Send + 'static>(
        self: &Arc<Self>,
        workers: &Workers,
        work: impl FnOnce(&mut Analysis) -> Result<T, strata_registry::Error> + Send + 'static,
    ) -> Result<T> {
        let (mut analysis, open) =
            (Arc::clone(&self.analysis).lock_owned().await, Arc::clone(self));
        let job = move || {
            let done = work(&mut analysis);
            open.bytes.store(analysis.footprint(), Ordering::Relaxed);
            Ok(done?)
        };
        workers.run(Queue::Analysis, job).await
    }

    /// Stops the last search of the same kind, which this one replaces.
    pub(crate) fn begin_search(&self, is_for_graph: bool) -> SearchGuard {
        let mut searches = self.searches.lock().unwrap_or_else(PoisonError::into_inner);
        let latest = &mut searches[usize::from(is_for_graph)];
        std::mem::take(latest).store(true, Ordering::Relaxed);
        SearchGuard(Arc::clone(latest))
    }
}

impl SearchGuard {
    pub(crate) fn check(&self) -> Result<()> {
        if self.0.load(Ordering::Relaxed) {
            return Err(Problem::stale("a later search of this analysis has replaced this one"));
        }
        Ok(())
    }
}

impl Drop for SearchGuard {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}
