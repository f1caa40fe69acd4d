//! FC-15 and FC-16: the armies, the height of the sky and the lengths of air moves.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strata_sdk::OptionError;

use crate::{Army, Side};

/// The most levels of air that there can be.
pub(crate) const MOST_LEVELS: u8 = 8;

/// The armies, the height of the sky and the lengths of air moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Options {
    /// White's pieces on the ground: the orthodox ones, or an army from rule FC-16.
    pub white_army: Army,
    /// The same for Black.
    pub black_army: Army,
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
        let (white_army, black_army) = Default::default();
        Self { white_army, black_army, levels: 3, cruise: 1, climb: 1, dive: 2, ground_only: None }
    }
}

impl Options {
    #[inline(always)]
    pub(crate) fn army(self, side: Side) -> Army {
        [self.white_army, self.black_army][side as usize]
    }

    #[inline(always)]
    pub(crate) fn is_orthodox(self) -> bool {
        self.white_army == Army::Fide && self.black_army == Army::Fide
    }

    /// Whether a pawn can become a piece that its own army lacks.
    #[inline(always)]
    pub(crate) fn can_borrow(self) -> bool {
        self.white_army != self.black_army
    }

    /// For callers that bypass the registry's checks: the arrays hold only so many levels and flights.
    pub(crate) fn check(self) -> Result<Self, OptionError> {
        if !(2..=MOST_LEVELS).contains(&self.levels) {
            return Err(OptionError::new(
                "levels",
                format!("the sky has 2 to {MOST_LEVELS} levels"),
            ));
        }
        for (name, length, most) in
            [("cruise", self.cruise, 3), ("climb", self.climb, 3), ("dive", self.dive, 4)]
        {
            if !(1..=most).contains(&length) {
                return Err(OptionError::new(
                    name,
                    format!("the longest {name} is 1 to {most} cells"),
                ));
            }
        }
        Ok(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flight_longer_than_the_schema_allows_is_refused() {
        let error = Options { dive: 5, ..Options::default() }.check().unwrap_err();
        assert!(error.to_string().contains("the longest dive is 1 to 4 cells"), "{error}");
    }
}
