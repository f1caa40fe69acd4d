//! Tree search where several seats act at once, in secret.
//!
//! In a plain tree the second seat's choices would hang below the first one's action, and so answer it.
//! Here each seat that was to act from the start keeps its statistics apart from what the others do.

use std::hash::Hash;

use strata_variant::{Seat, Seats};

use super::statistics::{NodeId, Tree};

/// The part of one trial in which some seats are to act together.
pub(crate) struct AtOnce {
    /// The node at which it began.
    start: NodeId,
    turn: u32,
    /// The seats that are still to act.
    seats: Seats,
    /// The seat that the tree lets act first, which needs no nodes apart.
    leader: Seat,
    /// The latest of the other seats to act, and the node of its last choice.
    last: Option<(Seat, NodeId)>,
}

impl AtOnce {
    /// The part that `leader` is to act in at node `at`: `earlier` if that goes on, or else a new one if
    /// there are several `seats`.
    pub(crate) fn at(
        earlier: Option<Self>,
        at: NodeId,
        turn: u32,
        (leader, seats): (Seat, Seats),
    ) -> Option<Self> {
        match earlier.filter(|part| part.turn == turn && (seats - part.seats).is_empty()) {
            Some(part) => Some(Self { seats, ..part }),
            None => {
                (seats.count() > 1).then_some(Self { start: at, turn, seats, leader, last: None })
            }
        }
    }

    /// The node that `seat` chooses at, if that is not the one that the trial has come to.
    pub(crate) fn chooser<A: Clone + Eq + Hash>(
        &self,
        tree: &mut Tree<A>,
        seat: Seat,
    ) -> Option<NodeId> {
        match self.last {
            Some((last, node)) if last == seat => Some(node),
            _ => (seat != self.leader).then(|| tree.apart(self.start, seat)),
        }
    }

    pub(crate) fn chose(&mut self, seat: Seat, node: NodeId) {
        self.last = Some((seat, node));
    }
}
