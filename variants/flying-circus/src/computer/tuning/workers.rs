//! Doing independent jobs on several threads.

use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::thread;

#[derive(Clone, Copy)]
pub(super) struct Workers(pub(super) NonZeroUsize);

impl Workers {
    /// The results are in the order of the `jobs`, so the number of threads makes no difference.
    pub(super) fn map<J, R: Send>(
        self,
        jobs: impl Iterator<Item = J> + Send,
        work: impl Fn(J) -> R + Sync,
    ) -> Vec<R> {
        let jobs = Mutex::new(jobs.enumerate());
        let next = || jobs.lock().expect("no job runs under the lock").next();
        let drain = || std::iter::from_fn(next).map(|(n, job)| (n, work(job))).collect::<Vec<_>>();
        let mut results = thread::scope(|scope| {
            let others: Vec<_> = (1..self.0.get()).map(|_| scope.spawn(drain)).collect();
            let mut results = drain();
            for other in others {
                results
                    .extend(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            }
            results
        });
        results.sort_unstable_by_key(|&(n, _)| n);
        results.into_iter().map(|(_, result)| result).collect()
    }
}
