//! Regions of a hex board that are too large to list.

use serde::{Deserialize, Serialize};
use strata_geometry::Cell;

use super::Tone;

/// All that is within some range of a cell on a hex board: an objective, a sensor's reach, a firing arc.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Zone {
    /// How to draw it.
    pub tone: Tone,
    /// What it is, in a few words.
    pub label: String,
    /// Its middle.
    pub centre: Cell,
    /// How far it goes, as [`range`](strata_geometry::hex::range) counts.
    pub range: u16,
    /// Where it starts, in degrees clockwise from the north, and how many degrees wide it is, if it
    /// does not go all round.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub arc: Option<(u16, u16)>,
    /// The [`tag`](super::Token::tag) of the piece that it belongs to. It is then drawn only when the
    /// player attends to that piece, or asks for all.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub of: Option<String>,
}

impl Zone {
    /// A whole ball, which is always drawn.
    pub fn new(tone: Tone, label: impl Into<String>, centre: Cell, range: u16) -> Self {
        Self { tone, label: label.into(), centre, range, arc: None, of: None }
    }

    /// Narrows it to `width` degrees, clockwise from `start`.
    pub fn arc(self, start: u16, width: u16) -> Self {
        Self { arc: Some((start % 360, width)), ..self }
    }

    /// Gives it to the piece with this tag.
    pub fn of(self, tag: impl Into<String>) -> Self {
        Self { of: Some(tag.into()), ..self }
    }
}
