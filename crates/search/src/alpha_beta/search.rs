//! The search of one position to a given depth: principal variation search.

use super::budget::{Budget, Spent};
use super::corrections::Corrections;
use super::history::{self, History, Idea, Prelude};
use super::node::{Frame, Node};
use super::ordering::Candidate;
use super::team::Team;
use super::transpositions::{Bound, Entry, Transpositions};
use super::trial::Trial;
use super::{Duel, MATE, MOST_PLIES, WON};

pub(super) type Score = Result<i32, Spent>;

pub(super) struct Search<'a, D: Duel> {
    pub(super) duel: &'a D,
    pub(super) table: &'a mut Transpositions<D::Move>,
    pub(super) history: &'a mut History,
    pub(super) corrections: &'a mut Corrections,
    pub(super) budget: Budget,
    /// The other threads, if there are any.
    pub(super) team: Option<Team<D::Move>>,
    /// How far an evaluation may be off, and the salt that decides how far each one is.
    pub(super) blur: (u16, u64),
    /// The keys of the game's positions before the root.
    pub(super) earlier: &'a [u64],
    /// The moves at the root that are not to be tried.
    pub(super) passed_over: &'a [D::Move],
    /// A frame for each ply of the line under way.
    pub(super) line: Vec<Frame<D>>,
    pub(super) iteration: i32,
    /// The best move at the root so far, and its score.
    pub(super) best: Option<(D::Move, i32)>,
}

/// Which of a position's moves get special treatment.
#[derive(Clone, Copy)]
pub(super) enum Lead<M> {
    /// This one, if any, comes first and is searched so many plies deeper.
    First(Option<M>, i32),
    /// This one is left out.
    Without(M),
}

