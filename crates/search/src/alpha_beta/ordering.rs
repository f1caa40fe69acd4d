//! Which move to try first. The sooner the best comes, the more of the others can be skipped.
//!
//! The order is: the move that was best before, captures that do not lose, the killer, the other
//! quiet moves by their history, and captures that lose. A stage is ranked only when it is reached.

use super::Duel;
use super::history::{History, Prelude};

const FIRST: i32 = 1 << 20;
const LAST: i32 = -FIRST;

/// A move, and what speaks for it.
#[derive(Clone, Copy)]
pub(super) struct Candidate<M> {
    pub(super) chosen: M,
    pub(super) gain: Option<i32>,
    rank: i32,
}

impl<M> Candidate<M> {
    /// Whether the move is quiet or loses material.
    pub(super) fn is_ordinary(&self) -> bool {
        self.gain.is_none_or(|gain| gain < 0)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Default)]
enum Stage {
    #[default]
    Remembered,
    Unsorted,
    Winning,
    Rest,
}

/// The moves of one position. Each ply keeps one queue, so that its lists are allocated once.
pub(super) struct Queue<M> {
    stage: Stage,
    remembered: Option<M>,
    /// The last quiet move to refute a position at this ply.
    pub(super) killer: Option<M>,
    unranked: Vec<M>,
    ranked: Vec<Candidate<M>>,
    /// The quiet moves that were searched, by slot.
    pub(super) tried: Vec<usize>,
}

impl<M: Copy + Eq> Queue<M> {
    pub(super) fn new() -> Self {
        Self {
            stage: Stage::default(),
            remembered: None,
            killer: None,
            unranked: Vec::new(),
            ranked: Vec::new(),
            tried: Vec::new(),
        }
    }

    /// Starts on the moves that `generate` lists, and says whether there are any.
    #[inline]
    pub(super) fn fill(
        &mut self,
        remembered: Option<M>,
        generate: impl FnOnce(&mut Vec<M>),
    ) -> bool {
        (self.stage, self.remembered) = (Stage::Remembered, remembered);
        self.unranked.clear();
        self.ranked.clear();
        self.tried.clear();
        generate(&mut self.unranked);
        !self.unranked.is_empty()
    }

    /// The remembered move, and then each capture that does not lose.
    #[inline]
    pub(super) fn next_promising<D: Duel<Move = M>>(
        &mut self,
        duel: &D,
        position: &D::Position,
    ) -> Option<Candidate<M>> {
        if self.stage == Stage::Remembered {
            self.stage = Stage::Unsorted;
            // Two positions can share an entry of the table, so its move may not be legal here.
            if let Some(chosen) = self.remembered
                && let Some(index) = self.unranked.iter().position(|&legal| legal == chosen)
            {
                self.unranked.swap_remove(index);
                return Some(Candidate { chosen, gain: duel.gain(position, chosen), rank: FIRST });
            }
        }
        if self.stage == Stage::Unsorted {
            self.stage = Stage::Winning;
            self.unranked.retain(|&chosen| {
                let Some(gain) = duel.gain(position, chosen) else { return true };
                let rank = if gain < 0 { LAST + gain } else { gain };
                self.ranked.push(Candidate { chosen, gain: Some(gain), rank });
                false
            });
        }
        if self.stage == Stage::Winning { self.take_best(0) } else { None }
    }

    /// The best of the other moves, once [`Self::next_promising`] has none.
    #[inline]
    pub(super) fn next_ordinary<D: Duel<Move = M>>(
        &mut self,
        duel: &D,
        position: &D::Position,
        (history, prelude): (&History, Prelude),
    ) -> Option<Candidate<M>> {
        if self.stage != Stage::Rest {
            self.stage = Stage::Rest;
            self.ranked.extend(self.unranked.iter().map(|&chosen| {
                let rank = if Some(chosen) == self.killer {
                    FIRST
                } else {
                    history.of(prelude, duel.slot(position, chosen))
                };
                Candidate { chosen, gain: None, rank }
            }));
        }
        self.take_best(i32::MIN + 1)
    }

    /// Leaves out the quiet moves that are still to come.
    pub(super) fn drop_quiet_moves(&mut self) {
        self.unranked.clear();
        self.ranked.retain(|candidate| candidate.gain.is_some());
    }

    /// Most searches need only the first few moves, so this beats sorting.
    #[inline]
    fn take_best(&mut self, least: i32) -> Option<Candidate<M>> {
        let (mut best, mut most) = (usize::MAX, least - 1);
        for (index, candidate) in self.ranked.iter().enumerate() {
            if candidate.rank > most {
                (best, most) = (index, candidate.rank);
            }
        }
        (best < self.ranked.len()).then(|| self.ranked.swap_remove(best))
    }
}
