//! Which move to try first. The sooner the best comes, the more of the others can be skipped.

use super::Duel;

const REMEMBERED: i32 = 4 << 20;
const WINNING: i32 = 3 << 20;
const KILLER: i32 = 2 << 20;
const LOSING: i32 = -WINNING;
const HISTORY_LIMIT: i32 = 1 << 14;

/// A move, and how soon to try it.
#[derive(Clone, Copy)]
pub(super) struct Candidate<M> {
    pub(super) chosen: M,
    pub(super) gain: Option<i32>,
    rank: i32,
}

impl<M> Candidate<M> {
    /// Whether nothing speaks for the move but its history.
    pub(super) fn is_ordinary(&self) -> bool {
        self.rank < KILLER
    }
}

/// What has refuted other moves so far.
pub(super) struct Ordering<D: Duel> {
    /// For each ply, the last two quiet moves that did.
    killers: Vec<[Option<D::Move>; 2]>,
    /// For each slot, how often it did, less how often it failed to.
    history: Vec<i32>,
}

impl<D: Duel> Ordering<D> {
    pub(super) fn new(plies: usize) -> Self {
        Self { killers: vec![[None; 2]; plies], history: vec![0; D::SLOTS] }
    }

    pub(super) fn rank(
        &self,
        duel: &D,
        position: &D::Position,
        chosen: D::Move,
        remembered: Option<D::Move>,
        ply: usize,
    ) -> Candidate<D::Move> {
        let gain = duel.gain(position, chosen);
        let rank = match gain {
            _ if Some(chosen) == remembered => REMEMBERED,
            Some(gain) if gain >= 0 => WINNING + gain,
            Some(gain) => LOSING + gain,
            None if self.killers[ply][0] == Some(chosen) => KILLER + 1,
            None if self.killers[ply][1] == Some(chosen) => KILLER,
            None => self.history[duel.slot(position, chosen)],
        };
        Candidate { chosen, gain, rank }
    }

    /// Learns that the last of `tried` refuted the position, and that those before it did not.
    pub(super) fn learn(
        &mut self,
        duel: &D,
        position: &D::Position,
        tried: &[Candidate<D::Move>],
        depth: i32,
        ply: usize,
    ) {
        let Some((last, others)) = tried.split_last().filter(|(last, _)| last.gain.is_none())
        else {
            return;
        };
        let killers = &mut self.killers[ply];
        if killers[0] != Some(last.chosen) {
            *killers = [Some(last.chosen), killers[0]];
        }
        let weight = (16 * depth * depth).min(HISTORY_LIMIT / 8);
        let mut credit = |chosen, change: i32| {
            let history = &mut self.history[duel.slot(position, chosen)];
            *history += change - *history * weight / HISTORY_LIMIT;
        };
        credit(last.chosen, weight);
        for other in others.iter().filter(|other| other.gain.is_none()) {
            credit(other.chosen, -weight);
        }
    }
}

/// Moves the best of `candidates` to the front and returns it. Most searches need only the first
/// few, so this beats sorting.
pub(super) fn take_best<M: Copy>(candidates: &mut [Candidate<M>]) -> Candidate<M> {
    let mut best = (0, candidates[0].rank);
    for (index, candidate) in candidates.iter().enumerate().skip(1) {
        if candidate.rank > best.1 {
            best = (index, candidate.rank);
        }
    }
    candidates.swap(0, best.0);
    candidates[0]
}
