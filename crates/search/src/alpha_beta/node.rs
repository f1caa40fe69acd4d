//! What the search holds for one position of the line under way.

use super::Duel;
use super::history::Idea;
use super::ordering::Queue;

/// What the positions below one need to know of it. Each ply keeps one.
pub(super) struct Frame<D: Duel> {
    pub(super) key: u64,
    /// The evaluation, unless the position is in check.
    pub(super) standing: Option<i32>,
    /// The slot of the move being tried; `None` for a pass.
    pub(super) slot: Option<usize>,
    /// That move, if it has no gain.
    pub(super) quiet: Option<Idea>,
    /// How often a move has reached `beta` at this ply, below the position two plies up.
    pub(super) refutations: u64,
    pub(super) queue: Queue<D>,
}

impl<D: Duel> Frame<D> {
    pub(super) fn new() -> Self {
        Self {
            key: 0,
            standing: None,
            slot: None,
            quiet: None,
            refutations: 0,
            queue: Queue::new(),
        }
    }
}

/// A position to search, and what is asked of it.
pub(super) struct Node<'a, D: Duel> {
    pub(super) position: &'a D::Position,
    pub(super) key: u64,
    pub(super) in_check: bool,
    pub(super) ply: usize,
    pub(super) depth: i32,
    pub(super) alpha: i32,
    pub(super) beta: i32,
    /// Whether some move is expected to reach `beta`.
    pub(super) expects_cut: bool,
}

impl<D: Duel> Clone for Node<'_, D> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<D: Duel> Copy for Node<'_, D> {}

impl<D: Duel> Node<'_, D> {
    pub(super) fn on_main_line(&self) -> bool {
        self.beta - self.alpha > 1
    }
}
