//! The one option, and the games that come with it.

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Serialize};

/// Each stock game's name and file.
pub(crate) const STOCK: &[(&str, &str)] = &[
    ("chess", include_str!("../data/chess.toml")),
    ("raumschach", include_str!("../data/raumschach.toml")),
    ("capablanca", include_str!("../data/capablanca.toml")),
    ("los-alamos", include_str!("../data/los-alamos.toml")),
    ("shako", include_str!("../data/shako.toml")),
    ("grasshopper", include_str!("../data/grasshopper.toml")),
    ("berolina", include_str!("../data/berolina.toml")),
    ("king-of-the-hill", include_str!("../data/king-of-the-hill.toml")),
];

/// Which game it is.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Options {
    /// The board, the pieces and the ways to win.
    #[schemars(schema_with = "stock")]
    pub rules: String,
}

impl Options {
    /// The game that `rules` is the stock name of, or the text of the file.
    pub fn new(rules: impl Into<String>) -> Self {
        Self { rules: rules.into() }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::new("chess")
    }
}

fn stock(_: &mut SchemaGenerator) -> Schema {
    strata_sdk::file_option(STOCK)
}
