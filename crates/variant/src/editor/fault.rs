//! What is wrong with a draft.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strata_geometry::Cell;

use crate::{PositionError, Scene};

/// One thing that keeps a draft from being played.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Fault {
    /// The cause.
    pub message: String,
    /// The cells to mark.
    pub cells: Vec<Cell>,
    /// Its line and column in the text, each from 1, if it has one place there.
    pub place: Option<(usize, usize)>,
}

impl Fault {
    /// A fault of the draft as a whole.
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), cells: Vec::new(), place: None }
    }

    /// Adds cells to mark.
    pub fn at(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.cells.extend(cells);
        self
    }

    /// Marks the cells of `scene` that the message names.
    pub fn at_named_cells(mut self, scene: &Scene) -> Self {
        let words = self.message.split_whitespace();
        let words = words.map(|word| word.trim_matches(|c: char| "`.,;:()".contains(c)));
        // A long message is mostly a quotation.
        let numbered = words.filter(|word| word.contains(|c: char| c.is_ascii_digit())).take(8);
        self.cells.extend(numbered.filter_map(|word| scene.cell_named(word)));
        self
    }
}

impl From<PositionError> for Fault {
    fn from(error: PositionError) -> Self {
        Self { place: error.place, ..Self::new(error.message) }
    }
}
