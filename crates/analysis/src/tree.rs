//! The moves of an analysis. Each leads to a node, which has its number for good.

use schemars::JsonSchema;
use serde::Serialize;
use strata_variant::{Audience, Event, Refusal, Seat, Seating};

/// The node of the first position.
pub(crate) const START: usize = 0;
/// The most lines of the log in the name of a move.
const NAMING_LINES: usize = 2;

/// An action, and what came of it.
pub(crate) struct Move {
    pub(crate) seat: Seat,
    /// Its canonical text.
    pub(crate) action: String,
    pub(crate) turn: u32,
    pub(crate) events: Vec<(Audience, Event)>,
    /// The text of the position after it, if it cannot be replayed because its dice are unknown.
    pub(crate) leads_to: Option<String>,
}

/// A move as a list shows it.
#[derive(Debug, Serialize, JsonSchema)]
#[schemars(rename = "NamedMove")]
pub struct MoveView {
    seat: String,
    /// Its canonical text.
    action: String,
    turn: u32,
    /// What the log of its seat calls it.
    pub(crate) name: String,
}

impl Move {
    pub(crate) fn view(&self, seating: &Seating) -> MoveView {
        let told = self.events.iter().filter(|(audience, event)| {
            audience.includes(self.seat.into()) && !event.joint && event.during.is_none()
        });
        let lines: Vec<_> = told.take(NAMING_LINES).map(|(_, event)| event.text.as_str()).collect();
        MoveView {
            seat: seating.name(self.seat).to_owned(),
            action: self.action.clone(),
            turn: self.turn,
            name: if lines.is_empty() { self.action.clone() } else { lines.join("; ") },
        }
    }

    fn bytes(&self) -> usize {
        let events = self.events.iter().map(|entry @ (_, event)| {
            let texts = event.text.len() + event.detail.as_ref().map_or(0, String::len);
            size_of_val(entry) + texts + size_of_val(event.effects.as_slice())
        });
        let texts = self.action.len() + self.leads_to.as_ref().map_or(0, String::len);
        size_of::<Node>() + texts + events.sum::<usize>()
    }
}

struct Node {
    /// The node before it, and the move from there.
    origin: Option<(usize, Move)>,
    depth: usize,
    children: Vec<usize>,
}

pub(crate) struct Tree {
    nodes: Vec<Node>,
    bytes: usize,
}

impl Tree {
    pub(crate) fn new() -> Self {
        Self { nodes: vec![Node { origin: None, depth: 0, children: Vec::new() }], bytes: 0 }
    }

    /// How many moves it has, which is the number of the newest node.
    pub(crate) fn moves(&self) -> usize {
        self.nodes.len() - 1
    }

    /// About how much memory it takes.
    pub(crate) fn bytes(&self) -> usize {
        self.bytes
    }

    /// The other methods take only a node that has passed this.
    pub(crate) fn check(&self, node: usize) -> Result<usize, Refusal> {
        let last = self.moves();
        let unknown = || Refusal::new(format!("there is no node {node}; the last is {last}"));
        (node <= last).then_some(node).ok_or_else(unknown)
    }

    /// How many moves lead to `node`.
    pub(crate) fn depth(&self, node: usize) -> usize {
        self.nodes[node].depth
    }

    /// The moves that lead to `node`, the last first, each with its own node.
    pub(crate) fn back_from(&self, node: usize) -> impl Iterator<Item = (usize, &Move)> {
        let parent = |&node: &usize| Some(self.nodes[node].origin.as_ref()?.0);
        std::iter::successors(Some(node), parent)
            .filter_map(|node| Some((node, &self.nodes[node].origin.as_ref()?.1)))
    }

    pub(crate) fn child(&self, parent: usize, seat: Seat, action: &str) -> Option<(usize, &Move)> {
        let children = self.nodes[parent].children.iter();
        children
            .filter_map(|&child| self.back_from(child).next())
            .find(|(_, made)| made.seat == seat && made.action == action)
    }

    /// Returns the new node.
    pub(crate) fn push(&mut self, parent: usize, made: Move) -> usize {
        let (node, depth) = (self.nodes.len(), self.depth(parent) + 1);
        self.bytes += made.bytes();
        self.nodes[parent].children.push(node);
        self.nodes.push(Node { origin: Some((parent, made)), depth, children: Vec::new() });
        node
    }
}
