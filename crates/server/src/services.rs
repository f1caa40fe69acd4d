//! What every game on the server uses.

use std::sync::{Arc, PoisonError, RwLock};

use strata_catalog::Catalog;

use crate::problem::{Problem, Result};
use crate::store::Store;
use crate::workers::{Queue, Workers};

pub(crate) const SEE_LOG: &str =
    "the server's log says why; it is not shown here, as it may give secrets away";

pub(crate) type Log = Box<dyn Fn(&str) + Send + Sync>;

pub(crate) struct Services {
    pub(crate) catalog: RwLock<Arc<Catalog>>,
    pub(crate) store: Store,
    pub(crate) workers: Workers,
    pub(crate) log: Log,
}

impl Services {
    pub(crate) fn catalog(&self) -> Arc<Catalog> {
        Arc::clone(&self.catalog.read().unwrap_or_else(PoisonError::into_inner))
    }

    pub(crate) fn set_catalog(&self, catalog: Arc<Catalog>) {
        *self.catalog.write().unwrap_or_else(PoisonError::into_inner) = catalog;
    }

    /// Runs `work` with the catalog, off the network's threads.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        queue: Queue,
        work: impl FnOnce(&Catalog) -> strata_api::Result<T> + Send + 'static,
    ) -> Result<T> {
        let catalog = self.catalog();
        self.workers.run(queue, move || Ok(work(&catalog)?)).await
    }

    pub(crate) fn report(&self, id: &str, message: &str) {
        (self.log)(&format!("game {id}: {message}"));
    }

    /// Reports a variant's fault, and keeps its words from the players if the game has secrets.
    pub(crate) fn redact(&self, id: &str, has_secrets: bool, problem: Problem) -> Problem {
        if problem.is_fault() {
            self.report(id, &problem.message);
            if has_secrets {
                return Problem::fault(format!("the game has a bug: {SEE_LOG}"));
            }
        }
        problem
    }
}
