//! The tree of the last search, and finding the present position in it.

use std::any::Any;
use std::collections::BinaryHeap;

use strata_variant::{Dice, Game, Log, Seed};

use super::statistics::{NodeId, Tree};

/// No more nodes than this are compared with the position. The most visited come first.
const MOST_TRIED: usize = 200;
/// A node with fewer visits is not worth finding.
const LEAST_VISITS: u32 = 4;

pub(super) struct Kept<A> {
    tree: Tree<A>,
    /// The state at its root.
    state: Box<dyn Any + Send>,
}

impl<A: Clone + Eq + std::hash::Hash> Kept<A> {
    pub(super) fn new(state: impl Any + Send, tree: Tree<A>) -> Self {
        Self { tree, state: Box::new(state) }
    }

    /// The part of the tree that starts at `state`, if no dice led there and it offers these `actions`.
    ///
    /// The root itself is not looked for, so that thinking twice about a position gives the same answer.
    pub(super) fn find<G: Game<Action = A>>(
        self,
        game: &G,
        state: &G::State,
        actions: &[A],
    ) -> Option<Tree<A>> {
        let Self { tree, state: root } = self;
        let (wanted, mut dice) = (game.write_position(state), Dice::new(Seed(0)));
        let (mut states, mut open) = (vec![*root.downcast::<G::State>().ok()?], BinaryHeap::new());
        let choices = |id: NodeId, parent: usize| {
            let visited = tree.nodes[id].choices.iter().map(move |&id| (id, parent));
            visited
                .map(|(id, parent)| (tree.nodes[id].visits, id, parent))
                .filter(|it| it.0 >= LEAST_VISITS)
        };
        open.extend(choices(Tree::<A>::ROOT, 0));
        // No line is followed beyond the present round.
        let last_turn = game.turn(state);
        while let Some((_, id, parent)) = open.pop().filter(|_| states.len() < MOST_TRIED) {
            let (node, mut next, rolls) = (&tree.nodes[id], states[parent].clone(), dice.rolls());
            game.apply(&mut next, node.seat, node.action.as_ref()?, &mut dice, &mut Log::silent());
            if dice.rolls() > rolls || game.turn(&next) > last_turn {
                continue;
            }
            let offered = node.choices.iter().map(|&choice| tree.nodes[choice].action.as_ref());
            if offered.eq(actions.iter().map(Some)) && game.write_position(&next) == wanted {
                return Some(tree.below(id));
            }
            states.push(next);
            open.extend(choices(id, states.len() - 1));
        }
        None
    }
}
