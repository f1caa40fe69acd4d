//! The statistics of Monte Carlo tree search: a node for each sequence of actions tried.

use std::cmp::{Ordering, Reverse};
use std::hash::Hash;
use std::sync::Arc;

use strata_variant::{Dice, Seat};

use super::credits::{Credit, Credits};
use crate::hash::Map;

/// An index into [`Tree`].
pub(crate) type NodeId = usize;

/// What each seat gets for certain, with best play: from 0 for the last place to 1 for a win.
#[derive(Clone)]
pub(crate) struct Proof {
    pub(crate) scores: Arc<[f32]>,
    /// How many more actions that takes.
    pub(crate) length: u32,
    /// How many of them are the winners'.
    pub(crate) to_win: u32,
}

pub(crate) struct Node<A> {
    /// Who made the action.
    pub(crate) seat: Seat,
    /// `None` at the root.
    pub(crate) action: Option<A>,
    pub(crate) visits: u32,
    /// How often the action could have been chosen. Dice and secrets make that vary.
    offers: u32,
    reward: f32,
    /// The place of the seat and its action in [`Credits`].
    pub(crate) slot: u16,
    /// How the seat fared when it made the action at any later point of a trial.
    later: Credit,
    /// Only a node that no dice or secret led to has a proof.
    pub(crate) proof: Option<Proof>,
    /// The actions on offer at the last visit.
    pub(crate) choices: Vec<NodeId>,
    /// Whether those are always the same, as no dice or secret led to it.
    pub(crate) is_certain: bool,
    /// The hash of the view after the action, within the searching seat's turn.
    pub(crate) view: Option<u64>,
    /// Whether it leads only to views that the turn has had. Such a node is no longer a choice.
    pub(crate) repeats: bool,
}

impl<A: Hash> Node<A> {
    fn new(seat: Seat, action: Option<A>) -> Self {
        Self {
            slot: action.as_ref().map_or(0, |action| Credits::slot(seat, action)),
            later: Credit::default(),
            seat,
            action,
            visits: 0,
            offers: 0,
            reward: 0.0,
            proof: None,
            choices: Vec::new(),
            is_certain: false,
            view: None,
            repeats: false,
        }
    }

    /// What the action has got its seat on average.
    pub(crate) fn mean(&self) -> Option<f32> {
        (self.visits > 0).then(|| self.reward / self.visits as f32)
    }

    /// What the action is proven to get its seat.
    pub(crate) fn proven(&self) -> Option<f32> {
        self.proof.as_ref().map(|proof| proof.scores[self.seat])
    }

    /// Orders proven actions, the best last. A win is made quickly. A loss leaves the winners most to do, but is not
    /// drawn out by actions that cost them nothing.
    fn rank(&self) -> Option<(f32, u32, Reverse<u32>, u32)> {
        let (score, proof) = (self.proven()?, self.proof.as_ref()?);
        Some((
            score,
            if score < 0.5 { proof.to_win } else { 0 },
            Reverse(proof.length),
            self.visits,
        ))
    }

    fn promise(&self, credits: Option<&Credits>) -> f32 {
        const EXPLORATION: f32 = 0.7;
        let visits = self.visits as f32;
        match (self.proven(), credits) {
            (Some(score @ (0.0 | 1.0)), _) => (score - 0.5) * f32::MAX,
            (_, Some(credits)) => {
                let mean = credits.blend(self.slot, self.later, Credit::new(self.reward, visits));
                // The credits of an action change without visits, so it needs little exploring.
                mean + EXPLORATION / 10.0 * (ln(self.offers) / (visits + 1.0)).sqrt()
            }
            _ if self.visits == 0 => f32::MAX / 4.0,
            _ => self.reward / visits + EXPLORATION * (ln(self.offers) / visits).sqrt(),
        }
    }
}

/// Close to the natural logarithm, in operations that round alike on every platform.
fn ln(n: u32) -> f32 {
    let whole = n.max(1).ilog2();
    (whole as f32 + n as f32 / (1_u32 << whole) as f32 - 1.0) * std::f32::consts::LN_2
}

pub(crate) struct Tree<A> {
    pub(crate) nodes: Vec<Node<A>>,
    /// Finds a child again when its parent's choices vary. Never iterated, so its order is no matter.
    /// With no action, it finds the root of a seat's [choices apart](Tree::apart).
    children: Map<(NodeId, Seat, Option<A>), NodeId>,
}

