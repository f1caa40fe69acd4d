//! The parts of a draft that are set in a form.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strata_geometry::Cell;

use crate::names;

/// Something to set, such as who is to act or the size of a map.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Field {
    /// What an [`Edit::Set`](super::Edit::Set) calls it.
    pub id: String,
    /// What people call it.
    pub label: String,
    /// The values that it takes.
    pub kind: FieldKind,
    /// Its value, as text.
    pub value: String,
    /// The cell of the piece that it belongs to. It is then shown only while that cell is picked.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub at: Option<Cell>,
}

/// The values that a field takes.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum FieldKind {
    /// `true` or `false`.
    Switch,
    /// A whole number.
    Integer {
        /// The lowest.
        min: i64,
        /// The highest.
        max: i64,
    },
    /// One of a few names.
    Choice {
        /// The names.
        values: Vec<String>,
    },
    /// One line of any text. Also any kind that the reader does not know.
    #[serde(other)]
    Text,
}

impl Field {
    /// A line of text.
    pub fn text(id: impl Into<String>, label: impl Into<String>, value: impl Into<String>) -> Self {
        let (id, label, value) = (id.into(), label.into(), value.into());
        Self { id, label, kind: FieldKind::Text, value, at: None }
    }

    /// A box to tick.
    pub fn switch(id: impl Into<String>, label: impl Into<String>, is_on: bool) -> Self {
        Self { kind: FieldKind::Switch, ..Self::text(id, label, is_on.to_string()) }
    }

    /// A whole number.
    pub fn integer(
        id: impl Into<String>,
        label: impl Into<String>,
        value: i64,
        range: RangeInclusive<i64>,
    ) -> Self {
        let (min, max) = range.into_inner();
        Self { kind: FieldKind::Integer { min, max }, ..Self::text(id, label, value.to_string()) }
    }

    /// One of `values`.
    pub fn choice(
        id: impl Into<String>,
        label: impl Into<String>,
        value: impl Into<String>,
        values: impl IntoIterator<Item = impl Into<String>>,
    ) -> Self {
        let values = values.into_iter().map(Into::into).collect();
        Self { kind: FieldKind::Choice { values }, ..Self::text(id, label, value) }
    }

    /// Gives it to the piece on `cell`.
    pub fn at(self, cell: Cell) -> Self {
        Self { at: Some(cell), ..self }
    }

    /// Says why the field does not take `value`.
    pub fn check(&self, value: &str) -> Result<(), String> {
        let (fits, expected) = match &self.kind {
            FieldKind::Switch => (value.parse::<bool>().is_ok(), "`true` or `false`".to_owned()),
            FieldKind::Integer { min, max } => (
                value.parse().is_ok_and(|number: i64| (*min..=*max).contains(&number)),
                format!("a whole number from {min} to {max}"),
            ),
            FieldKind::Choice { values } => {
                (values.iter().any(|known| known == value), names::one_of(values))
            }
            FieldKind::Text => (!value.contains(char::is_control), "one line of text".to_owned()),
        };
        if fits { Ok(()) } else { Err(format!("{}: expected {expected}", self.label)) }
    }
}
