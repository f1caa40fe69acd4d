//! How well each move has done so far: by itself and, if it is quiet, after each of the two before it.

/// No single record goes beyond this, either way.
const LIMIT: i32 = 1 << 13;

/// The [`row`] of the last move and the one before it.
pub(super) type Prelude = [usize; 2];

#[derive(Default)]
pub(super) struct History {
    alone: Vec<i16>,
    captures: Vec<i16>,
    /// Pairs of slots are too many to give each a place, and few of them come up, so they share.
    paired: Vec<i16>,
}

impl History {
    /// Gets ready for a search of about `nodes` positions.
    pub(super) fn prepare(&mut self, slots: usize, nodes: u64) {
        self.alone.resize(slots, 0);
        self.captures.resize(slots, 0);
        let size = nodes.saturating_mul(2).clamp(1 << 12, 1 << 18).next_power_of_two() as usize;
        if size > self.paired.len() {
            self.paired = vec![0; size];
        }
    }

    /// Above 0 if the move has refuted more often than it has failed to.
    #[inline]
    pub(super) fn of(&self, prelude: Prelude, slot: usize) -> i32 {
        let [reply, sequel] = self.pairs(prelude, slot).map(|pair| i32::from(self.paired[pair]));
        i32::from(self.alone[slot]) + reply + sequel
    }

    /// Notes that a move did or did not refute a position that was searched to `depth`.
    pub(super) fn learn(&mut self, prelude: Prelude, slot: usize, depth: i32, refuted: bool) {
        credit(&mut self.alone[slot], depth, refuted);
        for pair in self.pairs(prelude, slot) {
            credit(&mut self.paired[pair], depth, refuted);
        }
    }

    #[inline]
    pub(super) fn of_capture(&self, slot: usize) -> i32 {
        self.captures[slot].into()
    }

    pub(super) fn learn_capture(&mut self, slot: usize, depth: i32, refuted: bool) {
        credit(&mut self.captures[slot], depth, refuted);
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

/// The nearer a record is to the limit, the less it moves towards it.
#[inline]
fn credit(record: &mut i16, depth: i32, refuted: bool) {
    let weight = (160 * depth - 60).min(LIMIT / 5);
    let change = if refuted { weight } else { -weight };
    *record += (change - i32::from(*record) * weight / LIMIT) as i16;
}
