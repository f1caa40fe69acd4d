//! Trying moves.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strata_referee::check_length;
use strata_registry::{Applied, Error};
use strata_variant::{RESIGNS, Refusal};

use crate::analysis::Analysis;
use crate::tree::{Move, MoveView};

/// The most moves in one request.
const BATCH: usize = 500;
/// The most moves of an analysis, besides those of its game.
const MOST_MOVES: usize = 20_000;
/// The most nodes of the tree that one request may go on from, since each may take a replay.
const BRANCHES: usize = 100;

/// Moves to add to the tree.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MovesRequest {
    moves: Vec<Tried>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Tried {
    after: After,
    seat: String,
    action: String,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum After {
    Node(usize),
    /// An earlier one of the same request, by its index.
    Move(usize),
}

/// What came of one move that was tried.
#[derive(Debug, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum Added {
    /// It is in the tree, as it may have been before.
    Made {
        /// Where it leads.
        node: usize,
        /// The move.
        #[serde(rename = "move")]
        made: MoveView,
    },
    /// It is not allowed, or follows one that is not.
    Refused {
        /// Why.
        error: String,
        /// The rule that forbids it.
        #[serde(skip_serializing_if = "Option::is_none")]
        rule: Option<String>,
    },
}

impl Analysis {
    /// Says what came of each move. One that is refused does not stop those of other lines.
    pub fn add(&mut self, request: &MovesRequest) -> Result<Vec<Added>, Error> {
        let branches = request.moves.iter().filter(|tried| matches!(tried.after, After::Node(_)));
        if request.moves.len() > BATCH || branches.count() > BRANCHES {
            let cause = format!("a request has {BATCH} moves at most, and {BRANCHES} after a node");
            return Err(Refusal::new(cause).into());
        }
        let mut added = Vec::new();
        for tried in &request.moves {
            let parent = match tried.after {
                After::Node(node) => self.tree.check(node),
                After::Move(index) => match added.get(index) {
                    Some(Added::Made { node, .. }) => Ok(*node),
                    _ => Err(Refusal::new(format!("it follows move {index}, which was not made"))),
                },
            };
            added.push(match parent.map_err(Error::from).and_then(|at| self.try_move(at, tried)) {
                Ok((node, made)) => Added::Made { node, made },
                Err(Error::Refused(Refusal { message, rule, .. })) => {
                    Added::Refused { error: message, rule }
                }
                Err(fault) => return Err(fault),
            });
        }
        Ok(added)
    }

    fn try_move(&mut self, parent: usize, tried: &Tried) -> Result<(usize, MoveView), Error> {
        let seat = self.seat(&tried.seat)?;
        let known = |analysis: &Self, action: &str| {
            let (node, made) = analysis.tree.child(parent, seat, action)?;
            Some((node, made.view(&analysis.seating)))
        };
        if let Some(known) = known(self, &tried.action) {
            return Ok(known);
        }
        check_length(&tried.action)?;
        if self.tree.moves() - self.game.actions >= MOST_MOVES {
            return Err(Refusal::new(format!("an analysis has {MOST_MOVES} moves at most")).into());
        }

        let mut play = self.play_at(parent)?;
        let (turn, number) = (play.status()?.1, self.positions.number(self.tree.depth(parent)));
        let Applied { text: action, events, .. } = play.apply(seat, &tried.action, number)?;
        if action == RESIGNS {
            return Err(Refusal::new(format!("`{action}` is not an action")).into());
        } else if let Some(known) = known(self, &action) {
            return Ok(known);
        }
        let made = Move { seat, action, turn, events, leads_to: None };
        let (view, node) = (made.view(&self.seating), self.tree.push(parent, made));
        self.positions.keep(&self.tree, node, play)?;
        Ok((node, view))
    }
}
