//! Growing a tree: each trial walks down to a new node, judges the position there, and learns from it.

use strata_variant::{Dice, Game, Knowledge, Log, Outcome, Seat, Seating, Seats, Status};

use super::Leaves;
use super::at_once::AtOnce;
use super::credits::Credits;
use super::statistics::{Node, NodeId, Proof, Tree};
use crate::evaluation::{BySeat, Mobility, sound};
use crate::random::play_out_noting;
use crate::turn::{self, Turn};

/// A random game that lasts longer than this counts as a draw.
const LONGEST_PLAYOUT: u64 = 2_000;
/// The tree stops growing here, at about 100 MB.
const MOST_NODES: usize = 1_000_000;
/// [`Game::evaluate`] is charged as this many actions.
const EVALUATION: u64 = 10;
/// So many of the latest winning actions are tried at each new node.
const KILLERS: usize = 4;
/// To see whether an action wins lists no others, so this many such tries are charged as one action.
const TRIES_PER_ACTION: u64 = 3;

pub(super) struct Trials<'a, G: Game> {
    game: &'a G,
    seating: Seating,
    /// A state that fits the seat's view.
    root: &'a G::State,
    turn: &'a Turn,
    tree: Tree<G::Action>,
    leaves: Leaves,
    is_sharp: bool,
    /// Kept only for playouts of an open game.
    credits: Option<Credits>,
    dice: &'a mut Dice,
    path: Vec<NodeId>,
    mobility: Mobility,
    actions: Vec<G::Action>,
    /// The actions that last won a game, latest first.
    killers: Vec<(Seat, G::Action)>,
    work: u64,
}

impl<'a, G: Game> Trials<'a, G> {
    pub(super) fn new(
        game: &'a G,
        (root, turn): (&'a G::State, &'a Turn),
        tree: Tree<G::Action>,
        (leaves, is_sharp): (Leaves, bool),
        dice: &'a mut Dice,
    ) -> Self {
        let is_credited = matches!(leaves, Leaves::Playouts) && !G::Knowledge::HAS_SECRETS;
        let (path, mobility, actions, killers) = Default::default();
        let (seating, credits) = (game.seating(), is_credited.then(Credits::new));
        Self {
            game,
            seating,
            root,
            turn,
            tree,
            leaves,
            is_sharp,
            credits,
            dice,
            path,
            mobility,
            actions,
            killers,
            work: 0,
        }
    }

    /// Runs trials until the root is settled, or `is_done` with the actions tried so far.
    pub(super) fn run(mut self, is_done: impl Fn(u64) -> bool) -> Tree<G::Action> {
        let (game, seat, root) = (self.game, self.turn.seat, Tree::<G::Action>::ROOT);
        let (view, to_act) =
            (G::Knowledge::view(game, self.root, seat.into()), game.status(self.root).seats());
        if self.is_sharp && !G::Knowledge::HAS_SECRETS {
            self.prove_win(root, self.root);
        }
        while !self.tree.is_settled() {
            let state = G::Knowledge::sample(game, &view, seat, self.dice);
            self.trial(state, to_act);
            if is_done(self.work) {
                break;
            }
        }
        self.tree
    }

    fn trial(&mut self, mut state: G::State, to_act: Seats) {
        let mut at = Tree::<G::Action>::ROOT;
        let mut certain = !G::Knowledge::HAS_SECRETS;
        // Whether the path is still within the turn, with no dice rolled.
        let mut may_repeat = true;
        self.path.clear();
        self.path.push(at);
        self.mobility = Mobility::default();
        self.mobility.set(self.turn.seat, self.tree.nodes[at].choices.len());
        self.work += 1;
        let mut at_once = self.at_once(None, at, &state, (self.turn.seat, to_act));
        let mut chooser = at;
        while let Some(choice) = self.tree.select(chooser, self.credits.as_ref(), self.dice) {
            let parent = at;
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
            let is_new = node.visits == 0;
            let before = (is_new && certain && self.is_sharp).then(|| (state.clone(), may_repeat));
            let rolls = self.dice.rolls();
            self.game.apply(&mut state, node.seat, action, self.dice, &mut Log::silent());
            certain &= self.dice.rolls() == rolls;
            may_repeat =
                may_repeat && self.dice.rolls() == rolls && self.turn.goes_on(self.game, &state);
            // A node of a kept tree is not new, but has yet to be compared with this turn.
            if may_repeat && self.tree.nodes[at].view.is_none() && self.repeats(at, &state) {
                return self.tree.rule_out(&self.path);
            }

            let status = self.game.status(&state);
            if let Some(outcome) = status.outcome().filter(|_| certain) {
                self.tree.nodes[at].proof = Some(self.proof(outcome, 0));
            }
            // A seat that has begun to act goes on while it can.
            let (seats, last) = (status.seats(), self.tree.nodes[at].seat);
            let next = if seats.contains(last) { Some(last) } else { seats.first() };
            if let Some(before) = before.filter(|_| certain) {
                if let Some(seat) = next {
                    self.look_for_win(at, &state, seat);
                }
                // A blunder says nothing of the position before it, so another action is tried there.
                if self.tree.dismiss(parent, at) {
                    ((state, may_repeat), at) = (before, parent);
                    self.path.pop();
                    continue;
                }
            }
            let Some(seat) = next.filter(|_| !is_new && self.tree.nodes[at].proof.is_none()) else {
                break;
            };
            at_once = self.at_once(at_once, at, &state, (seat, seats));
            chooser =
                at_once.as_ref().and_then(|it| it.chooser(&mut self.tree, seat)).unwrap_or(at);
            if !certain || self.tree.nodes[at].choices.is_empty() {
                if self.tree.nodes.len() >= MOST_NODES {
                    break;
                }
                self.list(&state, seat);
                self.tree.offer(chooser, seat, &self.actions, certain);
                if certain && self.is_sharp && self.is_evaluated() && self.prove_win(at, &state) {
                    break;
                }
            }
            self.mobility.update(seat, self.tree.nodes[chooser].choices.len());
        }
        self.judge(state);
    }

