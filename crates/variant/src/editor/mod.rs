//! Making positions and files by pointing at the board.
//!
//! A draft is a text: a position, or the file of a [`file_option`](crate::file_option). It may break the
//! rules while it is being made. An [`Editor`] says how a draft looks, and what an [`Edit`] makes of it.

mod brush;
mod fault;
mod field;
mod overview;

pub use brush::{Brush, Stroke};
pub use fault::Fault;
pub use field::{Field, FieldKind};
pub use overview::overview;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strata_geometry::Cell;

use crate::{PositionError, Scene};

/// Shows and changes drafts of one kind. Like the rules, it is pure.
pub trait Editor {
    /// How `draft` looks, or why it cannot be drawn at all.
    fn show(&self, draft: &str) -> Result<Canvas, PositionError>;

    /// The draft after `edit`, with the rest of its text as it was. Its cells are on the draft's board, its
    /// brush, field or command is one that [`Editor::show`] offered, and a field's value is of its kind.
    fn edit(&self, draft: &str, edit: &Edit) -> Result<String, PositionError>;

    /// The position to begin with, if not the game's opening.
    fn first_draft(&self) -> Option<String> {
        None
    }
}

/// A draft as it is shown, with all that can be done to it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Canvas {
    /// The board, with nothing hidden.
    pub scene: Scene,
    /// What can be put on it.
    pub brushes: Vec<Brush>,
    /// What else can be set.
    pub fields: Vec<Field>,
    /// What can be done to the whole draft.
    pub commands: Vec<Command>,
    /// What is wrong with it. If there is nothing here, Strata adds whatever the game refuses the draft for.
    pub faults: Vec<Fault>,
    /// What is probably a mistake, though the game takes it.
    pub warnings: Vec<Fault>,
}

impl Canvas {
    /// A scene, with nothing to do to it yet.
    pub fn new(scene: Scene) -> Self {
        let (brushes, fields, commands, faults, warnings) = Default::default();
        Self { scene, brushes, fields, commands, faults, warnings }
    }
}

/// A button that changes the whole draft.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Command {
    /// What an [`Edit::Run`] calls it.
    pub id: String,
    /// The words on the button.
    pub label: String,
}

impl Command {
    /// A button.
    pub fn new(id: impl Into<String>, label: impl Into<String>) -> Self {
        Self { id: id.into(), label: label.into() }
    }
}

/// One change to a draft.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Edit {
    /// A stroke of a brush.
    Paint {
        /// The brush's id.
        brush: String,
        /// In the order in which they were passed.
        cells: Vec<Cell>,
    },
    /// What stands on one cell goes to another.
    Move {
        /// Where it is.
        from: Cell,
        /// Where it goes.
        to: Cell,
    },
    /// A field gets a value.
    Set {
        /// The field's id.
        field: String,
        /// As [`Field::value`].
        value: String,
    },
    /// A command is carried out.
    Run {
        /// The command's id.
        command: String,
        /// For any chance in it.
        #[serde(default)]
        seed: u32,
    },
}
