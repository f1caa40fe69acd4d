//! Where the search spends less than its depth, and where more.

use super::budget::Spent;
use super::node::Node;
use super::ordering::Candidate;
use super::search::{Lead, Search};
use super::transpositions::{Bound, Entry};
use super::trial::{PLY, Trial};
use super::{Duel, WON};

impl<D: Duel> Search<'_, D> {
    pub(super) fn is_improving(&self, ply: usize) -> bool {
        let standing = |back| self.line[ply.checked_sub(back)?].standing;
        standing(0)
            .is_some_and(|now| standing(2).or_else(|| standing(4)).is_none_or(|was| now > was))
    }

    /// A score for a position whose `guess` is so far outside the window that no move need be tried.
    pub(super) fn foregone(&mut self, node: Node<'_, D>, guess: i32) -> Result<Option<i32>, Spent> {
        let Node { position, ply, depth, alpha, beta, .. } = node;
        if ply == 0 || beta.abs() >= WON {
            return Ok(None);
        }
        if depth <= 7 && guess - 58 * depth + 55 * i32::from(self.is_improving(ply)) >= beta {
            return Ok(Some(i32::midpoint(guess, beta)));
        }
        if depth <= 2 && guess + 150 + 200 * depth <= alpha {
            let score = self.quiesce(node)?;
            return Ok((score <= alpha).then_some(score));
        }
        // The null move: a side that stays ahead after passing would do so after its best move.
        if depth >= 3
            && guess >= beta
            && self.line[ply - 1].slot.is_some()
            && let Some(passed) = self.duel.pass(position)
        {
            (self.line[ply].slot, self.line[ply].quiet) = (None, None);
            let depth = depth - 4 - depth / 4 - ((guess - beta) / 200).min(3);
            let score = -self.search(Node { depth, ..self.after(node, &passed) })?;
            if score >= beta {
                return Ok(Some(if score < WON { score } else { beta }));
            }
        }
        if depth >= 5 && guess >= beta - 100 { self.crushing_capture(node) } else { Ok(None) }
    }

    /// A score if a capture is far above `beta` in a shallow search: a deep one would agree.
    fn crushing_capture(&mut self, node: Node<'_, D>) -> Result<Option<i32>, Spent> {
        const MARGIN: i32 = 170;
        let (duel, Node { position, ply, depth, beta, .. }) = (self.duel, node);
        let (bar, standing) = (beta + MARGIN, self.line[ply].standing.unwrap_or(beta));
        self.line[ply].queue.start(None);
        while let Some(Candidate { chosen, gain }) =
            self.line[ply].queue.next_promising(duel, position, self.history)
        {
            if standing + gain.unwrap_or(0) < bar {
                continue;
            }
            (self.line[ply].slot, self.line[ply].quiet) = (Some(duel.slot(position, chosen)), None);
            let next = duel.play(position, chosen);
            let reply =
                Node { depth: depth - 4, alpha: -bar, beta: 1 - bar, ..self.after(node, &next) };
            if -self.quiesce(reply)? >= bar && -self.search(reply)? >= bar {
                return Ok(Some(beta));
            }
        }
        Ok(None)
    }

    /// Whether a move is too unpromising to search at all.
    #[inline]
    pub(super) fn skips(&mut self, node: Node<'_, D>, trial: Trial<D::Move>) -> bool {
        let Node { position, ply, depth, alpha, .. } = node;
        if let Some(gain) = trial.candidate.gain {
            return depth <= 6 && gain < -100 * (depth + i32::from(trial.checks));
        }
        if trial.seen > (5 + depth * depth) / if trial.improving { 1 } else { 2 } + 1 {
            self.line[ply].queue.drop_quiet_moves();
        }
        let left = (depth - (150 + trial.lateness(depth) / 5) / PLY + trial.record / 6_000).max(0);
        let futile = |standing| standing + 70 + 90 * left <= alpha;
        if left > 6 {
            return false;
        }
        if !trial.checks && self.line[ply].standing.is_some_and(futile) {
            self.line[ply].queue.keep_to_checks(self.duel, position);
            return true;
        }
        if !trial.checks && trial.record < -3_000 * depth {
            return true;
        }
        let allowance = 25 * left * left + if trial.checks { 100 * depth } else { 0 };
        self.duel.risk(position, trial.candidate.chosen) > allowance
    }

    /// A ply more for a check that gives nothing away.
    #[inline]
    pub(super) fn check_extension(&self, node: Node<'_, D>, trial: Trial<D::Move>) -> i32 {
        let is_safe = || match trial.candidate.gain {
            Some(gain) => gain >= 0,
            None => self.duel.risk(node.position, trial.candidate.chosen) == 0,
        };
        i32::from(trial.checks && self.may_extend(node) && is_safe())
    }

    /// Searches the other moves shallowly, to see whether the remembered one stands alone. Gives the
    /// plies that it earns, or else a score if the others reach `beta` too.
    #[inline]
    pub(super) fn singularity(
        &mut self,
        node: Node<'_, D>,
        entry: Entry<D::Move>,
    ) -> Result<Result<i32, i32>, Spent> {
        let score = i32::from(entry.score);
        let trusted = entry.bound != Bound::AtMost && i32::from(entry.depth) + 3 >= node.depth;
        let worthwhile = node.ply > 0 && node.depth >= 5 && self.may_extend(node);
        let Some(best) = entry.best.filter(|_| worthwhile && trusted && score.abs() < WON) else {
            return Ok(Ok(0));
        };
        let bar = score - 2 * node.depth;
        let shallow = Node { depth: (node.depth - 1) / 2, alpha: bar - 1, beta: bar, ..node };
        let (_, others) = self.try_moves(shallow, Lead::Without(best))?;
        Ok(match others {
            _ if others < bar - 25 && !node.on_main_line() => Ok(2),
            _ if others < bar => Ok(1),
            _ if bar >= node.beta => Err(bar),
            _ => Ok(-i32::from(score >= node.beta) - i32::from(node.expects_cut)),
        })
    }

    pub(super) fn may_extend(&self, node: Node<'_, D>) -> bool {
        (node.ply as i32) < 2 * self.iteration
    }
}
