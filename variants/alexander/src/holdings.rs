//! A side's cities and structures, as their owner knows them.

use serde::Serialize;
use strata_sdk::words::Words;

use crate::grid::{Spot, Way};
use crate::kinds::{Kind, Project};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub(crate) struct City {
    /// Without one, it asks.
    pub(crate) production: Option<Production>,
    /// The days that it has worked on its product.
    pub(crate) done: u8,
    /// Where its new pieces are ordered to.
    pub(crate) rally: Option<Spot>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Words)]
pub(crate) enum Production {
    Nothing,
    #[words("{0}")]
    Of(Kind),
}

impl City {
    pub(crate) fn product(self) -> Option<Kind> {
        if let Some(Production::Of(kind)) = self.production { Some(kind) } else { None }
    }
}

/// A structure that has an owner.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub(crate) enum Post {
    Dump { fuel: u8 },
    Battery(Battery),
    Radar,
    Flak,
}

/// AL-35.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub(crate) struct Battery {
    pub(crate) facing: Way,
    pub(crate) range: u8,
    pub(crate) holds: bool,
    pub(crate) has_fired: bool,
}

impl Post {
    pub(crate) fn project(self) -> Project {
        match self {
            Self::Dump { .. } => Project::Dump,
            Self::Battery(_) => Project::Battery,
            Self::Radar => Project::Radar,
            Self::Flak => Project::Flak,
        }
    }
}

impl Battery {
    pub(crate) fn new(facing: Way, range: u8) -> Self {
        Self { facing, range, holds: false, has_fired: false }
    }

    pub(crate) fn reaches(self, from: Spot, to: Spot) -> bool {
        from.distance(to) <= self.range && self.facing.covers(from, to)
    }
}
