//! Reading the best lines of play out of a tree.

use std::cmp::Reverse;
use std::hash::Hash;

use super::statistics::{Node, Tree};

/// An answer that was tried less often is only a guess.
const LEAST_VISITS: u32 = 10;

impl<A: Clone + Eq + Hash> Tree<A> {
    /// `chosen`, and then the other choices at the root that were tried, the best first.
    pub(super) fn ranked_after<'a>(
        &'a self,
        chosen: &'a Node<A>,
    ) -> impl Iterator<Item = &'a Node<A>> {
        let is_other = |node: &&Node<A>| node.action != chosen.action && node.visits > 0;
        let mut others: Vec<_> = self.open_choices(Self::ROOT).filter(is_other).collect();
        others.sort_by_key(|node| Reverse((node.mate().map_or(0, i16::signum), node.visits)));
        [chosen].into_iter().chain(others)
    }

    /// The action of `first`, and the best answers for as long as no dice or secret comes between.
    pub(super) fn line(&self, first: &Node<A>) -> Vec<A> {
        let answers = std::iter::successors(Some(first), |node| {
            let answer = self.best_of(node).filter(|_| node.is_certain)?;
            (answer.proof.is_some() || answer.visits >= LEAST_VISITS).then_some(answer)
        });
        answers.filter_map(|node| node.action.clone()).collect()
    }
}

impl<A: Hash> Node<A> {
    /// How many actions its seat's proven win takes, its own included; below 0 for a proven loss.
    pub(super) fn mate(&self) -> Option<i16> {
        let length = i16::try_from(self.proof.as_ref()?.length + 1).ok()?;
        match self.proven()? {
            1.0 => Some(length),
            0.0 => Some(-length),
            _ => None,
        }
    }
}
