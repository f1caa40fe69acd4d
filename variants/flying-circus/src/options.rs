//! FC-15: the height of the sky and the lengths of air moves.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strata_sdk::OptionError;

use crate::Side;

/// The most levels of air that there can be.
pub(crate) const MOST_LEVELS: u8 = 8;

/// The height of the sky and the lengths of air moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Options {
    /// Levels of air.
    #[schemars(range(min = 2, max = MOST_LEVELS))]
    pub levels: u8,
    /// The longest move of either aircraft on its own level.
    #[schemars(range(min = 1, max = 3))]
    pub cruise: u8,
    /// The longest move of either aircraft straight up.
    #[schemars(range(min = 1, max = 3))]
    pub climb: u8,
    /// The longest downward move of an interceptor.
    #[schemars(range(min = 1, max = 4))]
    pub dive: u8,
    /// An experiment: playing this side, the computer moves an aircraft only when nothing else is legal.
    pub ground_only: Option<Side>,
}

impl Default for Options {
    fn default() -> Self {
        Self { levels: 3, cruise: 1, climb: 1, dive: 2, ground_only: None }
    }
}

impl Options {
    /// For callers that bypass the registry's checks: the sky's arrays hold only so many levels.
    pub(crate) fn check(self) -> Result<Self, OptionError> {
        if (2..=MOST_LEVELS).contains(&self.levels) {
            Ok(self)
        } else {
            Err(OptionError::new("levels", format!("the sky has 2 to {MOST_LEVELS} levels")))
        }
    }
}
