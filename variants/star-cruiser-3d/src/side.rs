//! The two sides.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strata_sdk::{TwoSides, names};

/// One of the two sides.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    /// The aliens, who take the first phase of each turn.
    Intruder,
    /// The defenders of the system.
    Native,
}

impl TwoSides for Side {
    const BOTH: [Self; 2] = [Self::Intruder, Self::Native];
}

impl Side {
    pub(crate) fn word(self) -> &'static str {
        ["intruder", "native"][self as usize]
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&names::capitalized(self.word()))
    }
}

pub(crate) type BySide<T> = strata_sdk::BySide<Side, T>;
