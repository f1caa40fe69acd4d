//! A game's status, as scripts get it.

use schemars::JsonSchema;
use serde::Serialize;
use strata_variant::{Seating, Seats, Status};

use crate::Referee;

/// A game's status, with seats by name.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Report {
    /// Who may act; nobody at the end.
    pub to_act: Vec<String>,
    /// The round, from 1.
    pub turn: u32,
    /// Who is out or has resigned, in a game of three seats or more.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub out: Vec<String>,
    /// How the game ended, if it has.
    pub result: Option<Verdict>,
}

/// How a game ended.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Verdict {
    /// The winner, or the first seat of the winning team. `None` in a draw.
    pub winner: Option<String>,
    /// A few words.
    pub reason: String,
    /// The seats in each place, from the first. It is left out where `winner` says it all.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub ranking: Vec<Vec<String>>,
}

impl Referee {
    /// The status, with seats by name.
    pub fn report(&self) -> Report {
        let seating = self.seating();
        Report::new(seating, &self.status(), self.turn(), seating.all() - self.playing())
    }
}

impl Report {
    /// The report of a game that the seats `out` have left.
    pub fn new(seating: &Seating, status: &Status, turn: u32, out: Seats) -> Self {
        let name = |seat| seating.name(seat).to_owned();
        let names = |seats: Seats| seats.iter().map(name).collect();
        let is_duel = seating.count() <= 2;
        Self {
            to_act: names(status.seats()),
            turn,
            out: names(if is_duel { Seats::NONE } else { out }),
            result: status.outcome().map(|outcome| Verdict {
                winner: outcome.winner.map(name),
                reason: outcome.reason.to_string(),
                ranking: if is_duel && outcome.ranking.is_empty() {
                    Vec::new()
                } else {
                    outcome.places(seating.all()).into_iter().map(names).collect()
                },
            }),
        }
    }
}
