//! Monte Carlo tree search, from a game's rules alone.
//!
//! Each trial starts from a state that is sampled from the seat's view and rolls its own dice, so
//! one search serves games with chance and secrets too. Where neither has come into play, won and
//! lost positions are proven rather than estimated.

use std::time::Instant;

use strata_variant::{Dice, Game, Knowledge, Log, Outcome, Player, Seat, Status, View};

use crate::play_out;
use crate::tree::{NodeId, Proof, Tree};

/// A random game that lasts longer than this counts as a draw.
const LONGEST_PLAYOUT: u64 = 2_000;
/// The tree stops growing here, at about 100 MB.
const MOST_NODES: usize = 1_000_000;

/// A player for any game.
#[derive(Debug, Clone, Copy)]
pub struct TreeSearch {
    work: u64,
}

impl TreeSearch {
    /// A player that tries about `work` actions for each one that it makes.
    pub fn new(work: u64) -> Self {
        Self { work }
    }
}

impl<G: Game> Player<G> for TreeSearch {
    fn choose(
        &mut self,
        game: &G,
        view: &View<G>,
        seat: Seat,
        dice: &mut Dice,
        deadline: Option<Instant>,
    ) -> Option<G::Action> {
        let mut actions = Vec::new();
        game.actions(view, seat, &mut actions);
        if actions.len() <= 1 {
            return actions.pop();
        }
        let mut tree = Tree::new(seat);
        tree.offer(Tree::<G::Action>::ROOT, seat, &actions, true);
        let mut search = Search { game, dice, tree, path: Vec::new(), actions, work: 0 };
        loop {
            let state = G::Knowledge::sample(game, view, seat, search.dice);
            search.trial(state);
            let spent = deadline.map_or(search.work >= self.work, |end| Instant::now() >= end);
            if spent || search.tree.nodes[Tree::<G::Action>::ROOT].proof.is_some() {
                return search.tree.best();
            }
        }
    }
}

struct Search<'a, G: Game> {
    game: &'a G,
    dice: &'a mut Dice,
    tree: Tree<G::Action>,
    path: Vec<NodeId>,
    actions: Vec<G::Action>,
    work: u64,
}

impl<G: Game> Search<'_, G> {
    /// Walks down the tree to a new node, judges the position there, and learns from it.
    fn trial(&mut self, mut state: G::State) {
        let mut at = Tree::<G::Action>::ROOT;
        let mut certain = !G::Knowledge::HAS_SECRETS;
        self.path.clear();
        self.path.push(at);
        self.work += 1;
        while let Some(next) = self.tree.select(at, self.dice) {
            at = next;
            self.path.push(at);
            self.work += 1;
            let node = &self.tree.nodes[at];
            let Some(action) = &node.action else { break };
            let rolls = self.dice.rolls();
            self.game.apply(&mut state, node.seat, action, self.dice, &mut Log::silent());
            certain &= self.dice.rolls() == rolls;

            let seats = match self.game.status(&state) {
                Status::Over(outcome) if certain => {
                    self.tree.nodes[at].proof = Some(proof(&outcome));
                    break;
                }
                status => status.seats(),
            };
            let Some(seat) = seats.first().filter(|_| node.visits > 0) else { break };
            if !certain || node.choices.is_empty() {
                if self.tree.nodes.len() >= MOST_NODES {
                    break;
                }
                self.actions.clear();
                let view = G::Knowledge::view(self.game, &state, seat.into());
                self.game.actions(&view, seat, &mut self.actions);
                self.tree.offer(at, seat, &self.actions, certain);
            }
        }
        self.judge(state);
    }

    fn judge(&mut self, mut state: G::State) {
        /// An evaluation is charged as this many actions.
        const EVALUATION: u64 = 10;
        let playing = self.game.status(&state).seats().first();
        if playing.is_some_and(|seat| self.game.evaluate(&state, seat).is_some()) {
            self.work += EVALUATION;
            self.tree.back_up(&self.path, |seat| self.game.evaluate(&state, seat).unwrap_or(0.5));
        } else {
            let (made, outcome) = play_out(self.game, &mut state, self.dice, LONGEST_PLAYOUT);
            self.work += made;
            let result = outcome.as_ref().map_or(Proof::Draw, proof);
            self.tree.back_up(&self.path, |seat| result.reward(seat));
        }
    }
}

fn proof(outcome: &Outcome) -> Proof {
    outcome.winner.map_or(Proof::Draw, Proof::Win)
}
