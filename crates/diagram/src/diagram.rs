//! A scene, with an action drawn on it.

use strata_geometry::Cell;
use strata_variant::Scene;

/// A scene, with an action drawn on it.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Diagram {
    /// The position.
    pub scene: Scene,
    /// From where to where things go; the same cell twice marks it.
    pub arrows: Vec<(Cell, Cell)>,
    /// Whether the arrows show what may not be done.
    pub refused: bool,
}

impl Diagram {
    /// A scene with no action.
    pub fn new(scene: Scene) -> Self {
        Self { scene, arrows: Vec::new(), refused: false }
    }
}
