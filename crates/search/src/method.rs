//! The ways of searching that the common player has.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A way to choose an action.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Search {
    /// Alpha-beta over the evaluation.
    AlphaBeta,
    /// Tree search over the evaluation.
    Tree,
    /// Tree search over random games to the end.
    Playouts,
}

impl Search {
    pub(crate) const ALL: [Self; 3] = [Self::AlphaBeta, Self::Tree, Self::Playouts];
}

impl fmt::Display for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::AlphaBeta => "alpha-beta",
            Self::Tree => "tree",
            Self::Playouts => "playouts",
        })
    }
}
