//! Following captures, and every way out of check, until the evaluation can be trusted.

use super::node::Node;
use super::search::{Score, Search, table_key};
use super::transpositions::{Bound, Entry};
use super::{Duel, MATE, MOST_PLIES, WON};

/// What a capture may bring beyond its gain.
const WINDFALL: i32 = 170;

impl<D: Duel> Search<'_, D> {
    pub(super) fn quiesce(&mut self, mut node: Node<'_, D>) -> Score {
        self.count_node()?;
        let (duel, Node { position, key, in_check, ply, alpha, beta, .. }) = (self.duel, node);
        self.line[ply].key = key;
        let key = table_key(self.duel, position, key);
        let known = self.table.get(key, ply);
        if let Some(score) = known.and_then(|entry| entry.settles(0, alpha, beta)) {
            return Ok(score);
        }
        if ply + 1 >= MOST_PLIES {
            return Ok(self.evaluation(position, ply, None));
        }
        let plain = if in_check { 0 } else { self.evaluation(position, ply, known) };
        let standing = self.corrected(position, plain);
        let mut most = if in_check {
            ply as i32 - MATE
        } else {
            known.map_or(standing, |e| e.guess(standing))
        };
        let (mut best, mut seen) = (None, 0);
        if most < beta {
            let is_wanted = |&old: &D::Move| in_check || duel.gain(position, old).is_some();
            self.line[ply].queue.lookout = D::Lookout::default();
            self.line[ply].queue.start(known.and_then(|entry| entry.best).filter(is_wanted));
        }
        while most < beta {
            // Quiet moves and losing captures are tried only until one escapes mate.
            let candidate = if most > -WON {
                self.line[ply].queue.next_promising(duel, position, self.history)
            } else {
                self.next_candidate(node, self.prelude(ply))
            };
            let Some(candidate) = candidate else { break };
            node.alpha = node.alpha.max(most);
            // A capture that brings too little, or that comes late, is not worth following.
            let hope = standing + candidate.gain.unwrap_or(0) + WINDFALL;
            seen += 1;
            if !in_check
                && (hope <= node.alpha || seen > 2)
                && !duel.checks(position, candidate.chosen)
            {
                most = most.max(hope.min(node.alpha));
                continue;
            }
            let next = duel.play(position, candidate.chosen);
            self.line[ply].slot = Some(duel.slot(position, candidate.chosen));
            let score = -self.quiesce(self.after(node, &next))?;
            if score > node.alpha {
                best = Some(candidate.chosen);
            }
            most = most.max(score);
        }
        let (score, plain, bound) = (most as i16, plain as i16, Bound::of(most, alpha, beta));
        self.table.put(key, ply, Entry { best, score, plain, depth: 0, bound });
        Ok(most)
    }
}