    fn list(&mut self, state: &G::State, seat: Seat) {
        self.actions.clear();
        self.game.actions(
            &G::Knowledge::view(self.game, state, seat.into()),
            seat,
            &mut self.actions,
        );
    }

    /// For an `outcome` that its winner is `length` actions from.
    fn proof(&self, outcome: &Outcome, length: u32) -> Proof {
        Proof { scores: self.seating.scores(outcome).into(), length, to_win: length }
    }

    /// The outcome, if `action` wins the game for certain.
    fn wins(&mut self, state: &G::State, seat: Seat, action: &G::Action) -> Option<Outcome> {
        let (mut next, rolls) = (state.clone(), self.dice.rolls());
        self.game.apply(&mut next, seat, action, self.dice, &mut Log::silent());
        let Status::Over(outcome) = self.game.status(&next) else { return None };
        if self.dice.rolls() > rolls || self.seating.scores(&outcome)[seat] < 1.0 {
            return None;
        }
        self.killers.retain(|killer| (killer.0, &killer.1) != (seat, action));
        self.killers.insert(0, (seat, action.clone()));
        self.killers.truncate(KILLERS);
        Some(outcome)
    }

    /// Proves the node `at` if one of its choices wins at once.
    fn prove_win(&mut self, at: NodeId, state: &G::State) -> bool {
        self.work += self.tree.nodes[at].choices.len() as u64 / TRIES_PER_ACTION;
        for index in 0..self.tree.nodes[at].choices.len() {
            let choice = self.tree.nodes[at].choices[index];
            let (seat, action) =
                (self.tree.nodes[choice].seat, self.tree.nodes[choice].action.clone());
            if let Some(outcome) = action.and_then(|action| self.wins(state, seat, &action)) {
                self.tree.nodes[choice].proof = Some(self.proof(&outcome, 0));
                self.tree.nodes[at].proof = Some(self.proof(&outcome, 1));
                return true;
            }
        }
        false
    }

    /// Proves the new node `at` if `seat` wins there at once. Actions that have won elsewhere are tried first.
    fn look_for_win(&mut self, at: NodeId, state: &G::State, seat: Seat) {
        let tries_all = !self.is_evaluated();
        if !tries_all && !self.killers.iter().any(|killer| killer.0 == seat) {
            return;
        }
        self.list(state, seat);
        let (actions, killers) = (std::mem::take(&mut self.actions), self.killers.clone());
        let known = killers.iter().filter(|(by, action)| *by == seat && actions.contains(action));
        let mut all = known.map(|(_, action)| action).chain(actions.iter().filter(|_| tries_all));
        let mut tried = 0;
        let outcome = all.find_map(|action| {
            tried += 1;
            self.wins(state, seat, action)
        });
        self.tree.nodes[at].proof = outcome.map(|outcome| self.proof(&outcome, 1));
        (self.actions, self.work) = (actions, self.work + 1 + tried / TRIES_PER_ACTION);
    }

    /// Whether a leaf is so cheap that trying every action is left until the node's second visit.
    fn is_evaluated(&self) -> bool {
        matches!(self.leaves, Leaves::Evaluated(..))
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

    fn judge(&mut self, state: G::State) {
        if let Some(credits) = &mut self.credits {
            for node in self.path[1..].iter().map(|&id| &self.tree.nodes[id]) {
                credits.note(node.seat, node.slot);
            }
        }
        let rewards = self.rewards(state);
        let reward = |seat: Seat| rewards[seat.index()];
        self.tree.back_up(&self.path, reward);
        if let Some(credits) = &mut self.credits {
            self.tree.back_up_later(&self.path, credits, reward);
            credits.end_trial(reward);
        }
    }

    /// What each seat can expect of `state`, which the path has led to.
    fn rewards(&mut self, mut state: G::State) -> BySeat {
        let spread =
            |scores: &[f32]| std::array::from_fn(|at| scores.get(at).copied().unwrap_or(0.5));
        if let Some(proof) = self.path.last().and_then(|&id| self.tree.nodes[id].proof.as_ref()) {
            return spread(&proof.scores);
        }
        let game = self.game;
        if let Some(seat) = game.status(&state).seats().first() {
            match &mut self.leaves {
                Leaves::Evaluated(evaluator, cost) => {
                    self.work += *cost;
                    if evaluator.counts_actions() {
                        self.actions.clear();
                        game.actions(
                            &G::Knowledge::view(game, &state, seat.into()),
                            seat,
                            &mut self.actions,
                        );
                        self.mobility.update(seat, self.actions.len());
                    }
                    return evaluator.prospects(game, &state, &self.mobility);
                }
                Leaves::AsTheGameHas => {
                    if let own @ Some(_) = game.evaluate(&state, seat) {
                        self.work += EVALUATION;
                        let of = |other| {
                            sound(if other == seat { own } else { game.evaluate(&state, other) })
                        };
                        return spread(&self.seating.seats().map(of).collect::<Vec<_>>());
                    }
                }
                Leaves::Playouts => {}
            }
        }
        let note = |seat, action: &G::Action| {
            if let Some(credits) = &mut self.credits {
                credits.note(seat, Credits::slot(seat, action));
            }
        };
        let (made, outcome) = play_out_noting(game, &mut state, self.dice, LONGEST_PLAYOUT, note);
        self.work += made;
        spread(&outcome.map(|outcome| self.seating.scores(&outcome)).unwrap_or_default())
    }
}
