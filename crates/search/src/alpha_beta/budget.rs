//! How much work a search may do, and when it has done enough.

use strata_variant::{Instant, Stop};

use super::Limits;

/// The budget ran out. Nothing is tidied on the way up.
pub(super) struct Spent;

pub(super) struct Budget {
    limits: Limits,
    stop: Stop,
    nodes: u64,
    /// The count at which the limits are next looked at.
    checkpoint: u64,
    /// Whether the search has a move to show for its work. Until then it may overrun.
    answered: bool,
}

impl Budget {
    pub(super) fn new(limits: Limits, stop: Stop) -> Self {
        Self { limits, stop, nodes: 0, checkpoint: 1, answered: false }
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// About how many positions there is time for.
    pub(super) fn expected_nodes(limits: Limits) -> u64 {
        limits.deadline.map_or(limits.nodes, |end| {
            let left = end.saturating_duration_since(Instant::now());
            (left.as_millis() as u64).saturating_mul(limits.speed)
        })
    }

    /// Counts a position, and says whether to [check](Self::check).
    #[inline]
    pub(super) fn count_node(&mut self) -> bool {
        self.nodes += 1;
        self.nodes >= self.checkpoint
    }

    /// Fails if the limits are reached. The next check is due in about a quarter of a millisecond.
    pub(super) fn check(&mut self) -> Result<(), Spent> {
        /// In milliseconds. A contrived position can have more captures than could ever be followed.
        const OVERRUN: u64 = 500;
        /// The same, when time is up. It is enough to tell a move that throws a piece away.
        const GRACE: u64 = 1;
        let Limits { deadline, nodes, speed, .. } = self.limits;
        self.checkpoint = self.nodes + speed.div_ceil(4);
        if deadline.is_none() {
            self.checkpoint = self.checkpoint.min(nodes.saturating_add(1));
        }
        let is_past = |millis| self.answered || self.nodes > millis * speed;
        let is_late = self.stop.is_due() || deadline.is_some_and(|end| Instant::now() >= end);
        let is_late = is_late || self.stop.nodes.is_some_and(|most| self.nodes >= most);
        let spent = is_late && is_past(GRACE)
            || deadline.is_none() && self.nodes > nodes && is_past(OVERRUN);
        if spent { Err(Spent) } else { Ok(()) }
    }

    /// Whether to go a ply deeper, after an iteration that gave `score` and the same move as the
    /// `steady` ones before it, `idle` plies after the last move that made progress. Time before a
    /// deadline is of no use later, so all of it is taken.
    pub(super) fn goes_deeper(&mut self, score: i32, steady: u32, idle: usize) -> bool {
        const DECIDED: i32 = 700;
        self.answered = true;
        let share = match steady {
            // A won game that gets no further needs a plan.
            _ if score > DECIDED / 2 && idle > 6 => 1,
            _ if score.abs() > DECIDED => 12,
            0 | 1 => 2,
            2..=4 => 4,
            _ => 6,
        };
        self.limits.deadline.is_some() || self.nodes < self.limits.nodes / share
    }
}
