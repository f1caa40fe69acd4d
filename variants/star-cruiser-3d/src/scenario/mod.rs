//! Who fights, where and for what.

mod reading;

use strata_sdk::geometry::hex::{Facing, Point};

use crate::ships::ClassId;
use crate::side::BySide;

pub(crate) const STOCK: [(&str, &str); 4] = [
    ("intercept", include_str!("../../data/scenarios/intercept.toml")),
    ("convoy", include_str!("../../data/scenarios/convoy.toml")),
    ("beacons", include_str!("../../data/scenarios/beacons.toml")),
    ("fleet-action", include_str!("../../data/scenarios/fleet-action.toml")),
];

#[derive(Debug, Clone)]
pub(crate) struct Scenario {
    pub(crate) title: String,
    pub(crate) briefing: String,
    pub(crate) turns: u32,
    /// The score that ends the game at once.
    pub(crate) winning_score: Option<u32>,
    /// Whether a lost ship adds its points to the enemy's score.
    pub(crate) losses_score: bool,
    pub(crate) fleets: BySide<Fleet>,
    pub(crate) zones: Vec<Zone>,
}

impl Scenario {
    pub(crate) fn has_scores(&self) -> bool {
        self.losses_score || !self.zones.is_empty()
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Fleet {
    pub(crate) ships: Vec<ClassId>,
    /// One for each ship. Which takes which is drawn in secret.
    pub(crate) places: Vec<Point>,
    pub(crate) facing: Facing,
    pub(crate) destination: Option<Destination>,
}

/// All that is within some range of a point.
#[derive(Debug, Clone)]
pub(crate) struct Region {
    pub(crate) name: String,
    pub(crate) at: Point,
    pub(crate) range: u8,
}

impl Region {
    pub(crate) fn holds(&self, point: Point) -> bool {
        self.at.is_within(self.range.into(), point)
    }
}

/// Where a side must bring ships to win.
#[derive(Debug, Clone)]
pub(crate) struct Destination {
    pub(crate) region: Region,
    /// The only class that counts, if not any.
    pub(crate) class: Option<ClassId>,
    pub(crate) ships: usize,
    /// Whether the side also wins by being the last afloat, as one without a destination does.
    pub(crate) or_last_afloat: bool,
}

impl Destination {
    /// Whether it counts a ship of this class.
    pub(crate) fn awaits(&self, ship: ClassId) -> bool {
        self.class.is_none_or(|class| class == ship)
    }
}

/// A place that scores for the side which alone has ships there.
#[derive(Debug, Clone)]
pub(crate) struct Zone {
    pub(crate) region: Region,
    pub(crate) points: u32,
    /// The classes that count for nothing there.
    pub(crate) except: Vec<ClassId>,
}
