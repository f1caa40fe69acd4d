//! Following captures, and every way out of check, until the evaluation can be trusted.

use super::search::{Node, Score, Search};
use super::table::{Bound, Entry};
use super::{Duel, MATE, MOST_PLIES, WON};

/// What a capture may bring beyond its gain.
const WINDFALL: i32 = 170;

impl<D: Duel> Search<'_, D> {
    pub(super) fn quiesce(&mut self, mut node: Node<'_, D>, key: u64) -> Score {
        self.budget.count_node()?;
        let (duel, Node { position, in_check, ply, alpha, beta, .. }) = (self.duel, node);
        self.line[ply].key = key;
        let key = self.table_key(position, key);
        let known = self.table.get(key, ply);
        if let Some(score) = known.and_then(|entry| entry.settles(0, alpha, beta)) {
            return Ok(score);
        }
        if ply + 1 >= MOST_PLIES {
            return Ok(self.standing(position, ply, None));
        }
        let standing = if in_check { 0 } else { self.standing(position, ply, known) };
        let mut most =
            if in_check { ply as i32 - MATE } else { known.map_or(standing, |e| e.guess()) };
        let mut best = None;
        if most < beta {
            let generate = if in_check { D::moves } else { D::captures };
            let remembered = known.and_then(|entry| entry.best);
            self.line[ply].queue.fill(remembered, |moves| generate(duel, position, moves));
        }
        while most < beta {
            // Quiet moves and losing captures are tried only until one escapes mate.
            let candidate = if most > -WON {
                self.line[ply].queue.next_promising(duel, position)
            } else {
                self.next_candidate(node, self.prelude(ply))
            };
            let Some(candidate) = candidate else { break };
            let next = duel.play(position, candidate.chosen);
            node.alpha = node.alpha.max(most);
            let reply = node.then(duel, &next);
            let hope = standing + candidate.gain.unwrap_or(0) + WINDFALL;
            if !in_check && !reply.in_check && hope <= node.alpha {
                most = most.max(hope);
                continue;
            }
            self.line[ply].slot = Some(duel.slot(position, candidate.chosen));
            let score = -self.quiesce(reply, duel.key(&next))?;
            if score > node.alpha {
                best = Some(candidate.chosen);
            }
            most = most.max(score);
        }
        let (score, standing, bound) = (most as i16, standing as i16, Bound::of(most, alpha, beta));
        self.table.put(key, ply, Entry { best, score, standing, depth: 0, bound });
        Ok(most)
    }
}
