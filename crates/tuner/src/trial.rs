//! How new weights did against the old.

use serde::Serialize;
use strata_registry::Search;

use crate::Estimate;

/// A match of the new weights against what the run began with.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Trial {
    /// The search that used them; `None` for a game's own player.
    pub search: Option<Search>,
    /// How many games it had.
    pub games: usize,
    /// Their share of the points.
    pub score: Estimate,
}

impl Trial {
    /// `None` without `scores`. The interval is Wilson's, which draws make a little too wide.
    pub(crate) fn of(search: Option<Search>, scores: &[f32]) -> Option<Self> {
        const Z: f64 = 1.96;
        let count = scores.len() as f64;
        let value = scores.iter().map(|&score| f64::from(score)).sum::<f64>() / count;
        let pull = Z * Z / count;
        let middle = (value + pull / 2.0) / (1.0 + pull);
        let reach = (pull * value * (1.0 - value) + pull * pull / 4.0).sqrt() / (1.0 + pull);
        let score = Estimate { value, low: middle - reach, high: middle + reach };
        (!scores.is_empty()).then_some(Self { search, games: scores.len(), score })
    }
}
