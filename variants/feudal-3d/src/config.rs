//! The game under one set of options.

use std::sync::Arc;

use crate::armies::Armies;
use crate::map::Map;
use crate::options::Options;
use crate::rules::deployment::{Camp, Terms};
use crate::side::Side;
use crate::state::Screened;
use crate::teams::Teams;

/// Feudal 3D, on one map.
#[derive(Debug, Clone)]
pub struct Feudal {
    pub(crate) map: Arc<Map>,
    pub(crate) options: Options,
}

impl Feudal {
    /// As they are at the start.
    pub(crate) fn teams(&self) -> Teams {
        Teams::new(self.options.seats_per_side)
    }

    /// For all of a side's armies at once.
    pub(crate) fn terms<'a>(&self, map: &'a Map, side: Side) -> Terms<'a> {
        let (men_per_army, roster) = (self.options.men_per_army.into(), self.options.roster(side));
        Terms { map, side, men_per_army, roster, teams: self.teams(), armies: Armies::ALL }
    }

    /// The camp of a seat that is deploying, with the terms that it deploys under.
    pub(crate) fn camp<'a>(&self, screened: &'a Screened) -> Option<(Terms<'a>, &'a Camp)> {
        let Screened { map, camp, teams, open, .. } = screened;
        let terms = |side| Terms { teams: *teams, armies: *open, ..self.terms(map, side) };
        camp.as_ref().map(|camp| (terms(camp.side), camp))
    }
}
