//! The transposition table: what was learned about positions that may come up again.

use super::MATE;

/// Scores beyond this are mates.
pub(super) const WON: i32 = MATE - 1_000;

/// What a stored score says of the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    AtLeast,
    AtMost,
    Exact,
}

#[derive(Clone, Copy)]
pub(super) struct Entry<M> {
    pub(super) best: Option<M>,
    pub(super) score: i16,
    pub(super) depth: u8,
    pub(super) bound: Bound,
}

impl<M> Entry<M> {
    /// The score, if it makes a search of this depth and window needless.
    pub(super) fn settles(&self, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        let score = i32::from(self.score);
        let enough = match self.bound {
            Bound::AtLeast => score >= beta,
            Bound::AtMost => score <= alpha,
            Bound::Exact => true,
        };
        (enough && i32::from(self.depth) >= depth).then_some(score)
    }
}

pub(super) struct Table<M> {
    /// The low half of a key picks the place, and the high half is kept as a check.
    places: Vec<Option<(u32, Entry<M>)>>,
}

impl<M: Copy> Table<M> {
    /// A table for a search of about `nodes` positions.
    pub(super) fn new(nodes: u64) -> Self {
        Self {
            places: vec![None; (nodes / 2).clamp(1 << 10, 1 << 21).next_power_of_two() as usize],
        }
    }

    pub(super) fn get(&self, key: u64, ply: usize) -> Option<Entry<M>> {
        let (check, entry) = self.places[self.place(key)]?;
        let score = shift_mate(entry.score, -(ply as i16));
        (check == (key >> 32) as u32).then_some(Entry { score, ..entry })
    }

    pub(super) fn put(&mut self, key: u64, ply: usize, entry: Entry<M>) {
        let (place, score) = (self.place(key), shift_mate(entry.score, ply as i16));
        self.places[place] = Some(((key >> 32) as u32, Entry { score, ..entry }));
    }

    fn place(&self, key: u64) -> usize {
        key as usize & (self.places.len() - 1)
    }
}

/// A search counts mates from its root, and the table from the position itself.
fn shift_mate(score: i16, plies: i16) -> i16 {
    if i32::from(score).abs() > WON { score + score.signum() * plies } else { score }
}
