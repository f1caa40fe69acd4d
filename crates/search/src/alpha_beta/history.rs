//! How well each move has done so far: by itself and, if it is quiet, after each of the two before it.

use super::Duel;

/// No single record goes beyond this, either way.
const LIMIT: i32 = 1 << 13;

/// The [`row`] of the last move and the one before it.
pub(super) type Prelude = [usize; 2];

/// What a move's records are kept under.
#[derive(Clone, Copy)]
pub(super) struct Idea {
    pub(super) slot: usize,
    pub(super) exposure: [bool; 2],
}

impl Idea {
    #[inline]
    pub(super) fn of<D: Duel>(
        duel: &D,
        position: &D::Position,
        lookout: &D::Lookout,
        chosen: D::Move,
    ) -> Self {
        Self { slot: duel.slot(position, chosen), exposure: duel.exposure(lookout, chosen) }
    }
}

#[derive(Default)]
pub(super) struct History {
    /// For each slot and exposure.
    alone: Vec<[[i16; 2]; 2]>,
    captures: Vec<i16>,
    /// Pairs of slots are too many to give each a place, and few of them come up, so they share.
    paired: Vec<i16>,
}

impl History {
    /// Gets ready for a search of about `nodes` positions.
    pub(super) fn prepare(&mut self, slots: usize, nodes: u64) {
        self.alone.resize(slots, [[0; 2]; 2]);
        self.captures.resize(slots, 0);
        let size = nodes.saturating_mul(2).clamp(1 << 12, 1 << 18).next_power_of_two() as usize;
        if size > self.paired.len() {
            self.paired = vec![0; size];
        }
    }

    /// Above 0 if the move has refuted more often than it has failed to.
    #[inline]
    pub(super) fn of(&self, prelude: Prelude, Idea { slot, exposure }: Idea) -> i32 {
        let [before, after] = exposure.map(usize::from);
        let [reply, sequel] = self.pairs(prelude, slot).map(|pair| i32::from(self.paired[pair]));
        i32::from(self.alone[slot][before][after]) + reply + sequel
    }

    /// Notes that a move did or did not refute a position that was searched to `depth`.
    pub(super) fn learn(&mut self, prelude: Prelude, idea: Idea, depth: i32, refuted: bool) {
        credit(self.alone(idea), desert(depth, refuted));
        for pair in self.pairs(prelude, idea.slot) {
            credit(&mut self.paired[pair], desert(depth, refuted));
        }
    }

    /// Notes that a move raised the evaluation by `points`, which is a hint before any search.
    #[inline]
    pub(super) fn glimpse(&mut self, idea: Idea, points: i32) {
        /// Handing over the turn costs about this much, whatever the move.
        const TURN: i32 = 30;
        credit(self.alone(idea), (6 * (points + TURN)).clamp(-500, 500));
    }

    #[inline]
    pub(super) fn of_capture(&self, slot: usize) -> i32 {
        self.captures[slot].into()
    }

    pub(super) fn learn_capture(&mut self, slot: usize, depth: i32, refuted: bool) {
        credit(&mut self.captures[slot], desert(depth, refuted));
    }

    #[inline]
    fn alone(&mut self, Idea { slot, exposure }: Idea) -> &mut i16 {
        let [before, after] = exposure.map(usize::from);
        &mut self.alone[slot][before][after]
    }

    #[inline]
    fn pairs(&self, prelude: Prelude, slot: usize) -> [usize; 2] {
        prelude.map(|row| (row + slot) & (self.paired.len() - 1))
    }
}

/// Where the records start of the moves that follow the one with this `slot`.
#[inline]
pub(super) fn row(slot: usize) -> usize {
    ((slot as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40) as usize
}

#[inline]
fn desert(depth: i32, refuted: bool) -> i32 {
    if refuted { (175 * depth - 65).min(LIMIT / 5) } else { -(240 * depth - 90).min(LIMIT / 5) }
}

/// The nearer a record is to the limit, the less it moves towards it.
#[inline]
fn credit(record: &mut i16, change: i32) {
    *record += (change - i32::from(*record) * change.abs() / LIMIT) as i16;
}