impl<A: Clone + Eq + Hash> Tree<A> {
    pub(crate) const ROOT: NodeId = 0;

    /// A tree in which `seat` has `actions` to choose from.
    pub(crate) fn offering(seat: Seat, actions: &[A]) -> Self {
        let mut tree = Self { nodes: vec![Node::new(seat, None)], children: Map::default() };
        tree.offer(Self::ROOT, seat, actions, true);
        tree
    }

    /// Whether more trials would change nothing.
    pub(crate) fn is_settled(&self) -> bool {
        self.nodes[Self::ROOT].repeats || self.nodes[Self::ROOT].proof.is_some()
    }

    /// Whether `id` is proven to lose while `parent` has a choice that is not. It then counts as visited.
    pub(crate) fn dismiss(&mut self, parent: NodeId, id: NodeId) -> bool {
        let is_lost = |node: &Node<A>| node.proven() == Some(0.0);
        let is_dismissed = is_lost(&self.nodes[id]) && !self.open_choices(parent).all(is_lost);
        self.nodes[id].visits += u32::from(is_dismissed);
        is_dismissed
    }

    /// Makes `actions` the choices at `parent`. If they are `certain`, they are offered only once.
    pub(crate) fn offer(&mut self, parent: NodeId, seat: Seat, actions: &[A], certain: bool) {
        let mut choices = std::mem::take(&mut self.nodes[parent].choices);
        choices.clear();
        for action in actions {
            choices.push(if certain {
                self.nodes.push(Node::new(seat, Some(action.clone())));
                self.nodes.len() - 1
            } else {
                self.child(parent, seat, Some(action.clone()))
            });
        }
        (self.nodes[parent].choices, self.nodes[parent].is_certain) = (choices, certain);
    }

    /// The node after `action` of `seat` at `parent`, which is added if it is new.
    pub(crate) fn child(&mut self, parent: NodeId, seat: Seat, action: Option<A>) -> NodeId {
        *self.children.entry((parent, seat, action)).or_insert_with_key(|(.., action)| {
            self.nodes.push(Node::new(seat, action.clone()));
            self.nodes.len() - 1
        })
    }

    /// The node that holds the choices of `seat` at `parent`, whatever others do there at the same time.
    pub(crate) fn apart(&mut self, parent: NodeId, seat: Seat) -> NodeId {
        self.child(parent, seat, None)
    }

    /// The choice at `parent` that most deserves a visit, with ties broken by `dice`.
    pub(crate) fn select(
        &mut self,
        parent: NodeId,
        credits: Option<&Credits>,
        dice: &mut Dice,
    ) -> Option<NodeId> {
        let count = self.nodes[parent].choices.len();
        let first = dice.below(count as u32) as usize;
        let mut best: Option<(f32, NodeId)> = None;
        for index in (first..count).chain(0..first) {
            let id = self.nodes[parent].choices[index];
            if self.nodes[id].repeats {
                continue;
            }
            self.nodes[id].offers += 1;
            let promise = self.nodes[id].promise(credits);
            if best.is_none_or(|(most, _)| promise > most) {
                best = Some((promise, id));
            }
        }
        best.map(|(_, id)| id)
    }

    /// Credits each node of `path` with its seat's `reward`, and carries proofs towards the root.
    pub(crate) fn back_up(&mut self, path: &[NodeId], reward: impl Fn(Seat) -> f32) {
        let mut proving = true;
        for &id in path.iter().rev() {
            if proving && self.nodes[id].proof.is_none() {
                self.nodes[id].proof = self.prove(id);
                proving = self.nodes[id].proof.is_some();
            }
            let node = &mut self.nodes[id];
            node.visits += 1;
            node.reward += reward(node.seat);
        }
    }

    /// Credits each choice along `path` that its seat made then or later in the trial.
    pub(crate) fn back_up_later(
        &mut self,
        path: &[NodeId],
        credits: &Credits,
        reward: impl Fn(Seat) -> f32,
    ) {
        for (depth, &id) in path.iter().enumerate() {
            for index in 0..self.nodes[id].choices.len() {
                let choice = self.nodes[id].choices[index];
                let node = &mut self.nodes[choice];
                if credits.was_made(node.slot, depth) {
                    node.later.add(reward(node.seat));
                }
            }
        }
    }

