//! A landscape under the pieces: terrain, heights, roads and buildings.

use serde::{Deserialize, Serialize};
use strata_geometry::{Cell, Grid};

use crate::Seat;

/// The ground of level 0, where that is a landscape and not a plain board.
///
/// ```
/// use strata_geometry::{Cell, Grid};
/// use strata_variant::scene::{Land, Look, Terrain};
///
/// let key = vec![Terrain::new("meadow", Look::Grass, '.'), Terrain::new("wood", Look::Forest, '&')];
/// let land = Land::new(Grid::new(4, 4, 0..=0), key, |cell| (usize::from(cell.x == 0), cell.y as i8));
/// let (terrain, height) = land.at(Cell::new(0, 2, 0)).unwrap();
/// assert_eq!((terrain.letter, height), ('&', 2));
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Land {
    /// Each kind of ground. The first is the ordinary one.
    pub key: Vec<Terrain>,
    /// How many steps of height the players call a level.
    pub steps: u8,
    /// Lines to draw over the ground.
    #[serde(default)]
    pub roads: Vec<Road>,
    /// What stands on the ground, under any piece.
    #[serde(default)]
    pub buildings: Vec<Building>,
    columns: u16,
    /// For each cell, row by row from the first: its place in `key`.
    terrain: Vec<u8>,
    /// For each cell: its height in steps.
    heights: Vec<i8>,
}

impl Land {
    /// The land in which each cell has the place in `key` and the height that `plot` gives it.
    pub fn new(grid: Grid, key: Vec<Terrain>, plot: impl FnMut(Cell) -> (usize, i8)) -> Self {
        let plots = Grid::new(grid.columns(), grid.rows(), 0..=0).cells().map(plot);
        let (terrain, heights) = plots.map(|(kind, height)| (kind as u8, height)).unzip();
        let (roads, buildings) = (Vec::new(), Vec::new());
        Self { key, steps: 1, roads, buildings, columns: grid.columns() as u16, terrain, heights }
    }

    /// The ground of `cell` and its height in steps, if the land has that cell.
    pub fn at(&self, cell: Cell) -> Option<(&Terrain, i8)> {
        let (x, y) = (usize::try_from(cell.x).ok()?, usize::try_from(cell.y).ok()?);
        let columns = usize::from(self.columns);
        let index = (x < columns && cell.level == 0).then_some(y * columns + x)?;
        Some((self.key.get(usize::from(*self.terrain.get(index)?))?, *self.heights.get(index)?))
    }

    /// A height in steps as the players count it, such as `2` or `-1 1/3`.
    pub fn level(&self, height: i8) -> String {
        let (sign, steps) = (if height < 0 { "-" } else { "" }, self.steps.max(1));
        match (height.unsigned_abs() / steps, height.unsigned_abs() % steps) {
            (whole, 0) => format!("{sign}{whole}"),
            (0, part) => format!("{sign}{part}/{steps}"),
            (whole, part) => format!("{sign}{whole} {part}/{steps}"),
        }
    }

    /// The building on `cell`, if there is one.
    pub fn building(&self, cell: Cell) -> Option<&Building> {
        self.buildings.iter().rfind(|building| building.at == cell)
    }

    /// The height in steps at which a piece on `cell` stands.
    pub fn footing(&self, cell: Cell) -> Option<i8> {
        self.building(cell).and_then(|building| building.height).or(Some(self.at(cell)?.1))
    }
}

/// A kind of ground.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Terrain {
    /// What players call it.
    pub name: String,
    /// Its picture.
    pub look: Look,
    /// What a terminal shows.
    pub letter: char,
}

impl Terrain {
    /// A kind of ground.
    pub fn new(name: impl Into<String>, look: Look, letter: char) -> Self {
        Self { name: name.into(), look, letter }
    }
}

/// The stock pictures of ground.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Look {
    /// Dry ground that lies a little below its height.
    Basin,
    /// Scrub and boulders.
    Rough,
    /// Trees.
    Forest,
    /// A peak.
    Mountain,
    /// Water, which lies a little below its height.
    Water,
    /// The bare floor of a gorge.
    Rock,
    /// Flagstones.
    Paved,
    /// Reeds and puddles.
    Swamp,
    /// On a chart: open ground with a road, which joins the roads, bridges and paving around it.
    Road,
    /// On a chart: water with a road over it.
    Bridge,
    /// On a chart: a swamp with a road over it.
    Causeway,
    /// Open ground, in a shade for each level. Also any look that the reader does not know.
    #[serde(other)]
    Grass,
}

/// A line over the ground, through the middles of neighbouring cells.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Road {
    /// The cells, in order.
    pub cells: Vec<Cell>,
    /// Whether it stands out from the other roads.
    #[serde(default)]
    pub golden: bool,
}

impl Road {
    /// An ordinary road.
    pub fn new(cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { cells: cells.into_iter().collect(), golden: false }
    }
}

/// Something built on a cell. A piece may stand on it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Building {
    /// Where it is.
    pub at: Cell,
    /// Whose it is; `None` if nobody's.
    pub side: Option<Seat>,
    /// What players call it.
    pub name: String,
    /// Its picture.
    pub shape: Shape,
    /// What a terminal shows.
    pub letter: char,
    /// The way that a gate opens or a bridge runs, in degrees clockwise from up the rows.
    #[serde(default)]
    pub facing: u16,
    /// The height of its floor in steps, if that is not the ground's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub height: Option<i8>,
}

impl Building {
    /// A building of `side`, on the ground and facing up the rows.
    pub fn new(
        at: Cell,
        side: impl Into<Option<Seat>>,
        name: impl Into<String>,
        shape: Shape,
        letter: char,
    ) -> Self {
        Self { at, side: side.into(), name: name.into(), shape, letter, facing: 0, height: None }
    }
}

/// The stock pictures of buildings.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Shape {
    /// A tall keep with a gate.
    Castle,
    /// A lesser one.
    Tower,
    /// What is left of either.
    Ruin,
    /// A deck with two rails.
    Bridge,
    /// The stumps of one.
    BrokenBridge,
    /// A lawn with a border. Also any shape that the reader does not know.
    #[serde(other)]
    Yard,
}
