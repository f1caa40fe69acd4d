//! A game's own names for its cells.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// How the name of a cell is put together. The names on the board's edges follow it too.
///
/// ```
/// use strata_geometry::{Cell, Grid};
/// use strata_variant::scene::{Naming, Scene};
///
/// let mut scene = Scene::new(Grid::new(5, 5, 1..=5));
/// scene.naming = Some(Naming::new("{level}{column}{row}").levels("ABCDE".chars()));
/// assert_eq!(scene.name(Cell::new(1, 0, 2)), "Bb1");
/// assert_eq!(scene.find("Bb1"), Some(Cell::new(1, 0, 2)));
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Naming {
    /// One word, with `{column}`, `{row}` and `{level}` where those go.
    pub pattern: String,
    /// From the first column. Those left out are `a`, `b` and so on.
    #[serde(default)]
    pub columns: Vec<String>,
    /// From the first row. Those left out are numbered from 1.
    #[serde(default)]
    pub rows: Vec<String>,
    /// From the lowest level. Those left out have their numbers.
    #[serde(default)]
    pub levels: Vec<String>,
}

impl Naming {
    /// Names in this pattern, with the usual letters and numbers.
    pub fn new(pattern: impl Into<String>) -> Self {
        Self { pattern: pattern.into(), columns: Vec::new(), rows: Vec::new(), levels: Vec::new() }
    }

    /// Sets the names of the columns.
    pub fn columns(self, names: impl IntoIterator<Item = impl ToString>) -> Self {
        Self { columns: texts(names), ..self }
    }

    /// Sets the names of the rows.
    pub fn rows(self, names: impl IntoIterator<Item = impl ToString>) -> Self {
        Self { rows: texts(names), ..self }
    }

    /// Sets what stands for each level.
    pub fn levels(self, names: impl IntoIterator<Item = impl ToString>) -> Self {
        Self { levels: texts(names), ..self }
    }
}

fn texts(names: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    names.into_iter().map(|name| name.to_string()).collect()
}