    /// The tree below `root`, to go on searching from there.
    pub(crate) fn below(mut self, root: NodeId) -> Self {
        let mut take =
            |id: NodeId| std::mem::replace(&mut self.nodes[id], Node::new(Seat::FIRST, None));
        let mut nodes = vec![take(root)];
        let mut next = 0;
        while next < nodes.len() {
            let (old, first) = (std::mem::take(&mut nodes[next].choices), nodes.len());
            nodes.extend(old.into_iter().map(&mut take));
            nodes[next].choices = (first..nodes.len()).collect();
            // These were about the turn that was searched from.
            (nodes[next].view, nodes[next].repeats) = (None, false);
            next += 1;
        }
        let mut tree = Self { nodes, children: Map::default() };
        tree.nodes[Self::ROOT].proof = tree.prove(Self::ROOT);
        tree
    }

    /// Adds what another search of the same position found of its choices.
    pub(crate) fn absorb(&mut self, other: &Self) {
        for theirs in other.open_choices(Self::ROOT) {
            let mut choices = self.nodes[Self::ROOT].choices.iter().copied();
            if let Some(id) = choices.find(|&id| self.nodes[id].action == theirs.action) {
                let node = &mut self.nodes[id];
                (node.visits, node.reward) =
                    (node.visits + theirs.visits, node.reward + theirs.reward);
                node.proof = node.proof.take().or_else(|| theirs.proof.clone());
            }
        }
        self.nodes[Self::ROOT].proof = self.prove(Self::ROOT);
    }

    /// Marks the last node of `path` as a repetition, and each before it that has no other choice.
    pub(crate) fn rule_out(&mut self, path: &[NodeId]) {
        for &id in path.iter().rev() {
            if self.open_choices(id).next().is_some() {
                self.nodes[id].proof = self.prove(id);
                return;
            }
            self.nodes[id].repeats = true;
        }
    }

    pub(crate) fn open_choices(&self, id: NodeId) -> impl Iterator<Item = &Node<A>> + Clone {
        self.open_choices_of(&self.nodes[id])
    }

    fn open_choices_of<'a>(
        &'a self,
        node: &'a Node<A>,
    ) -> impl Iterator<Item = &'a Node<A>> + Clone {
        node.choices.iter().map(|&child| &self.nodes[child]).filter(|node| !node.repeats)
    }

    /// The best choice at `node`, if it is proven to be.
    fn proven_best<'a>(&'a self, node: &'a Node<A>) -> Option<&'a Node<A>> {
        let mut choices = self.open_choices_of(node);
        let proven = choices.clone().filter_map(|choice| Some((choice.rank()?, choice)));
        let ((score, ..), best) =
            proven.max_by(|a, b| a.0.partial_cmp(&b.0).unwrap_or(Ordering::Equal))?;
        (score >= 1.0 || choices.all(|choice| choice.proof.is_some())).then_some(best)
    }

    fn prove(&self, id: NodeId) -> Option<Proof> {
        let best = self.proven_best(&self.nodes[id])?;
        let Proof { scores, length, to_win } = best.proof.clone()?;
        let to_win = to_win + u32::from(scores[best.seat] > 0.5);
        Some(Proof { scores, length: length + 1, to_win })
    }

    /// The choice to play at `node`: the best if that is proven, or else the most visited that is not a proven loss.
    pub(crate) fn best_of<'a>(&'a self, node: &'a Node<A>) -> Option<&'a Node<A>> {
        let rank = |node: &&Node<A>| (node.proven().is_none_or(|score| score > 0.0), node.visits);
        self.proven_best(node).or_else(|| self.open_choices_of(node).max_by_key(rank))
    }

    /// One of the good actions, each as often as it was visited. Against a seat that acts at the same
    /// time, always to take the best would be to lose to whoever foresees it.
    pub(crate) fn mixed(&self, dice: &mut Dice) -> Option<&Node<A>> {
        /// An action with a smaller share of the best one's visits than this was only explored.
        const LEAST_SHARE: u32 = 5;
        let most = self.open_choices(Self::ROOT).map(|node| node.visits).max()?;
        let mut good =
            self.open_choices(Self::ROOT).filter(|node| node.visits >= most / LEAST_SHARE);
        let (drawn, mut sum) = (dice.below(good.clone().map(|node| node.visits).sum()), 0);
        let chosen = good.find(|node| {
            sum += node.visits;
            sum > drawn
        });
        chosen.or_else(|| self.best_of(&self.nodes[Self::ROOT]))
    }
}
