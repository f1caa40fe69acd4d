//! Which move to try first. The sooner the best comes, the more of the others can be skipped.
//!
//! The order is: the move that was best before, captures that do not lose, the killer, the other
//! quiet moves by their history, and captures that lose. A stage is listed only when it is reached.

use std::hint::select_unpredictable;

use super::Duel;
use super::history::{History, Idea, Prelude};

/// Beyond any history.
const FIRST: i32 = 1 << 20;

/// A move, and what speaks for it.
#[derive(Clone, Copy)]
pub(super) struct Candidate<M> {
    pub(super) chosen: M,
    pub(super) gain: Option<i32>,
}

impl<M> Candidate<M> {
    /// Whether the move is quiet or loses material.
    pub(super) fn is_ordinary(&self) -> bool {
        self.gain.is_none_or(|gain| gain < 0)
    }
}

/// What is to be handed out next.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    Remembered,
    UnlistedCaptures,
    Captures,
    Killer,
    UnlistedQuiets,
    Quiets,
    Losers,
}

/// The moves of one position. Each ply keeps one queue, so that its lists are allocated once.
pub(super) struct Queue<D: Duel> {
    stage: Stage,
    pub(super) lookout: D::Lookout,
    remembered: Option<D::Move>,
    /// The last quiet move to refute a position at this ply.
    pub(super) killer: Option<D::Move>,
    only_checks: bool,
    /// The quiet moves, or the captures before they are ranked.
    listed: Vec<D::Move>,
    /// For each quiet move.
    ranks: Vec<i32>,
    /// Each with its gain and its rank.
    captures: Vec<(D::Move, i32, i32)>,
    /// The quiet moves that were searched, and the captures.
    pub(super) tried: [Vec<Idea>; 2],
}

impl<D: Duel> Queue<D> {
    pub(super) fn new() -> Self {
        Self {
            stage: Stage::Remembered,
            lookout: D::Lookout::default(),
            remembered: None,
            killer: None,
            only_checks: false,
            listed: Vec::new(),
            ranks: Vec::new(),
            captures: Vec::new(),
            tried: [Vec::new(), Vec::new()],
        }
    }

    /// Starts on a position. The `remembered` move need not be legal in it.
    #[inline]
    pub(super) fn start(&mut self, remembered: Option<D::Move>) {
        (self.stage, self.remembered, self.only_checks) = (Stage::Remembered, remembered, false);
        self.captures.clear();
        self.tried.iter_mut().for_each(Vec::clear);
    }

    /// The remembered move, and then each capture that does not lose.
    #[inline]
    pub(super) fn next_promising(
        &mut self,
        duel: &D,
        position: &D::Position,
        history: &History,
    ) -> Option<Candidate<D::Move>> {
        if self.stage == Stage::Remembered {
            self.stage = Stage::UnlistedCaptures;
            if let Some(chosen) = self.remembered.filter(|&old| duel.is_legal(position, old)) {
                return Some(Candidate { chosen, gain: duel.gain(position, chosen) });
            }
        }
        if self.stage == Stage::UnlistedCaptures {
            self.stage = Stage::Captures;
            self.listed.clear();
            duel.captures(position, &mut self.listed);
            for &chosen in self.listed.iter().filter(|&&legal| Some(legal) != self.remembered) {
                let gain = duel.gain(position, chosen).unwrap_or(0);
                let record = history.of_capture(duel.slot(position, chosen)) / 32;
                self.captures.push((chosen, gain, gain + record + FIRST * i32::from(gain >= 0)));
            }
        }
        if self.stage == Stage::Captures {
            let best = self.take_capture(0);
            if best.is_some() {
                return best;
            }
            self.stage = Stage::Killer;
        }
        None
    }

    /// The best of the other moves, once [`Self::next_promising`] has none.
    #[inline]
    pub(super) fn next_ordinary(
        &mut self,
        duel: &D,
        position: &D::Position,
        (history, prelude): (&History, Prelude),
    ) -> Option<Candidate<D::Move>> {
        if self.stage == Stage::Killer {
            self.stage = Stage::UnlistedQuiets;
            if let Some(chosen) = self.killer
                && self.killer != self.remembered
                && duel.gain(position, chosen).is_none()
                && duel.is_legal(position, chosen)
            {
                return Some(Candidate { chosen, gain: None });
            }
        }
        if self.stage == Stage::UnlistedQuiets {
            self.stage = Stage::Quiets;
            self.listed.clear();
            self.ranks.clear();
            duel.quiet_moves(position, &mut self.listed);
            if self.only_checks {
                self.listed.retain(|&chosen| duel.checks(position, chosen));
            }
            self.ranks.extend(self.listed.iter().map(|&chosen| {
                history.of(prelude, Idea::of(duel, position, &self.lookout, chosen))
                    + 18 * duel.promise(&self.lookout, chosen)
            }));
        }
        while self.stage == Stage::Quiets
            && let Some(best) = highest(self.ranks.iter().copied())
        {
            self.ranks.swap_remove(best);
            let chosen = self.listed.swap_remove(best);
            if ![self.remembered, self.killer].contains(&Some(chosen)) {
                return Some(Candidate { chosen, gain: None });
            }
        }
        self.stage = Stage::Losers;
        self.take_capture(i32::MIN)
    }

    /// Leaves out the quiet moves that are still to come.
    pub(super) fn drop_quiet_moves(&mut self) {
        if self.stage >= Stage::Killer {
            self.stage = Stage::Losers;
        }
    }

    /// Leaves out the quiet moves that are still to come, but for checks.
    pub(super) fn keep_to_checks(&mut self, duel: &D, position: &D::Position) {
        if !std::mem::replace(&mut self.only_checks, true) && self.stage == Stage::Quiets {
            for index in (0..self.listed.len()).rev() {
                if !duel.checks(position, self.listed[index]) {
                    self.listed.swap_remove(index);
                    self.ranks.swap_remove(index);
                }
            }
        }
    }

    /// The best capture, if it gains so much at `least`.
    #[inline]
    fn take_capture(&mut self, least: i32) -> Option<Candidate<D::Move>> {
        let best = highest(self.captures.iter().map(|&(.., rank)| rank))?;
        let (chosen, gain, _) = self.captures[best];
        (gain >= least).then(|| {
            self.captures.swap_remove(best);
            Candidate { chosen, gain: Some(gain) }
        })
    }
}

/// Most searches need only the first few moves, so finding each when it is wanted beats sorting.
#[inline]
fn highest(ranks: impl Iterator<Item = i32>) -> Option<usize> {
    let mut best = (usize::MAX, i32::MIN);
    for (index, rank) in ranks.enumerate() {
        best = select_unpredictable(rank > best.1, (index, rank), best);
    }
    (best.0 != usize::MAX).then_some(best.0)
}
