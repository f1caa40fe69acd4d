//! The game under one set of options.

use crate::Side;
use crate::points::Points;
use crate::scenario::Scenario;
use crate::ships::Ships;

/// 3D Star Cruiser, with one scenario and one file of ships.
#[derive(Debug, Clone)]
pub struct StarCruiser {
    pub(crate) ships: Ships,
    pub(crate) scenario: Scenario,
    /// SC-3: what a level costs.
    pub(crate) climb: Points,
    /// SC-10: what a turn through one hexside costs.
    pub(crate) turn: Points,
    pub(crate) keep_level: Option<Side>,
}

impl StarCruiser {
    pub(crate) fn has_manoeuvre_rules(&self) -> bool {
        self.turn.mv > 0
    }
}
