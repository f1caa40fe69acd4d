//! Figures that go with the board.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A titled list of labelled values.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Panel {
    /// The heading.
    pub title: String,
    /// A label and a value for each line.
    pub rows: Vec<(String, String)>,
    /// What runs down, shown as bars above the lines.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub gauges: Vec<Gauge>,
}

impl Panel {
    /// A panel with no lines yet.
    pub fn new(title: impl Into<String>) -> Self {
        Self { title: title.into(), rows: Vec::new(), gauges: Vec::new() }
    }

    /// Adds a line.
    pub fn row(mut self, label: impl Into<String>, value: impl std::fmt::Display) -> Self {
        self.rows.push((label.into(), value.to_string()));
        self
    }

    /// Adds a bar, unless it would be of nothing even when full.
    pub fn gauge(mut self, label: &str, left: impl Into<u32>, full: impl Into<u32>) -> Self {
        let gauge = Gauge { label: label.to_owned(), left: left.into(), full: full.into() };
        self.gauges.extend((gauge.full > 0).then_some(gauge));
        self
    }
}

/// How much is left of something.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Gauge {
    /// Of what.
    pub label: String,
    /// How much there is.
    pub left: u32,
    /// How much there can be.
    pub full: u32,
}

/// What to tell a player who measures from one piece to another.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Measure {
    /// The [`tag`](super::Token::tag) of the piece that is measured from.
    pub from: String,
    /// The tag of the piece that is measured to.
    pub to: String,
    /// The figures.
    pub panel: Panel,
}

impl Measure {
    /// The figures between the pieces with these tags.
    pub fn new(from: impl Into<String>, to: impl Into<String>, panel: Panel) -> Self {
        Self { from: from.into(), to: to.into(), panel }
    }
}
