//! What is on the table, as plain data. Every front end draws from this and knows no game.
//!
//! The parts of a [`Scene`] are independent. Any board may have land, fog, stacks and marks, in any theme.
//!
//! ```
//! use strata_geometry::hex::{Hexagon, Point};
//! use strata_variant::Seat;
//! use strata_variant::scene::{Fog, Icon, Land, Look, Scene, Terrain, Theme, Token, Visibility};
//!
//! let hexes = Hexagon::new(3, 0..=1);
//! let mut scene = Scene::of_hexes(hexes);
//! scene.theme = Theme::Land;
//! let key = vec![Terrain::new("meadow", Look::Grass, '.'), Terrain::new("wood", Look::Forest, '&')];
//! scene.land = Some(Land::new(scene.bounds(), key, |cell| (usize::from(cell.x == 2), 0)));
//! let scout = hexes.cell(Point::new(0, 0, 1));
//! scene.tokens.push(Token::new(scout, Seat::FIRST, "scout", Icon::Eye, 'S'));
//! scene.fog = Some(Fog::new(scene.bounds(), |cell| match scene.board.steps(scout, cell) {
//!     0..=2 => Visibility::InSight,
//!     _ => Visibility::Unseen,
//! }));
//! assert_eq!(scene.check(), Ok(()));
//! ```

mod board;
mod check;
mod fog;
mod land;
mod marks;
mod naming;
mod panel;
mod token;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};
use strata_geometry::hex::Hexagon;
use strata_geometry::{Cell, Grid};

pub use board::Board;
pub use fog::{Fog, Visibility};
pub use land::{Building, Land, Look, Road, Shape, Terrain};
pub use marks::{Overlay, Route, Tone, Zone};
pub use naming::Naming;
pub use panel::{Gauge, Measure, Panel};
pub use token::{Colour, Icon, Token};

use crate::{Seat, names};

/// What one viewer sees on the table.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
#[expect(clippy::manual_non_exhaustive, reason = "the private field has another purpose")]
#[expect(clippy::struct_excessive_bools, reason = "each says something of its own")]
pub struct Scene {
    /// The cells.
    pub board: Board,
    /// The name of each level, lowest first.
    pub levels: Vec<String>,
    /// The cells that the board lacks.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub holes: Vec<Cell>,
    /// The game's own names for the cells, if not the usual ones.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub naming: Option<Naming>,
    /// Its colours and backdrop.
    #[serde(default)]
    pub theme: Theme,
    /// Whether neighbouring cells differ in shade, within a level and from one level to the next.
    #[serde(default)]
    pub chequered: bool,
    /// Whether each level is a solid board that pieces stand on, and not the air over a floor. Every cell is
    /// then drawn, however large the board.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub solid: bool,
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
    /// The ground, on a board that is not bare.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub land: Option<Land>,
    /// What the viewer knows of each cell, if not everything.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fog: Option<Fog>,
    /// The colour of each seat's pieces. A seat that is left out has the one at its place in
    /// [`Colour::ALL`].
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub colours: Vec<Colour>,
    /// The pieces. Those of one cell are a stack, listed from the bottom up.
    #[serde(default)]
    pub tokens: Vec<Token>,
    /// What stands under the pieces and never moves, such as cities.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sites: Vec<Token>,
    /// What to call the list of them, in place of "Sites". It lists those with a tag and a detail.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sites_title: Option<String>,
    /// Where pieces were last seen that are not in sight now.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub traces: Vec<Token>,
    /// Cells to draw attention to.
    #[serde(default)]
    pub overlays: Vec<Overlay>,
    /// Figures to show beside the board.
    #[serde(default)]
    pub panels: Vec<Panel>,
    /// What the viewer is playing for and how it stands, in a line that is always in sight.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub objective: Option<String>,
    /// Regions to draw attention to.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub zones: Vec<Zone>,
    /// Lines and arrows.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub routes: Vec<Route>,
    /// The figures between pairs of pieces.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub measures: Vec<Measure>,
    /// An unknown field is ignored, which would drop a plugin's whole map without a word.
    #[serde(default, skip_serializing, deserialize_with = "refuse_chart")]
    #[schemars(skip)]
    chart: (),
}

fn refuse_chart<'de, D: Deserializer<'de>>(_: D) -> Result<(), D::Error> {
    Err(serde::de::Error::custom("a scene has `land`, `fog` and `sites` in place of `chart`"))
}

/// The colours and backdrop of a scene, and the style of its pieces.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Theme {
    /// Figures on a green field.
    Land,
    /// Silhouettes among stars.
    Space,
    /// Counters on a dark table.
    Map,
    /// Figures on wood and glass. Also any theme that the reader does not know.
    #[default]
    #[serde(other)]
    Board,
}

impl Scene {
    /// An empty board of square cells, with levels named by their numbers.
    pub fn new(grid: Grid) -> Self {
        Self {
            board: Board::Square(grid),
            levels: grid.levels().map(|level| format!("Level {level}")).collect(),
            holes: Vec::new(),
            naming: None,
            theme: Theme::Board,
            chequered: false,
            solid: false,
            flipped: false,
            public: false,
            advice: None,
            focus: None,
            land: None,
            fog: None,
            colours: Vec::new(),
            tokens: Vec::new(),
            sites: Vec::new(),
            sites_title: None,
            traces: Vec::new(),
            overlays: Vec::new(),
            panels: Vec::new(),
            objective: None,
            zones: Vec::new(),
            routes: Vec::new(),
            measures: Vec::new(),
            chart: (),
        }
    }

