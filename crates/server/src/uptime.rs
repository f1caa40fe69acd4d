//! The time that the games' clocks go by: the milliseconds for which the database has been served.
//!
//! It never reads the calendar, and it stands still while no server runs.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// It is read several times a second, so a longer gap is a sleep or a stopped process, and does not count.
const LONGEST_GAP: Duration = Duration::from_secs(1);
/// How far it may be ahead of what another server has stored, in milliseconds.
const TOLERANCE: u64 = 3_000;

pub(crate) struct Uptime(Mutex<Count>);

struct Count {
    total: Duration,
    read_at: Instant,
    /// The latest time that the database is known to hold.
    stored: u64,
}

impl Uptime {
    pub(crate) fn new(stored: u64) -> Self {
        let total = Duration::from_millis(stored);
        Self(Mutex::new(Count { total, read_at: Instant::now(), stored }))
    }

    pub(crate) fn now(&self) -> u64 {
        self.count().read(Instant::now())
    }

    /// How much of it a crash would lose.
    pub(crate) fn unstored(&self) -> Duration {
        let mut count = self.count();
        Duration::from_millis(count.read(Instant::now()).saturating_sub(count.stored))
    }

    pub(crate) fn note_stored(&self, time: u64) {
        let mut count = self.count();
        count.stored = count.stored.max(time);
    }

    /// Goes back to the stored time, as nobody can move while the database takes no writes.
    pub(crate) fn roll_back(&self) {
        let mut count = self.count();
        count.total = Duration::from_millis(count.stored);
    }

    /// Takes up the time that is `stored` after another program's write, so that two servers agree.
    pub(crate) fn follow(&self, stored: u64) {
        self.count().follow(stored, Instant::now());
    }

    fn count(&self) -> MutexGuard<'_, Count> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Count {
    fn read(&mut self, at: Instant) -> u64 {
        let gap = at.saturating_duration_since(std::mem::replace(&mut self.read_at, at));
        if gap <= LONGEST_GAP {
            self.total += gap;
        }
        self.total.as_millis() as u64
    }

    /// Going back costs no player anything. Staying ahead could flag one on the other server.
    fn follow(&mut self, stored: u64, at: Instant) {
        if !(stored..=stored + TOLERANCE).contains(&self.read(at)) {
            self.total = Duration::from_millis(stored);
        }
        self.stored = stored;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sleep_does_not_count_and_another_servers_time_is_taken_up() {
        let start = Instant::now();
        let at = |millis| start + Duration::from_millis(millis);
        let mut count = Count { total: Duration::from_secs(50), read_at: start, stored: 50_000 };
        let read = [250, 900, 600_000, 600_100].map(|millis| count.read(at(millis)));
        assert_eq!(read, [50_250, 50_900, 50_900, 51_000]);

        let followed = [50_200, 70_000, 10_000].map(|stored| {
            count.follow(stored, at(600_100));
            count.read(at(600_100))
        });
        assert_eq!(followed, [51_000, 70_000, 10_000]);
    }
}
