//! Mates in one and two, by trying every move. Pruning can pass over a quiet key, and a player
//! would notice.

use super::budget::Spent;
use super::search::Search;
use super::{Duel, MATE, legal_moves};

impl<D: Duel> Search<'_, D> {
    /// A move that mates at once or at the next turn, and its score.
    pub(super) fn short_mate(
        &mut self,
        root: &D::Position,
    ) -> Result<Option<(D::Move, i32)>, Spent> {
        if let Some(mate) = self.mate_in_one(root) {
            return Ok(Some((mate, MATE - 1)));
        }
        self.line[0].key = self.duel.key(root);
        'keys: for key in legal_moves(self.duel, root) {
            let threat = self.duel.play(root, key);
            let replies = legal_moves(self.duel, &threat);
            if replies.is_empty() || self.reaches_draw(&threat, 1) {
                continue;
            }
            for reply in replies {
                self.count_node()?;
                let next = self.duel.play(&threat, reply);
                if self.reaches_draw(&next, 2) || self.mate_in_one(&next).is_none() {
                    continue 'keys;
                }
            }
            return Ok(Some((key, MATE - 3)));
        }
        Ok(None)
    }

    fn mate_in_one(&self, position: &D::Position) -> Option<D::Move> {
        legal_moves(self.duel, position).into_iter().find(|&chosen| {
            let next = self.duel.play(position, chosen);
            self.duel.in_check(&next) && legal_moves(self.duel, &next).is_empty()
        })
    }

    fn reaches_draw(&mut self, position: &D::Position, ply: usize) -> bool {
        self.line[ply].key = self.duel.key(position);
        self.is_drawn(position, ply)
    }
}
