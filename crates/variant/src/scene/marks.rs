//! What draws attention to cells: lists of them, regions and lines.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strata_geometry::Cell;

use super::Board;

/// How a mark is drawn. Where two meet, the greater shows.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Tone {
    /// Just changed. Front ends add this one from the log.
    Recent = 1,
    /// Under threat.
    Threat = 2,
    /// Must be answered now, such as a king in check.
    Alarm = 3,
    /// Worth knowing, such as a goal or a piece's reach. Also any tone that the reader does not know.
    #[serde(other)]
    Note = 0,
}

/// Cells to draw attention to.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Overlay {
    /// How to draw them.
    pub tone: Tone,
    /// What they have in common, for the legend.
    pub label: String,
    /// The cells.
    pub cells: Vec<Cell>,
    /// Whether it is drawn only once the player asks for it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub optional: bool,
}

impl Overlay {
    /// Marks `cells`.
    pub fn new(
        tone: Tone,
        label: impl Into<String>,
        cells: impl IntoIterator<Item = Cell>,
    ) -> Self {
        Self { tone, label: label.into(), cells: cells.into_iter().collect(), optional: false }
    }

    /// Leaves it to the player to ask for.
    pub fn optional(self) -> Self {
        Self { optional: true, ..self }
    }
}

/// All that is within some range of a cell: an objective, a sensor's reach, a firing arc.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Zone {
    /// How to draw it.
    pub tone: Tone,
    /// What it is, in a few words.
    pub label: String,
    /// Its middle.
    pub centre: Cell,
    /// How far it goes, as [`Board::range`] counts.
    pub range: u16,
    /// Where it starts, in degrees clockwise from the north, and how many degrees wide it is, if it
    /// does not go all round.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub arc: Option<(u16, u16)>,
    /// The [`tag`](super::Token::tag) of the piece or site that it belongs to. It is then drawn only
    /// when the player picks that or points at it, or asks for more marks.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub of: Option<String>,
    /// Whether it is drawn only once the player asks for more marks.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub optional: bool,
}

impl Zone {
    /// A whole ball, which is always drawn.
    pub fn new(tone: Tone, label: impl Into<String>, centre: Cell, range: u16) -> Self {
        Self { tone, label: label.into(), centre, range, arc: None, of: None, optional: false }
    }

    /// Narrows it to `width` degrees, clockwise from `start`.
    pub fn arc(self, start: u16, width: u16) -> Self {
        Self { arc: Some((start % 360, width)), ..self }
    }

    /// Gives it to the piece or site with this tag.
    pub fn of(self, tag: impl Into<String>) -> Self {
        Self { of: Some(tag.into()), ..self }
    }

    /// Leaves it to the player to ask for.
    pub fn optional(self) -> Self {
        Self { optional: true, ..self }
    }

    /// Its cells on the level of its centre. An arc leaves the centre out.
    pub fn cells(&self, board: Board) -> impl Iterator<Item = Cell> {
        let (Cell { x, y, level }, grid) = (self.centre, board.bounds());
        let range = self.range.min(1_000) as i16;
        let span = move |middle: i16, count: i16| {
            middle.saturating_sub(range).max(0)..=middle.saturating_add(range).min(count - 1)
        };
        let row = move |y| span(x, grid.columns()).map(move |x| Cell::new(x, y, level));
        span(y, grid.rows()).flat_map(row).filter(move |&cell| {
            let is_in_arc = |(start, width): (u16, u16)| {
                let (east, north) = board.position(Cell::new(cell.x - x, cell.y - y, level));
                let bearing = east.atan2(north).to_degrees().round();
                cell != self.centre
                    && (bearing - f64::from(start)).rem_euclid(360.0) <= width.into()
            };
            board.contains(cell)
                && board.steps(self.centre, cell) <= self.range.into()
                && self.arc.is_none_or(is_in_arc)
        })
    }
}

/// A line through some cells, with an arrowhead on the last.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Route {
    /// How to draw it.
    pub tone: Tone,
    /// What it is, in a few words.
    pub label: String,
    /// The cells, in order. They need not be neighbours.
    pub cells: Vec<Cell>,
    /// As [`Zone::of`](Zone#structfield.of).
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub of: Option<String>,
}

impl Route {
    /// A line that is always drawn.
    pub fn new(
        tone: Tone,
        label: impl Into<String>,
        cells: impl IntoIterator<Item = Cell>,
    ) -> Self {
        Self { tone, label: label.into(), cells: cells.into_iter().collect(), of: None }
    }

    /// Gives it to the piece or site with this tag.
    pub fn of(self, tag: impl Into<String>) -> Self {
        Self { of: Some(tag.into()), ..self }
    }
}
