//! Monte Carlo tree search, from a game's rules alone.
//!
//! Each trial starts from a state that is sampled from the seat's view and rolls its own dice, so
//! one search serves games with chance and secrets too. Where neither has come into play, won and
//! lost positions are proven rather than estimated. Each seat plays for the place of its side.

use std::time::Instant;

use strata_variant::{Dice, Game, Knowledge, Log, Player, Seat, Seating, Seats, Status, View};

use crate::at_once::AtOnce;
use crate::play_out;
use crate::tree::{Node, NodeId, Tree};
use crate::turn::{self, Turn};

/// A random game that lasts longer than this counts as a draw.
const LONGEST_PLAYOUT: u64 = 2_000;
/// The tree stops growing here, at about 100 MB.
const MOST_NODES: usize = 1_000_000;

/// A player for any game.
#[derive(Debug, Clone)]
pub struct TreeSearch {
    work: u64,
    /// The turn that its last action did not end.
    turn: Option<Turn>,
}

impl TreeSearch {
    /// A player that tries about `work` actions for each one that it makes.
    pub fn new(work: u64) -> Self {
        Self { work, turn: None }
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
        // A copy, so that looking at the turn does not change what the search rolls.
        let mut spare_dice = dice.clone();
        let state = G::Knowledge::sample(game, view, seat, &mut spare_dice);
        let earlier = self.turn.take().filter(|it| it.seat == seat && it.goes_on(game, &state));
        let mut turn = earlier.unwrap_or_else(|| Turn::new(game, &state, seat));
        turn.narrow(game, &state, &mut actions, &mut spare_dice);

        let action = if actions.len() <= 1 {
            actions.pop()?
        } else {
            let mut tree = Tree::new(seat);
            tree.offer(Tree::<G::Action>::ROOT, seat, &actions, true);
            let (path, seating, to_act) = (Vec::new(), game.seating(), game.status(&state).seats());
            Search { game, seating, to_act, dice, turn: &turn, tree, path, actions, work: 0 }
                .run(view, self.work, deadline)?
        };
        if !turn.is_ended_by(game, &state, &action, &mut spare_dice) {
            self.turn = Some(turn);
        }
        Some(action)
    }
}

struct Search<'a, G: Game> {
    game: &'a G,
    seating: Seating,
    /// The seats that are to act at the root.
    to_act: Seats,
    dice: &'a mut Dice,
    turn: &'a Turn,
    tree: Tree<G::Action>,
    path: Vec<NodeId>,
    actions: Vec<G::Action>,
    work: u64,
}

impl<G: Game> Search<'_, G> {
    fn run(mut self, view: &View<G>, work: u64, deadline: Option<Instant>) -> Option<G::Action> {
        loop {
            let state = G::Knowledge::sample(self.game, view, self.turn.seat, self.dice);
            self.trial(state);
            let root = &self.tree.nodes[Tree::<G::Action>::ROOT];
            if root.repeats {
                // The only way on is back.
                let index = self.dice.below(root.choices.len() as u32) as usize;
                return self.tree.nodes[root.choices[index]].action.clone();
            }
            let spent = deadline.map_or(self.work >= work, |end| Instant::now() >= end);
            if spent || root.proof.is_some() {
                let rivals = self.to_act - self.seating.allies(self.turn.seat);
                let is_blind = G::Knowledge::HAS_SECRETS && !rivals.is_empty();
                return if is_blind { self.tree.mixed(self.dice) } else { self.tree.best() };
            }
        }
    }

    /// Walks down the tree to a new node, judges the position there, and learns from it.
    fn trial(&mut self, mut state: G::State) {
        let mut at = Tree::<G::Action>::ROOT;
        let mut certain = !G::Knowledge::HAS_SECRETS;
        // Whether the path is still within the turn, with no dice rolled.
        let mut may_repeat = true;
        self.path.clear();
        self.path.push(at);
        self.work += 1;
        let mut at_once = self.at_once(None, at, &state, (self.turn.seat, self.to_act));
        let mut chooser = at;
        while let Some(choice) = self.tree.select(chooser, self.dice) {
            at = match &mut at_once {
                Some(part) if chooser != at => {
                    let Node { seat, action, .. } = &self.tree.nodes[choice];
                    part.chose(*seat, choice);
                    self.path.push(choice);
                    self.tree.child(at, *seat, action.clone())
                }
                _ => choice,
            };
            self.path.push(at);
            self.work += 1;
            let node = &self.tree.nodes[at];
            let Some(action) = &node.action else { break };
            let rolls = self.dice.rolls();
            self.game.apply(&mut state, node.seat, action, self.dice, &mut Log::silent());
            certain &= self.dice.rolls() == rolls;
            may_repeat =
                may_repeat && self.dice.rolls() == rolls && self.turn.goes_on(self.game, &state);
            let is_new = node.visits == 0;
            if may_repeat && is_new && self.repeats(at, &state) {
                return self.tree.rule_out(&self.path);
            }

            let seats = match self.game.status(&state) {
                Status::Over(outcome) if certain => {
                    self.tree.nodes[at].proof = Some(self.seating.scores(&outcome).into());
                    break;
                }
                status => status.seats(),
            };
            // A seat that has begun to act goes on while it can.
            let last = self.tree.nodes[at].seat;
            let next = if seats.contains(last) { Some(last) } else { seats.first() };
            let Some(seat) = next.filter(|_| !is_new) else { break };
            at_once = self.at_once(at_once, at, &state, (seat, seats));
            chooser =
                at_once.as_ref().and_then(|it| it.chooser(&mut self.tree, seat)).unwrap_or(at);
            if !certain || self.tree.nodes[at].choices.is_empty() {
                if self.tree.nodes.len() >= MOST_NODES {
                    break;
                }
                self.actions.clear();
                let view = G::Knowledge::view(self.game, &state, seat.into());
                self.game.actions(&view, seat, &mut self.actions);
                self.tree.offer(chooser, seat, &self.actions, certain);
            }
        }
        self.judge(state);
    }

    /// In an open game the second seat sees what the first did, so it may answer that.
    fn at_once(
        &self,
        earlier: Option<AtOnce>,
        at: NodeId,
        state: &G::State,
        to_act: (Seat, Seats),
    ) -> Option<AtOnce> {
        G::Knowledge::HAS_SECRETS.then(|| AtOnce::at(earlier, at, self.game.turn(state), to_act))?
    }

    /// Whether the seat has had the view of `state` before, in this turn or on the path to `at`.
    fn repeats(&mut self, at: NodeId, state: &G::State) -> bool {
        let view = G::Knowledge::view(self.game, state, self.turn.seat.into());
        let Some(hash) = turn::hash(self.game, &view) else { return false };
        let is_on_path = self.path.iter().any(|&id| self.tree.nodes[id].view == Some(hash));
        self.tree.nodes[at].view = Some(hash);
        is_on_path || self.turn.has_seen(hash)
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
            let scores = outcome.map(|outcome| self.seating.scores(&outcome));
            self.tree.back_up(&self.path, |seat| scores.as_ref().map_or(0.5, |all| all[seat]));
        }
    }
}
