//! What a game's methods are taken to cost.
//!
//! A level's work is counted by these figures, which follow from the game alone, so a seeded game repeats.
//! They are the nanoseconds that plainly written rules take on a server of about 2020.

use crate::Search;

/// In nanoseconds.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Costs {
    /// Listing the actions, making one, and asking for the status.
    pub(crate) step: u64,
    /// Judging a position for every seat.
    pub(crate) evaluation: u64,
    /// Copying a state, and hashing its text.
    pub(crate) key: u64,
}

impl Costs {
    /// For a game with so many listed `actions`, tokens `drawn` in an evaluation and bytes of `text`.
    pub(crate) fn new(actions: u64, drawn: u64, text: u64) -> Self {
        Self {
            step: 300 + 30 * actions + 2 * text,
            evaluation: 800 + 90 * drawn,
            key: 300 + 8 * text,
        }
    }

    /// What `search` spends on one position.
    pub(crate) fn position(self, search: Search) -> u64 {
        match search {
            Search::AlphaBeta => self.step + self.evaluation + self.key,
            Search::Tree => self.step + self.evaluation,
            Search::Playouts => self.step,
        }
    }
}
