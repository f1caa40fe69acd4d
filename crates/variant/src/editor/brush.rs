//! What can be put on a board.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::scene::{Look, Token};

/// A piece, a kind of ground, a road or an eraser.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Brush {
    /// What an [`Edit::Paint`](super::Edit::Paint) calls it.
    pub id: String,
    /// What people call it.
    pub label: String,
    /// The heading that it stands under, such as a side's name. It may be empty.
    pub group: String,
    /// Which cells a drag gives it.
    pub stroke: Stroke,
    /// The piece to show on its button.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub token: Option<Token>,
    /// The ground to show on its button.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub look: Option<Look>,
}

/// Which cells a brush is given.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Stroke {
    /// One for each click, as for a piece that stacks.
    Click,
    /// A whole line of two or more at once, each beside the last, as for a road.
    Line,
    /// All that a drag passes over, a few at a time. Also any stroke that the reader does not know.
    #[serde(other)]
    Area,
}

impl Brush {
    /// The id of the eraser, which a right click uses too.
    pub const ERASER: &str = "erase";

    /// A brush whose button has its label.
    pub fn new(id: impl Into<String>, group: impl Into<String>, label: impl Into<String>) -> Self {
        let (id, group, label) = (id.into(), group.into(), label.into());
        Self { id, label, group, stroke: Stroke::Area, token: None, look: None }
    }

    /// A brush that places pieces like `token`.
    pub fn piece(id: impl Into<String>, group: impl Into<String>, token: Token) -> Self {
        let brush = Self::new(id, group, &token.name);
        Self { token: Some(token), ..brush }
    }

    /// The brush that takes things away.
    pub fn eraser() -> Self {
        Self::new(Self::ERASER, "", "Erase")
    }

    /// Sets the ground to show.
    pub fn look(self, look: Look) -> Self {
        Self { look: Some(look), ..self }
    }

    /// Sets the stroke.
    pub fn stroke(self, stroke: Stroke) -> Self {
        Self { stroke, ..self }
    }
}
