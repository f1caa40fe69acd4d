//! Numbered jobs, done on many threads and handed back in order, in bounded memory.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{io, thread};

/// How many jobs the pool may get ahead of the slowest, for each thread.
const LEAD: usize = 512;
/// No job starts while the results that wait their turn hold this many bytes.
const MOST_BYTES: usize = 64 << 20;
/// Results are collected this often. Waking for each would take a core's time from quick jobs.
const BEAT: Duration = Duration::from_millis(25);

/// Threads at work. They are never joined, so that a job that hangs cannot keep anyone from stopping.
pub(crate) struct Pool<T>(Arc<Shared<T>>);

struct Shared<T> {
    jobs: u64,
    lead: usize,
    queue: Mutex<Queue<T>>,
    /// Wakes the threads, when the queue is no longer full.
    room: Condvar,
    /// Wakes the collector before its beat.
    hurry: Condvar,
    stop: AtomicBool,
}

struct Queue<T> {
    /// How many results have been handed back, which is the number of the first job here.
    taken: u64,
    /// A place for each job that has started, and once it is done its result and that result's size.
    places: VecDeque<Option<(T, usize)>>,
    bytes: usize,
    done: u64,
}

impl<T: Send + 'static> Pool<T> {
    /// Starts on the jobs `0..jobs`. `work` gives a job's result, and the size of whatever is large in it.
    /// Once its flag is set it should return soon, and what it returns is dropped.
    pub(crate) fn start(
        jobs: u64,
        threads: usize,
        work: impl Fn(u64, &AtomicBool) -> (T, usize) + Send + Sync + 'static,
    ) -> io::Result<Self> {
        let pool = Self(Arc::new(Shared {
            jobs,
            lead: LEAD.saturating_mul(threads),
            queue: Mutex::new(Queue { taken: 0, places: VecDeque::new(), bytes: 0, done: 0 }),
            room: Condvar::new(),
            hurry: Condvar::new(),
            stop: AtomicBool::new(false),
        }));
        let work = Arc::new(work);
        for _ in 0..jobs.min(threads as u64) {
            let (shared, work) = (Arc::clone(&pool.0), Arc::clone(&work));
            thread::Builder::new().spawn(move || {
                while let Some(job) = shared.claim() {
                    shared.hand_in(job, work(job, &shared.stop));
                }
            })?;
        }
        Ok(pool)
    }
}

impl<T> Pool<T> {
    /// The next result in order, if it is ready within a beat.
    pub(crate) fn take(&self) -> Option<T> {
        let shared = &self.0;
        let mut queue = shared.lock();
        if !queue.is_ready() && !shared.is_stopped() {
            let woken = shared.hurry.wait_timeout(queue, BEAT);
            (queue, _) = woken.unwrap_or_else(PoisonError::into_inner);
        }
        let was_full = shared.is_full(&queue);
        let (result, bytes) = queue.places.pop_front_if(|place| place.is_some())??;
        queue.taken += 1;
        queue.bytes -= bytes;
        if was_full {
            shared.room.notify_all();
        }
        Some(result)
    }

    /// How many jobs are done, in order or not.
    pub(crate) fn done(&self) -> u64 {
        self.0.lock().done
    }

    /// Whether there will be nothing more to take.
    pub(crate) fn is_over(&self) -> bool {
        let queue = self.0.lock();
        queue.taken == self.0.jobs || (self.0.is_stopped() && !queue.is_ready())
    }

    /// Abandons the jobs under way. The results before the first of them can still be taken.
    pub(crate) fn stop(&self) {
        // Under the lock, or a thread could miss both the flag and the call.
        let _queue = self.0.lock();
        self.0.stop.store(true, Ordering::Relaxed);
        self.0.room.notify_all();
    }
}

impl<T> Drop for Pool<T> {
    fn drop(&mut self) {
        self.stop();
    }
}

impl<T> Shared<T> {
    fn lock(&self) -> MutexGuard<'_, Queue<T>> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    fn is_full(&self, queue: &Queue<T>) -> bool {
        queue.places.len() >= self.lead || queue.bytes >= MOST_BYTES
    }

    /// The next job, once there is room for its result.
    fn claim(&self) -> Option<u64> {
        let woken = self.room.wait_while(self.lock(), |q| self.is_full(q) && !self.is_stopped());
        let mut queue = woken.unwrap_or_else(PoisonError::into_inner);
        let job = queue.started();
        (job < self.jobs && !self.is_stopped()).then(|| {
            queue.places.push_back(None);
            job
        })
    }

    fn hand_in(&self, job: u64, (result, bytes): (T, usize)) {
        let mut queue = self.lock();
        if self.is_stopped() {
            return;
        }
        let place = (job - queue.taken) as usize;
        queue.places[place] = Some((result, bytes));
        queue.bytes += bytes;
        queue.done += 1;
        if queue.done == self.jobs || queue.places.len() >= self.lead / 2 {
            self.hurry.notify_one();
        }
    }
}

impl<T> Queue<T> {
    fn started(&self) -> u64 {
        self.taken + self.places.len() as u64
    }

    fn is_ready(&self) -> bool {
        self.places.front().is_some_and(Option::is_some)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;

    /// Two threads, of which one is held up in job 3 until the test waits at the barrier too.
    fn held_up(jobs: u64, bytes: usize) -> (Pool<u64>, Arc<Barrier>) {
        let barrier = Arc::new(Barrier::new(2));
        let gate = Arc::clone(&barrier);
        let work = move |job, _: &AtomicBool| {
            if job == 3 {
                gate.wait();
            }
            (job, bytes)
        };
        (Pool::start(jobs, 2, work).unwrap(), barrier)
    }

    fn await_done(pool: &Pool<u64>, jobs: u64) {
        while pool.done() < jobs {
            thread::sleep(Duration::from_millis(1));
        }
    }

    fn rest(pool: &Pool<u64>) -> Vec<u64> {
        std::iter::from_fn(|| (!pool.is_over()).then(|| pool.take())).flatten().collect()
    }

    #[test]
    fn the_others_pass_a_slow_job_but_only_so_far() {
        for (bytes, lead) in [(0, 2 * LEAD as u64 - 1), (MOST_BYTES / 8, 8)] {
            let (pool, barrier) = held_up(2_000, bytes);
            await_done(&pool, lead);
            thread::sleep(BEAT);
            assert_eq!(pool.done(), lead);
            barrier.wait();
            let first: Vec<u64> =
                std::iter::repeat_with(|| pool.take()).flatten().take(40).collect();
            assert_eq!(first, (0..40).collect::<Vec<_>>());
        }
    }

    #[test]
    fn every_result_comes_once_and_in_order() {
        let pool = Pool::start(5_000, 3, |job, _| (job, 1)).unwrap();
        assert_eq!(rest(&pool), (0..5_000).collect::<Vec<_>>());
    }

    #[test]
    fn stopping_keeps_nothing_that_overtook_a_slow_job() {
        let (pool, barrier) = held_up(10, 0);
        await_done(&pool, 9);
        pool.stop();
        barrier.wait();
        assert_eq!(rest(&pool), [0, 1, 2]);
    }
}
