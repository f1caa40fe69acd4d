//! The transposition table: what was learned about positions that may come up again.

use super::WON;

/// What a stored score says of the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    AtLeast,
    AtMost,
    Exact,
}

impl Bound {
    /// What a search between `alpha` and `beta` proved by its `score`.
    pub(super) fn of(score: i32, alpha: i32, beta: i32) -> Self {
        match score {
            _ if score >= beta => Self::AtLeast,
            _ if score > alpha => Self::Exact,
            _ => Self::AtMost,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Entry<M> {
    pub(super) best: Option<M>,
    pub(super) score: i16,
    /// The evaluation before any correction, which means nothing for a position in check.
    pub(super) plain: i16,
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

    /// The position's `standing`, put right as far as the score allows.
    pub(super) fn guess(&self, standing: i32) -> i32 {
        let score = i32::from(self.score);
        match self.bound {
            _ if score.abs() >= WON => standing,
            Bound::AtLeast => standing.max(score),
            Bound::AtMost => standing.min(score),
            Bound::Exact => score,
        }
    }
}

/// Aligned so that reading one touches one line of the cache.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct Place<M> {
    /// The low bits of a key pick the place, and these are the high ones.
    check: u16,
    search: u8,
    entry: Entry<M>,
}

pub(super) struct Transpositions<M> {
    places: Vec<Option<Place<M>>>,
    /// Counts the searches, so that what an earlier one left makes way.
    search: u8,
}

impl<M: Copy> Transpositions<M> {
    pub(super) fn new() -> Self {
        Self { places: Vec::new(), search: 0 }
    }

    /// Gets ready for a search of about `nodes` positions. Growing forgets everything.
    pub(super) fn prepare(&mut self, nodes: u64) {
        // A table that is used again has the earlier searches to hold as well.
        let wanted = if self.places.is_empty() { nodes / 2 } else { nodes.saturating_mul(2) };
        let size = wanted.clamp(1 << 10, 1 << 21).next_power_of_two() as usize;
        if size > self.places.len() {
            self.places = vec![None; size];
        }
        self.search = self.search.wrapping_add(1);
    }

    /// Starts to fetch the place of `key` from memory, so that other work is done during the wait.
    #[inline]
    pub(super) fn announce(&self, key: u64) {
        prefetch_index::prefetch_index(&self.places, self.index(key));
    }

    #[inline]
    pub(super) fn get(&self, key: u64, ply: usize) -> Option<Entry<M>> {
        let Place { check, entry, .. } = self.places[self.index(key)]?;
        (check == (key >> 48) as u16)
            .then(|| Entry { score: shift_mate(entry.score, -(ply as i16)), ..entry })
    }

    /// Stores `entry`, unless that would wipe out deeper work.
    #[inline]
    pub(super) fn put(&mut self, key: u64, ply: usize, mut entry: Entry<M>) {
        let (index, check) = (self.index(key), (key >> 48) as u16);
        if let Some(old) = &self.places[index] {
            let margin = if old.check == check { 3 } else { 1 };
            let deeper = old.entry.depth > entry.depth.saturating_add(margin);
            if deeper && old.search == self.search && entry.bound != Bound::Exact {
                return;
            }
            if old.check == check {
                entry.best = entry.best.or(old.entry.best);
            }
        }
        entry.score = shift_mate(entry.score, ply as i16);
        self.places[index] = Some(Place { check, search: self.search, entry });
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.places.len() - 1)
    }
}

/// A search counts mates from its root, and the table from the position itself.
fn shift_mate(score: i16, plies: i16) -> i16 {
    if i32::from(score).abs() > WON { score + score.signum() * plies } else { score }
}
