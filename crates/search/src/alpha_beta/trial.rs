//! A move that is about to be searched, and how much less deeply.

use super::Duel;
use super::node::Node;
use super::ordering::Candidate;

/// A reduction is reckoned in this many parts of a ply.
pub(super) const PLY: i32 = 256;

/// What is known of a move before it is searched.
#[derive(Clone, Copy)]
pub(super) struct Trial<M> {
    pub(super) candidate: Candidate<M>,
    /// Its place in the order, from 1.
    pub(super) seen: i32,
    /// Its history.
    pub(super) record: i32,
    /// Whether the mover stands better than at its last turn.
    pub(super) improving: bool,
    pub(super) checks: bool,
    /// Whether a capture was best here before.
    pub(super) rivals_a_capture: bool,
}

impl<M> Trial<M> {
    /// How many plies less to give a move for coming late, after so many `refutations` of moves like it.
    #[inline]
    pub(super) fn reduction<D: Duel>(&self, node: Node<'_, D>, refutations: u64) -> i32 {
        if node.depth < 2
            || !self.candidate.is_ordinary()
            || self.seen <= 1 + i32::from(node.ply == 0)
        {
            return 0;
        }
        let plies = i32::from(node.expects_cut)
            + i32::from(self.rivals_a_capture)
            + i32::from(refutations > 2)
            - i32::from(node.on_main_line())
            - i32::from(node.in_check)
            - i32::from(self.checks)
            - i32::from(self.candidate.gain.is_some());
        let parts = 210 + self.lateness(node.depth) * 22 / 100 + 320 * i32::from(!self.improving)
            - self.record / 17;
        plies + parts.div_euclid(PLY)
    }

    /// The product of the logarithms of the depth and the place in the order.
    #[inline]
    pub(super) fn lateness(&self, depth: i32) -> i32 {
        sixteenths_log2(depth) * sixteenths_log2(self.seen)
    }
}

/// In whole numbers, so that every machine plays the same moves.
#[inline]
fn sixteenths_log2(number: i32) -> i32 {
    let whole = number.ilog2();
    16 * whole as i32 + (number << 4 >> whole) - 16
}
