//! Regions of a hex board or a chart that are too large to list.

use serde::{Deserialize, Serialize};
use strata_geometry::{Cell, Grid};

use super::Tone;

/// All that is within some range of a cell: an objective, a sensor's reach, a firing arc.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Zone {
    /// How to draw it.
    pub tone: Tone,
    /// What it is, in a few words.
    pub label: String,
    /// Its middle.
    pub centre: Cell,
    /// How far it goes, as [`range`](strata_geometry::hex::range) counts among hexes. Among squares, a
    /// step on a slant counts as one.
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

    /// Its cells on a board of squares.
    pub fn squares(&self, grid: Grid) -> impl Iterator<Item = Cell> {
        let Cell { x, y, level } = self.centre;
        let range = self.range.min(1_000) as i16;
        let span = move |middle: i16| middle.saturating_sub(range)..=middle.saturating_add(range);
        let cells = span(y).flat_map(move |y| span(x).map(move |x| Cell::new(x, y, level)));
        cells.filter(move |&cell| {
            let is_in_arc = |(start, width): (u16, u16)| {
                let bearing = f64::from(cell.x - x).atan2((cell.y - y).into()).to_degrees().round();
                let past_start = (bearing - f64::from(start)).rem_euclid(360.0);
                cell != self.centre && past_start <= width.into()
            };
            grid.contains(cell) && self.arc.is_none_or(is_in_arc)
        })
    }

    /// Gives it to the piece with this tag.
    pub fn of(self, tag: impl Into<String>) -> Self {
        Self { of: Some(tag.into()), ..self }
    }
}