impl<D: Duel> Search<'_, D> {
    pub(super) fn search(&mut self, mut node: Node<'_, D>) -> Score {
        let Node { position, key, in_check, ply, alpha, beta, .. } = node;
        self.line[ply].key = key;
        if ply > 0 && self.is_drawn(position, ply) {
            self.count_node()?;
            return Ok(0);
        }
        if node.depth <= 0 || ply + 2 >= MOST_PLIES {
            return self.quiesce(node);
        }
        self.count_node()?;
        // No mate from here is as quick as one that is already known.
        if alpha >= MATE - ply as i32 - 1 {
            return Ok(alpha);
        }

        let key = table_key(self.duel, position, key);
        let entry = self.table.get(key, ply);
        if !node.on_main_line()
            && let Some(score) = entry.and_then(|entry| entry.settles(node.depth, alpha, beta))
        {
            return Ok(score);
        }
        let plain = if in_check { 0 } else { self.evaluation(position, ply, entry) };
        let standing = (!in_check).then(|| self.corrected(position, plain));
        self.line[ply].standing = standing;
        self.line[ply + 1].queue.killer = None;
        self.line[ply + 2].refutations = 0;
        if entry.is_none()
            && let (Some(now), Some(last)) = (standing, self.line[..ply].last())
            && let (Some(was), Some(idea)) = (last.standing, last.quiet)
        {
            self.history.glimpse(idea, -now - was);
        }
        if let Some(standing) = standing
            && !node.on_main_line()
            && let Some(score) =
                self.foregone(node, entry.map_or(standing, |e| e.guess(standing)))?
        {
            return Ok(score);
        }

        let remembered =
            if ply == 0 { self.best.map(|(best, _)| best) } else { entry.and_then(|e| e.best) };
        // With no move to start on, a deep search is dear. A shallower one finds a move for next time.
        node.depth -= i32::from(remembered.is_none() && node.depth >= 4);
        self.line[ply].queue.lookout = self.duel.look_out(position);
        let mut extension = 0;
        if let Some(entry) = entry {
            match self.singularity(node, entry)? {
                Ok(plies) => extension = plies,
                Err(score) => return Ok(score),
            }
        }
        let (best, score) = self.try_moves(node, Lead::First(remembered, extension))?;
        // That is not the position's score, so nothing is learned from it.
        if ply == 0 && !self.passed_over.is_empty() {
            return Ok(score);
        }
        let (bound, depth) = (Bound::of(score, alpha, beta), node.depth as u8);
        let entry = Entry { best, score: score as i16, plain: plain as i16, depth, bound };
        if let Some(standing) = standing
            && best.is_none_or(|best| self.duel.gain(position, best).is_none())
            && let Some(traits) = self.duel.traits(position)
            && entry.guess(standing) != standing
        {
            self.corrections.learn(traits, node.depth, score - standing);
        }
        if bound == Bound::AtMost && node.expects_cut {
            self.reward_last_move(ply, node.depth);
        }
        self.table.put(key, ply, entry);
        if let Some(team) = &mut self.team {
            team.offer(key, ply, entry);
        }
        Ok(score)
    }

    #[inline]
    pub(super) fn count_node(&mut self) -> Result<(), Spent> {
        if self.budget.count_node() { self.check_in() } else { Ok(()) }
    }

    #[cold]
    fn check_in(&mut self) -> Result<(), Spent> {
        self.budget.check()?;
        self.team.as_mut().map_or(Ok(()), |team| team.exchange(self.budget.nodes(), self.table))
    }

    /// The best score of the position's moves, with its move if that beats `alpha`.
    pub(super) fn try_moves(
        &mut self,
        mut node: Node<'_, D>,
        lead: Lead<D::Move>,
    ) -> Result<(Option<D::Move>, i32), Spent> {
        let (duel, Node { position, ply, .. }) = (self.duel, node);
        let first = match lead {
            Lead::First(first, _) => first,
            Lead::Without(left_out) => Some(left_out),
        };
        self.line[ply].queue.start(first);
        let (prelude, improving) = (self.prelude(ply), self.is_improving(ply));
        let (mut best, mut most, mut seen) = (None, -MATE, 0);
        let mut rivals_a_capture = false;
        while let Some(candidate) = self.next_candidate(node, prelude) {
            let Candidate { chosen, gain, .. } = candidate;
            let extension = match lead {
                _ if ply == 0 && self.passed_over.contains(&chosen) => continue,
                Lead::Without(left_out) if left_out == chosen => continue,
                Lead::First(first, plies) if first == Some(chosen) => plies,
                _ => 0,
            };
            seen += 1;
            let idea = Idea::of(duel, position, &self.line[ply].queue.lookout, chosen);
            let quiet = gain.is_none().then_some(idea);
            let record = quiet.map_or(0, |idea| self.history.of(prelude, idea));
            let checks = duel.checks(position, chosen);
            let trial = Trial { candidate, seen, record, improving, checks, rivals_a_capture };
            rivals_a_capture |= first == Some(chosen) && gain.is_some();
            if ply >= D::FULL_PLIES && most > -WON && self.skips(node, trial) {
                continue;
            }
            let next = duel.play(position, chosen);
            let mut reply = self.after(node, &next);
            let trial = Trial { checks: reply.in_check, ..trial };
            reply.depth +=
                if extension == 0 { self.check_extension(node, trial) } else { extension };

            (self.line[ply].slot, self.line[ply].quiet) = (Some(idea.slot), quiet);
            let score = if seen == 1 {
                -self.search(reply)?
            } else {
                self.challenge(reply, trial.reduction(node, self.line[ply + 1].refutations))?
            };
            most = most.max(score);
            if score > node.alpha {
                best = Some(chosen);
                if ply == 0 {
                    self.best = Some((chosen, score));
                }
                if score >= node.beta {
                    self.learn(node, (candidate, idea), prelude);
                    break;
                }
                node.alpha = score;
            }
            self.line[ply].queue.tried[usize::from(gain.is_some())].push(idea);
        }
        if seen == 0 && matches!(lead, Lead::First(..)) {
            let result = if node.in_check { -1 } else { self.duel.stalemate(node.position) as i32 };
            most = result * (MATE - ply as i32);
        }
        Ok((best, most))
    }

    /// The `position` after a move or a pass, as the other side sees the question of `node`.
    #[inline]
    pub(super) fn after<'n>(&self, node: Node<'_, D>, position: &'n D::Position) -> Node<'n, D> {
        let key = self.duel.key(position);
        self.table.announce(table_key(self.duel, position, key));
        Node {
            position,
            key,
            in_check: self.duel.in_check(position),
            ply: node.ply + 1,
            depth: node.depth - 1,
            alpha: -node.beta,
            beta: -node.alpha,
            expects_cut: !node.expects_cut && !node.on_main_line(),
        }
    }

    /// The score of a move after the first. A narrow search, `reduction` plies shallower, is enough
    /// to show that it is no better; only if that fails is it searched properly.
    #[inline]
    fn challenge(&mut self, mut reply: Node<'_, D>, reduction: i32) -> Score {
        let (to_beat, mut narrow) = (-reply.beta, Node { alpha: reply.beta - 1, ..reply });
        let depth = (reply.depth - reduction).max(1);
        if depth < reply.depth {
            let score = -self.search(Node { depth, expects_cut: true, ..narrow })?;
            if score <= to_beat {
                return Ok(score);
            }
            // A move that is much better than was thought earns a closer look.
            if score > to_beat + 40 + 2 * reply.depth && self.may_extend(reply) {
                reply.depth += 1;
                narrow.depth += 1;
            }
        }
        let expects_cut = reply.expects_cut || reply.on_main_line();
        let score = -self.search(Node { expects_cut, ..narrow })?;
        if score > to_beat && reply.on_main_line() { Ok(-self.search(reply)?) } else { Ok(score) }
    }

    #[inline]
    pub(super) fn next_candidate(
        &mut self,
        node: Node<'_, D>,
        prelude: Prelude,
    ) -> Option<Candidate<D::Move>> {
        let queue = &mut self.line[node.ply].queue;
        queue
            .next_promising(self.duel, node.position, self.history)
            .or_else(|| queue.next_ordinary(self.duel, node.position, (self.history, prelude)))
    }

    /// Learns that `refutation` reached `beta`, and that the moves before it did not.
    fn learn(
        &mut self,
        node: Node<'_, D>,
        (refutation, idea): (Candidate<D::Move>, Idea),
        prelude: Prelude,
    ) {
        let Frame { queue, refutations, .. } = &mut self.line[node.ply];
        *refutations += 1;
        let [quiets, captures] = &queue.tried;
        for failed in captures {
            self.history.learn_capture(failed.slot, node.depth, false);
        }
        if refutation.gain.is_some() {
            return self.history.learn_capture(idea.slot, node.depth, true);
        }
        queue.killer = Some(refutation.chosen);
        self.history.learn(prelude, idea, node.depth, true);
        for &failed in quiets {
            self.history.learn(prelude, failed, node.depth, false);
        }
    }

    /// Credits a quiet move to which the position at `ply` had no answer, though one was expected.
    fn reward_last_move(&mut self, ply: usize, depth: i32) {
        if let Some(idea) = self.line[ply - 1].quiet {
            self.history.learn(self.prelude(ply - 1), idea, depth, true);
        }
    }

    pub(super) fn prelude(&self, ply: usize) -> Prelude {
        [1, 2].map(|back| {
            let slot = ply.checked_sub(back).and_then(|ply| self.line[ply].slot);
            history::row(slot.unwrap_or(D::SLOTS + back))
        })
    }

    /// The evaluation of the position at `ply`.
    #[inline]
    pub(super) fn evaluation(
        &self,
        position: &D::Position,
        ply: usize,
        entry: Option<Entry<D::Move>>,
    ) -> i32 {
        if let Some(entry) = entry {
            return entry.plain.into();
        }
        let (blur, salt) = (u64::from(self.blur.0), self.blur.1);
        // The error follows from the position, so that the table stays consistent.
        let hash = (self.line[ply].key ^ salt).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32;
        let error = ((hash * (2 * blur + 1)) >> 32) as i32 - blur as i32;
        (self.duel.evaluate(position) + error).clamp(1 - WON, WON - 1)
    }

    /// The evaluation `plain`, with what the search has learned of its errors.
    #[inline]
    pub(super) fn corrected(&self, position: &D::Position, plain: i32) -> i32 {
        let correction = self.duel.traits(position).map_or(0, |traits| self.corrections.of(traits));
        (plain + correction).clamp(1 - WON, WON - 1)
    }

    /// Whether the position at `ply` is drawn. One that the search itself has passed through counts
    /// at once: if coming back is best once, it is best twice.
    #[inline]
    pub(super) fn is_drawn(&self, position: &D::Position, ply: usize) -> bool {
        let (key, reach) = (self.line[ply].key, self.duel.reversible_plies(position));
        // Only every other position has the same side to move.
        let in_line = self.line[ply.saturating_sub(reach)..ply].iter().rev().skip(1).step_by(2);
        let in_game = self.earlier.iter().rev().take(reach.saturating_sub(ply));
        self.duel.is_drawn(position)
            || reach >= 2
                && (in_line.map(|frame| frame.key).any(|passed| passed == key)
                    || in_game
                        .skip(1 - ply % 2)
                        .step_by(2)
                        .filter(|&&old| old == key)
                        .nth(1)
                        .is_some())
    }
}

/// A position is worth less as a draw for lack of progress nears, so the table keeps it apart from its
/// earlier self.
#[inline]
pub(super) fn table_key<D: Duel>(duel: &D, position: &D::Position, key: u64) -> u64 {
    let stagnation = duel.reversible_plies(position).saturating_sub(8) as u64 / 12;
    key ^ stagnation.wrapping_mul(0xBB67_AE85_84CA_A73B)
}
