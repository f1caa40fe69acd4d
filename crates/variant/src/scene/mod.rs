//! What is on the table, as plain data. Every front end draws from this and knows no game.

mod board;
mod chart;
mod land;
mod panel;
mod token;
mod zone;

use serde::{Deserialize, Serialize};
use strata_geometry::hex::Hexagon;
use strata_geometry::{Cell, Grid};

pub use board::Board;
pub use chart::Chart;
pub use land::{Building, Land, Look, Road, Shape, Terrain};
pub use panel::{Gauge, Measure, Panel};
pub use token::{Colour, Icon, Token};
pub use zone::Zone;

use crate::{Seat, names};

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
    /// The map, on a board that is one. A scene has this or `land`, not both.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chart: Option<Chart>,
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
    /// What the viewer is playing for and how it stands, in a line that is always in sight.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub objective: Option<String>,
    /// Regions to draw attention to, on a hex board or a chart.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub zones: Vec<Zone>,
    /// The figures between pairs of pieces, on a hex board.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub measures: Vec<Measure>,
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
            chart: None,
            colours: Vec::new(),
            tokens: Vec::new(),
            overlays: Vec::new(),
            panels: Vec::new(),
            objective: None,
            zones: Vec::new(),
            measures: Vec::new(),
        }
    }

    /// An empty board of hexes, with levels named by their signed numbers.
    pub fn of_hexes(hexagon: Hexagon) -> Self {
        let name = |level| if level == 0 { "0".to_owned() } else { format!("{level:+}") };
        let levels = hexagon.levels().map(name).collect();
        Self { board: Board::Hex(hexagon), levels, ..Self::new(hexagon.bounds()) }
    }

    /// The cell that `name` names, or that of the piece which has it as its tag.
    pub fn find(&self, name: &str) -> Option<Cell> {
        self.tagged(name).map(|token| token.at).or_else(|| self.board.cell_named(name))
    }

    /// The piece with this tag. Letter case is forgiven.
    pub fn tagged(&self, tag: &str) -> Option<&Token> {
        let tags = self.tokens.iter().map(|token| token.tag.as_deref().unwrap_or_default());
        names::find(tag, tags).map(|index| &self.tokens[index]).filter(|token| token.tag.is_some())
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
        self.board.bounds()
    }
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
