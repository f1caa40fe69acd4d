//! The position at a node: what a seat sees of it, and what it may do there.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strata_referee::{Report, check_length, mark_recent};
use strata_registry::{Error, Reading};
use strata_variant::{Event, Scene, Seat, Seats, Status, Step};

use crate::analysis::Analysis;
use crate::tree::Move;

/// The most moves whose lines of the log come with a position.
const LOGGED: usize = 300;

/// A node, and whose view of it is wanted.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PositionRequest {
    node: usize,
    /// The seat to look from. By default it is one that is to act.
    seat: Option<String>,
    /// Which of several that are to act, or which if none is.
    prefer: Option<String>,
    /// How many of the moves that lead there are to have their lines in the log.
    #[serde(default)]
    logged: usize,
}

/// A position as one seat sees it.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "AnalysedPosition")]
pub struct PositionView {
    #[serde(flatten)]
    status: Report,
    viewer: String,
    scene: Scene,
    steps: Vec<Step>,
    /// What the viewer was told of the last moves.
    log: Vec<Event>,
}

/// A node.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NodeRequest {
    node: usize,
}

/// The picks that a seat has made at a node.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StepsRequest {
    node: usize,
    seat: String,
    #[serde(default)]
    words: Vec<String>,
}

/// An action that a seat might make at a node.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CheckRequest {
    node: usize,
    seat: String,
    action: String,
}

impl Analysis {
    /// The position at a node, with the cells of the turn that led to it marked.
    pub fn position(&mut self, request: &PositionRequest) -> Result<PositionView, Error> {
        let find = |name: &Option<String>| name.as_deref().map(|name| self.seat(name)).transpose();
        let (chosen, preferred) = (find(&request.seat)?, find(&request.prefer)?);
        let play = self.play_at(request.node)?;
        let (mut status, turn) = play.status()?;
        if let Status::Over(outcome) = &mut status {
            *outcome = self.seating.share(outcome);
        }
        let to_act = status.seats() & self.seating.all();
        let acting = preferred.filter(|&seat| to_act.contains(seat)).or(to_act.first());
        let viewer = chosen.or(acting).or(preferred).unwrap_or(Seat::FIRST);

        let earlier = || self.tree.back_from(request.node).map(|(_, made)| made);
        let last = earlier().next().map(|made| (made.seat, made.turn));
        let last_turn = earlier().take_while(|made| Some((made.seat, made.turn)) == last);
        let mut scene = play.scene(viewer.into())?;
        scene.erase_unseen();
        mark_recent(&mut scene, last_turn.flat_map(|made| told(made, viewer)));

        let logged: Vec<_> = earlier().take(request.logged.min(LOGGED)).collect();
        let out = if self.seating.count() > 2 { play.out()? } else { Seats::NONE };
        Ok(PositionView {
            status: Report::new(&self.seating, &status, turn, out),
            viewer: self.seating.name(viewer).to_owned(),
            scene,
            steps: play.steps(viewer, &[])?,
            log: logged.into_iter().rev().flat_map(|made| told(made, viewer)).cloned().collect(),
        })
    }

    /// The whole position at a node as text.
    pub fn text(&mut self, request: &NodeRequest) -> Result<String, Error> {
        self.play_at(request.node)?.position()
    }

    /// The choices after some picks.
    pub fn steps(&mut self, request: &StepsRequest) -> Result<Vec<Step>, Error> {
        self.play_at(request.node)?.steps(self.seat(&request.seat)?, &request.words)
    }

    /// The action that a text stands for, which is not made.
    pub fn check(&mut self, request: &CheckRequest) -> Result<Reading, Error> {
        check_length(&request.action)?;
        self.play_at(request.node)?.read(self.seat(&request.seat)?, &request.action)
    }
}

fn told(made: &Move, seat: Seat) -> impl Iterator<Item = &Event> {
    let heard = made.events.iter().filter(move |(audience, _)| audience.includes(seat.into()));
    heard.map(|(_, event)| event)
}
