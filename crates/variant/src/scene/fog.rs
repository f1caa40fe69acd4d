//! What the viewer knows of each cell.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strata_geometry::{Cell, Grid};

/// What the viewer knows of a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Visibility {
    /// It has never been seen. Its ground is neither drawn nor sent.
    Unseen,
    /// Its ground is known, but it is out of sight.
    Remembered,
    /// It is seen now.
    InSight,
}

/// The [`Visibility`] of every cell: `?`, `-` or `.` for each, row by row and level by level.
///
/// Fog hides no piece. Leave those that the viewer does not see out of the scene.
///
/// ```
/// use strata_geometry::{Cell, Grid};
/// use strata_variant::scene::{Fog, Scene, Visibility};
///
/// let mut scene = Scene::new(Grid::new(3, 2, 0..=0));
/// let sight = |cell: Cell| if cell.x > 0 { Visibility::InSight } else { Visibility::Unseen };
/// scene.fog = Some(Fog::new(scene.bounds(), sight));
/// assert_eq!(scene.visibility(Cell::new(0, 1, 0)), Visibility::Unseen);
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Fog(String);

impl Fog {
    /// `grid` is the scene's [`bounds`](super::Scene::bounds).
    pub fn new(grid: Grid, visibility: impl FnMut(Cell) -> Visibility) -> Self {
        let letter = |visibility| match visibility {
            Visibility::Unseen => '?',
            Visibility::Remembered => '-',
            Visibility::InSight => '.',
        };
        Self(grid.cells().map(visibility).map(letter).collect())
    }

    pub(super) fn at(&self, grid: Grid, cell: Cell) -> Visibility {
        match grid.index(cell).and_then(|index| self.0.as_bytes().get(index)) {
            Some(b'.') => Visibility::InSight,
            Some(b'-') => Visibility::Remembered,
            _ => Visibility::Unseen,
        }
    }

    pub(super) fn covers(&self, grid: Grid) -> bool {
        self.0.len() == grid.len()
    }
}
