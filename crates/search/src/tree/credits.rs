//! How each action has done wherever in a trial it was made. That is known long before a node has visits
//! of its own, and in many games an action that is good later is good now.

use std::hash::Hash;

use strata_variant::Seat;

use crate::hash;

/// Actions share so many places.
const SLOTS: usize = 1 << 12;

/// A sum of rewards, and their number.
#[derive(Clone, Copy, Default)]
pub(crate) struct Credit {
    sum: f32,
    count: f32,
}

impl Credit {
    pub(crate) fn new(sum: f32, count: f32) -> Self {
        Self { sum, count }
    }

    pub(crate) fn add(&mut self, reward: f32) {
        *self = Self::new(self.sum + reward, self.count + 1.0);
    }

    /// The mean, as if there had also been `count` rewards of `prior`.
    fn mean(self, prior: f32, count: f32) -> f32 {
        (self.sum + prior * count) / (self.count + count)
    }
}

pub(crate) struct Credits {
    /// Over all trials.
    overall: Vec<Credit>,
    /// The actions of this trial.
    made: Vec<(Seat, u16)>,
    /// For each slot, how many actions of this trial came up to its last; 0 if it was not made.
    last: Vec<u16>,
}

impl Credits {
    pub(crate) fn new() -> Self {
        Self { overall: vec![Credit::default(); SLOTS], made: Vec::new(), last: vec![0; SLOTS] }
    }

    pub(crate) fn slot(seat: Seat, action: &impl Hash) -> u16 {
        (hash::of(&(seat.index(), action)) % SLOTS as u64) as u16
    }

    pub(crate) fn note(&mut self, seat: Seat, slot: u16) {
        self.made.push((seat, slot));
        self.last[usize::from(slot)] = self.made.len() as u16;
    }

    /// Whether it was made after the first `skipped` actions of this trial.
    pub(crate) fn was_made(&self, slot: u16, skipped: usize) -> bool {
        usize::from(self.last[usize::from(slot)]) > skipped
    }

    pub(crate) fn end_trial(&mut self, reward: impl Fn(Seat) -> f32) {
        for (seat, slot) in self.made.drain(..) {
            if std::mem::take(&mut self.last[usize::from(slot)]) > 0 {
                self.overall[usize::from(slot)].add(reward(seat));
            }
        }
    }

    /// What to expect of an action, from how it has done anywhere, `later` than at its node, and at the node.
    pub(crate) fn blend(&self, slot: u16, later: Credit, own: Credit) -> f32 {
        /// How many rewards of the one kind the wider kind counts as.
        const OVERALL: f32 = 30.0;
        const LATER: f32 = 30.0;
        let overall = self.overall[usize::from(slot)].mean(0.5, 2.0);
        own.mean(later.mean(overall, OVERALL), LATER)
    }
}
