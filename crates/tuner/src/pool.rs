//! Numbered jobs on many threads, with their results in order.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread;
use std::time::Instant;

/// When no more jobs are begun.
#[derive(Clone, Copy)]
pub(crate) enum Quota {
    Count(u64),
    Until(Instant),
}

/// Runs `job` for 0, 1, 2 and so on, and tells `finished` how many are done. An error ends the run.
pub(crate) fn run<T: Send, E: Send>(
    threads: usize,
    quota: Quota,
    stop: &AtomicBool,
    job: impl Fn(u64) -> Result<T, E> + Sync,
    finished: impl Fn(u64) + Sync,
) -> Result<Vec<T>, E> {
    let (next, has_failed, results) =
        (AtomicU64::new(0), AtomicBool::new(false), Mutex::new(Vec::new()));
    let work = || {
        while !stop.load(Relaxed) && !has_failed.load(Relaxed) {
            if matches!(quota, Quota::Until(end) if Instant::now() >= end) {
                break;
            }
            let index = next.fetch_add(1, Relaxed);
            if matches!(quota, Quota::Count(count) if index >= count) {
                break;
            }
            let result = job(index);
            has_failed.fetch_or(result.is_err(), Relaxed);
            let mut results = results.lock().expect("no thread panics while it holds the lock");
            results.push((index, result));
            finished(results.len() as u64);
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            // The jobs of a thread that cannot start fall to the others.
            _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    let mut results = results.into_inner().expect("no thread panics while it holds the lock");
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