    /// An empty board of hexes, with levels named by their signed numbers.
    pub fn of_hexes(hexagon: Hexagon) -> Self {
        let name = |level| match level {
            0 if hexagon.levels().len() == 1 => "Level 0".to_owned(),
            0 => "0".to_owned(),
            _ => format!("{level:+}"),
        };
        let levels = hexagon.levels().map(name).collect();
        Self { board: Board::Hex(hexagon), levels, ..Self::new(hexagon.bounds()) }
    }

    /// As [`Scene::of_hexes`], for a game that goes by [`Cell`]s. They have their own names, such as `c4`, and
    /// not those of their points.
    pub fn of_hex_cells(hexagon: Hexagon) -> Self {
        let has_levels = hexagon.levels() != (0..=0);
        let level = |level| if level == 0 { String::new() } else { format!("^{level}") };
        let pattern = if has_levels { "{column}{row}{level}" } else { "{column}{row}" };
        let naming = Naming::new(pattern).levels(hexagon.levels().map(level));
        Self { naming: Some(naming), ..Self::of_hexes(hexagon) }
    }

    /// The smallest box that holds every cell.
    pub fn bounds(&self) -> Grid {
        self.board.bounds()
    }

    /// Whether only its floor is drawn: the board is [large](Board::is_large), and its levels are not solid.
    pub fn is_large(&self) -> bool {
        self.board.is_large() && !self.solid
    }

    /// Whether the board has `cell`.
    pub fn contains(&self, cell: Cell) -> bool {
        self.board.contains(cell) && !self.holes.contains(&cell)
    }

    /// What players call `cell`.
    pub fn name(&self, cell: Cell) -> String {
        let Some(naming) = &self.naming else { return self.board.name(cell) };
        let level =
            own_name(&naming.levels, cell.level.saturating_sub(*self.bounds().levels().start()));
        naming
            .pattern
            .replace("{column}", &self.column_name(cell.x))
            .replace("{row}", &self.row_name(cell.y))
            .replace("{level}", &level.unwrap_or_else(|| cell.level.to_string()))
    }

    /// What players call the column `x`.
    pub fn column_name(&self, x: i16) -> String {
        match (&self.naming, self.board.hexagon()) {
            (None, Some(hexagon)) => (x - hexagon.radius()).to_string(),
            (naming, _) => naming
                .as_ref()
                .and_then(|naming| own_name(&naming.columns, x))
                .unwrap_or_else(|| Cell::new(x, 0, 0).column_name()),
        }
    }

    /// What players call the row `y`.
    pub fn row_name(&self, y: i16) -> String {
        match (&self.naming, self.board.hexagon()) {
            (None, Some(hexagon)) => (y - hexagon.radius()).to_string(),
            (naming, _) => naming
                .as_ref()
                .and_then(|naming| own_name(&naming.rows, y))
                .unwrap_or_else(|| (i32::from(y) + 1).to_string()),
        }
    }

    /// The name of `level`; empty if it has none.
    pub fn level_name(&self, level: i16) -> &str {
        let mut named = self.bounds().levels().zip(&self.levels);
        named.find(|(at, _)| *at == level).map_or("", |(_, name)| name)
    }

    /// The cell that has this [name](Scene::name). Letter case is forgiven.
    pub fn cell_named(&self, name: &str) -> Option<Cell> {
        if self.naming.is_none() {
            return self.board.cell_named(name).filter(|&cell| self.contains(cell));
        }
        let cells: Vec<Cell> = self.bounds().cells().filter(|&cell| self.contains(cell)).collect();
        let known: Vec<String> = cells.iter().map(|&cell| self.name(cell)).collect();
        names::find(name, &known).map(|index| cells[index])
    }

    /// The cell that `name` names, or that of the piece or site which has it as its tag.
    pub fn find(&self, name: &str) -> Option<Cell> {
        self.tagged(name).map(|token| token.at).or_else(|| self.cell_named(name))
    }

    /// The piece or site with this tag. Letter case is forgiven.
    pub fn tagged(&self, tag: &str) -> Option<&Token> {
        let mut all = self.tokens.iter().chain(&self.sites).filter(|token| token.tag.is_some());
        all.nth(names::find(tag, all.clone().filter_map(|token| token.tag.as_deref()))?)
    }

    /// What the viewer knows of `cell`.
    pub fn visibility(&self, cell: Cell) -> Visibility {
        self.fog.as_ref().map_or(Visibility::InSight, |fog| fog.at(self.bounds(), cell))
    }

    /// The land of `cell`, if it has any that the viewer has seen.
    pub fn land_at(&self, cell: Cell) -> Option<&Land> {
        let is_known = self.visibility(cell) != Visibility::Unseen;
        self.land.as_ref().filter(|land| is_known && land.at(cell).is_some())
    }

    /// Erases the land under unseen cells. Strata does this to every scene that a seat is sent.
    pub fn erase_unseen(&mut self) {
        let grid = self.bounds();
        if let (Some(land), Some(fog)) = (&mut self.land, &self.fog) {
            land.erase(grid, |cell| fog.at(grid, cell) == Visibility::Unseen);
        }
    }

    /// The colour of the pieces of `seat`.
    pub fn colour(&self, seat: Seat) -> Colour {
        let usual = Colour::ALL[seat.index() % Colour::ALL.len()];
        self.colours.get(seat.index()).copied().unwrap_or(usual)
    }
}

fn own_name(names: &[String], index: i16) -> Option<String> {
    names.get(usize::try_from(index).ok()?).cloned()
}
