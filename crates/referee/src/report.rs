//! A game's status, as scripts get it.

use schemars::JsonSchema;
use serde::Serialize;

/// A game's status, with seats by name.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Report {
    /// Who may act; nobody at the end.
    pub to_act: Vec<String>,
    /// The round, from 1.
    pub turn: u32,
    /// How the game ended, if it has.
    pub result: Option<Verdict>,
}

/// How a game ended.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Verdict {
    /// `None` in a draw.
    pub winner: Option<String>,
    /// A few words.
    pub reason: String,
}
