//! The game under one set of options.

use std::sync::Arc;

use crate::map::Map;
use crate::options::Options;
use crate::rules::deployment::{Camp, Terms};
use crate::side::Side;
use crate::state::Screened;

/// Feudal 3D, on one map.
#[derive(Debug, Clone)]
pub struct Feudal {
    pub(crate) map: Arc<Map>,
    pub(crate) options: Options,
}

impl Feudal {
    pub(crate) fn terms<'a>(&self, map: &'a Map, side: Side) -> Terms<'a> {
        let roster = self.options.roster(side);
        Terms { map, side, men_per_army: self.options.men_per_army.into(), roster }
    }

    /// The camp of a seat that is deploying, with the terms that it deploys under.
    pub(crate) fn camp<'a>(&self, screened: &'a Screened) -> Option<(Terms<'a>, &'a Camp)> {
        screened.camp.as_ref().map(|camp| (self.terms(&screened.map, camp.side), camp))
    }
}
