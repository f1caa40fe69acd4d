//! A ship, a missile or a drone in play.

use serde::Serialize;
use strata_sdk::geometry::hex::{Facing, Point};
use strata_sdk::words::Words;

use crate::name::Name;
use crate::points::Points;
use crate::ships::{ClassId, KINDS_OF_STORE, Mounts, Ships};

/// A ship, a missile or a drone, as its own side knows it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub(crate) struct Craft {
    pub(crate) body: Body,
    /// How many it has left of each of its class's stores.
    pub(crate) stores: [u8; KINDS_OF_STORE],
    /// SC-20: whether it has been shot at.
    pub(crate) is_roused: bool,
    /// SC-21: the contact that a missile homes on.
    pub(crate) quarry: Option<Name>,
    pub(crate) used: Used,
}

impl Craft {
    /// A whole one, with its screen up and its stores full.
    pub(crate) fn new(ships: &Ships, name: Name, class: ClassId, at: Point) -> Self {
        let sheet = &ships[class];
        let body = Body {
            name,
            class,
            at,
            launch: None,
            launches: 0,
            facing: sheet.is_ship().then_some(Facing::EAST),
            climb: None,
            is_active: false,
            is_still: false,
            screen: sheet.screen,
            drill: 0,
            damage: Damage::default(),
        };
        let stores = std::array::from_fn(|kind| sheet.stores.get(kind).map_or(0, |store| store.1));
        Self { body, stores, is_roused: false, quarry: None, used: Used::default() }
    }

    pub(crate) fn name(&self) -> Name {
        self.body.name
    }
}

/// All of a craft that a lock on it shows (SC-11).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub(crate) struct Body {
    pub(crate) name: Name,
    pub(crate) class: ClassId,
    pub(crate) at: Point,
    /// `None` for a ship.
    pub(crate) launch: Option<Launch>,
    /// How many missiles and drones it has been seen to launch.
    pub(crate) launches: u8,
    /// `None` for a missile or a drone.
    pub(crate) facing: Option<Facing>,
    pub(crate) climb: Option<Climb>,
    pub(crate) is_active: bool,
    /// Whether it is a ship that spent no MP in its last phase, and has spent none since.
    pub(crate) is_still: bool,
    /// The screen's rating now.
    pub(crate) screen: u8,
    /// SC-20: what an alien crew has gained.
    pub(crate) drill: u8,
    pub(crate) damage: Damage,
}

impl Body {
    pub(crate) fn is_ship(&self) -> bool {
        self.launch.is_none()
    }

    /// The ship whose computer it depends on: the one that launched it, or itself.
    pub(crate) fn master(&self) -> Name {
        self.launch.map_or(self.name, |launch| launch.by)
    }
}

/// Where a missile or a drone came from. Everyone saw that.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub(crate) struct Launch {
    pub(crate) by: Name,
    /// How many of its side's phases have ended since.
    pub(crate) age: u8,
}

/// A change of level that is paid for in part (SC-4).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub(crate) struct Climb {
    pub(crate) way: Way,
    pub(crate) paid: Points,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Words)]
pub(crate) enum Way {
    #[words("climb")]
    Up,
    #[words("dive")]
    Down,
}

impl Way {
    /// The way from one level to another, if they differ.
    pub(crate) fn between(from: i16, to: i16) -> Option<Self> {
        (from != to).then_some(if to > from { Self::Up } else { Self::Down })
    }

    pub(crate) fn sign(self) -> i16 {
        if self == Self::Up { 1 } else { -1 }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Damage {
    /// The points that are lost.
    pub(crate) hull: u8,
    pub(crate) power: u8,
    /// What is out.
    pub(crate) computer: bool,
    pub(crate) drive: bool,
    pub(crate) sensors: bool,
    pub(crate) mounts: Mounts,
}

/// What a craft has done in this phase.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Used {
    pub(crate) points: Points,
    /// Whether its sensors have been set.
    pub(crate) switch: bool,
    /// The mounts that fired in point defence.
    pub(crate) mounts: Mounts,
    /// Whether it is told to fire nothing but what it has orders for.
    pub(crate) hold: bool,
}
