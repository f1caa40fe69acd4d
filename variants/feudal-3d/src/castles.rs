//! FE-4: what a castle is, and where one may stand.

use serde::Serialize;

use crate::board::{Spot, Way};
use crate::map::Map;
use crate::men::Army;
use crate::reason::{Ruled, reason};
use crate::side::Side;
use crate::site::Site;
use crate::terrain::Ground;

impl Site {
    /// The way from the keep to the green.
    pub(crate) fn gate(self) -> Way {
        self.keep.line_to(self.green).map_or(Way::NORTH, |(way, _)| way)
    }

    pub(crate) fn covers(self, spot: Spot) -> bool {
        spot == self.keep || spot == self.green
    }

    /// Whether the land can take a castle here, beside the `others`.
    pub(crate) fn check(self, map: &Map, mut others: impl Iterator<Item = Self>) -> Ruled {
        if self.keep.line_to(self.green).is_none_or(|(way, steps)| way.is_diagonal() || steps > 1) {
            return Err(reason!("FE-4", "a keep and its green lie side by side"));
        }
        let [keep, green] = [self.keep, self.green].map(|spot| map.terrain.plot(spot));
        for (spot, plot) in [(self.keep, keep), (self.green, green)] {
            match plot.ground {
                Ground::Plain => {
                    return Err(reason!("FE-4", "no castle stands in the battle plain"));
                }
                Ground::Open | Ground::Rough | Ground::Forest | Ground::Canyon => {}
                _ => {
                    return Err(reason!(
                        "FE-4",
                        "a castle stands on dry land, and not on a mountain"
                    ));
                }
            }
            if plot.paths != 0 {
                return Err(reason!("FE-4", "no castle stands on a path"));
            }
            if map.bridges.iter().any(|bridge| bridge.has_bank(spot)) {
                return Err(reason!("FE-4", "no castle stands on the bank of a bridge"));
            }
        }
        if keep.height != green.height {
            return Err(reason!("FE-4", "a keep and its green lie at the same height"));
        }
        if others.any(|other| other.covers(self.keep) || other.covers(self.green)) {
            return Err(reason!("FE-4", "two castles never share a cell"));
        }
        Ok(())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub(crate) struct Castle {
    pub(crate) site: Site,
    /// `None` once it has fallen (FE-20).
    pub(crate) owner: Option<(Side, Army)>,
}

impl Castle {
    pub(crate) fn side(self) -> Option<Side> {
        self.owner.map(|(side, _)| side)
    }
}
