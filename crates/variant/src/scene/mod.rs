//! What is on the table, as plain data. Every front end draws from this and knows no game.

mod land;
mod token;

use serde::{Deserialize, Serialize};
use strata_geometry::{Cell, Grid};

pub use land::{Building, Land, Look, Road, Shape, Terrain};
pub use token::{Colour, Icon, Token};

use crate::Seat;

/// What one viewer sees on the table.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Scene {
    /// The cells.
    pub board: Board,
    /// The name of each level, lowest first.
    pub levels: Vec<String>,
    /// Whether the squares are light and dark in turn.
    #[serde(default)]
    pub chequered: bool,
    /// Whether the viewer sits at the edge of the last row.
    #[serde(default)]
    pub flipped: bool,
    /// Whether a game with secrets has come to where it has none left, so that people at one screen
    /// need no curtain.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub public: bool,
    /// What the viewer is to do, where a newcomer would not guess.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub advice: Option<String>,
    /// The first and the last cell of the part of a large board that matters now, if not all of it.
    /// The table opens on that part.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub focus: Option<(Cell, Cell)>,
    /// The landscape, on a board that is one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub land: Option<Land>,
    /// The colour of each seat's pieces. A seat that is left out has the one at its place in
    /// [`Colour::ALL`].
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub colours: Vec<Colour>,
    /// The pieces.
    #[serde(default)]
    pub tokens: Vec<Token>,
    /// Cells to draw attention to.
    #[serde(default)]
    pub overlays: Vec<Overlay>,
    /// Figures to show beside the board.
    #[serde(default)]
    pub panels: Vec<Panel>,
}

impl Scene {
    /// An empty board of square cells, with levels named by their numbers.
    pub fn new(grid: Grid) -> Self {
        Self {
            board: Board::Square(grid),
            levels: grid.levels().map(|level| format!("Level {level}")).collect(),
            chequered: false,
            flipped: false,
            public: false,
            advice: None,
            focus: None,
            land: None,
            colours: Vec::new(),
            tokens: Vec::new(),
            overlays: Vec::new(),
            panels: Vec::new(),
        }
    }

    /// The name of `level`; empty if it has none.
    pub fn level_name(&self, level: i16) -> &str {
        let mut named = self.bounds().levels().zip(&self.levels);
        named.find(|(at, _)| *at == level).map_or("", |(_, name)| name)
    }

    /// The colour of the pieces of `seat`.
    pub fn colour(&self, seat: Seat) -> Colour {
        let usual = Colour::ALL[seat.index() % Colour::ALL.len()];
        self.colours.get(seat.index()).copied().unwrap_or(usual)
    }

    /// The smallest box that holds every cell.
    pub fn bounds(&self) -> Grid {
        match self.board {
            Board::Square(grid) => grid,
        }
    }
}

/// The shape of a board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "shape", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Board {
    /// Square cells.
    Square(Grid),
}

/// Cells to draw attention to.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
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

/// How an overlay is drawn. Where two meet, the one that is listed later here shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Tone {
    /// Worth knowing, such as a goal or a piece's reach.
    Note,
    /// Just changed. Front ends add this one from the log.
    Recent,
    /// Under threat.
    Threat,
    /// Must be answered now, such as a king in check.
    Alarm,
}

/// A titled list of labelled values.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Panel {
    /// The heading.
    pub title: String,
    /// A label and a value for each line.
    pub rows: Vec<(String, String)>,
}

impl Panel {
    /// A panel with no lines yet.
    pub fn new(title: impl Into<String>) -> Self {
        Self { title: title.into(), rows: Vec::new() }
    }

    /// Adds a line.
    pub fn row(mut self, label: impl Into<String>, value: impl std::fmt::Display) -> Self {
        self.rows.push((label.into(), value.to_string()));
        self
    }
}
