//! Who sits in a seat.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strata_variant::{Level, names};

/// Who sits in a seat. Its text is `human` or the name of a [`Level`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Occupant {
    /// A person, or a program outside Strata.
    Human,
    /// Strata's own player.
    Computer(Level),
}

impl Occupant {
    /// A human, then each level from the weakest.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Human].into_iter().chain(Level::ALL.map(Self::Computer))
    }

    /// The name that people type.
    pub fn name(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Computer(level) => level.name(),
        }
    }
}

impl fmt::Display for Occupant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Occupant {
    type Err = ParseOccupantError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let known = || Self::all().map(Self::name);
        names::find(text, known()).and_then(|index| Self::all().nth(index)).ok_or_else(|| {
            ParseOccupantError(format!(
                "`{text}` is not a player; {}",
                names::suggest(text, known())
            ))
        })
    }
}

impl From<Occupant> for String {
    fn from(occupant: Occupant) -> Self {
        occupant.name().to_owned()
    }
}

impl TryFrom<String> for Occupant {
    type Error = ParseOccupantError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

/// A text that names no [`Occupant`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseOccupantError(String);
