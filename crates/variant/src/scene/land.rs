//! The ground under the pieces: terrain, heights, roads and buildings.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strata_geometry::{Cell, Grid};

use super::board::floor_of;
use crate::Seat;

/// The ground of a board's [floor](super::Board::floor), whether of squares or of hexes.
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
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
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
    /// The level that it lies on.
    #[serde(default)]
    floor: i16,
    /// For each cell, row by row from the first: its place in `key`.
    terrain: Vec<u8>,
    /// For each cell: its height in steps. Empty if the land has no heights.
    heights: Vec<i8>,
}

impl Land {
    /// The land in which each cell has the place in `key` and the height that `plot` gives it. `grid` is
    /// the scene's [`bounds`](super::Scene::bounds).
    pub fn new(grid: Grid, key: Vec<Terrain>, plot: impl FnMut(Cell) -> (usize, i8)) -> Self {
        let floor = floor_of(grid);
        let plots = Grid::new(grid.columns(), grid.rows(), floor..=floor).cells().map(plot);
        let (terrain, heights) = plots.map(|(kind, height)| (kind.min(255) as u8, height)).unzip();
        let (roads, buildings, columns) = (Vec::new(), Vec::new(), grid.columns() as u16);
        Self { key, steps: 1, roads, buildings, columns, floor, terrain, heights }
    }

    /// As [`Land::new`], with no heights.
    pub fn flat(grid: Grid, key: Vec<Terrain>, mut kind: impl FnMut(Cell) -> usize) -> Self {
        Self { heights: Vec::new(), ..Self::new(grid, key, |cell| (kind(cell), 0)) }
    }

    /// The ground of `cell` and its height in steps, if the land has that cell.
    pub fn at(&self, cell: Cell) -> Option<(&Terrain, i8)> {
        let index = self.index(cell)?;
        let height = self.heights.get(index).copied().unwrap_or(0);
        Some((self.key.get(usize::from(*self.terrain.get(index)?))?, height))
    }

    /// Whether it has heights.
    pub fn has_heights(&self) -> bool {
        !self.heights.is_empty()
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        let (x, y) = (usize::try_from(cell.x).ok()?, usize::try_from(cell.y).ok()?);
        let columns = usize::from(self.columns);
        (x < columns && cell.level == self.floor).then_some(y * columns + x)
    }

    pub(super) fn check(&self, grid: Grid) -> Result<(), String> {
        let count = grid.len() / grid.levels().len().max(1);
        let covers = (i32::from(self.columns), self.floor)
            == (grid.columns().into(), floor_of(grid))
            && self.terrain.len() == count
            && [0, count].contains(&self.heights.len());
        if !covers {
            let (columns, rows) = (grid.columns(), grid.rows());
            return Err(format!(
                "`land` is not made from `Scene::bounds`, which is {columns} by {rows}"
            ));
        }
        let stray = self.terrain.iter().find(|&&kind| usize::from(kind) >= self.key.len());
        stray.map_or(Ok(()), |kind| {
            Err(format!(
                "`land` has ground of kind {kind}, but its key has {} kinds",
                self.key.len()
            ))
        })
    }

    pub(super) fn erase(&mut self, grid: Grid, is_unseen: impl Fn(Cell) -> bool) {
        let cells = Grid::new(grid.columns(), grid.rows(), self.floor..=self.floor).cells();
        for (index, _) in cells.enumerate().filter(|&(_, cell)| is_unseen(cell)) {
            self.terrain.get_mut(index).into_iter().for_each(|kind| *kind = 0);
            self.heights.get_mut(index).into_iter().for_each(|height| *height = 0);
        }
        self.buildings.retain(|building| !is_unseen(building.at));
        let seen = self.roads.iter().flat_map(|road| {
            let parts = road.cells.split(|&cell| is_unseen(cell)).filter(|part| !part.is_empty());
            parts.map(|part| Road { cells: part.to_vec(), golden: road.golden })
        });
        self.roads = seen.collect();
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
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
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
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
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
    /// Open ground, in a shade for each level. Also any look that the reader does not know.
    #[serde(other)]
    Grass,
}

/// A line over the ground, through the middles of neighbouring cells. Over water or swamp it has a deck.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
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
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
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
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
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
