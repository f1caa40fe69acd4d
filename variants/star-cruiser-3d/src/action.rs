//! What a side does.

use serde::Serialize;
use strata_sdk::geometry::hex::{Facing, Point};

use crate::craft::Way;
use crate::name::Name;
use crate::ships::{ClassId, Mount, WeaponId};

/// One thing that a side does in its phase.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Action(pub(crate) Deed);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Deed {
    Order(Name, Order),
    /// Closes movement, and lets the other side's point defence fire.
    Engage,
    /// Plays the rest of the phase.
    End,
}

/// What one craft is told to do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Order {
    Sensors {
        active: bool,
    },
    Move {
        to: Point,
        facing: Option<Facing>,
    },
    /// Pays what it can towards one level.
    Climb(Way),
    /// Gives a part-paid climb up.
    Level,
    Launch {
        class: ClassId,
        errand: Option<Errand>,
    },
    Home(Name),
    /// Without a gun: with every free mount that bears, or with a missile's warhead.
    Fire {
        gun: Option<Gun>,
        at: Name,
    },
    Hold,
}

impl Order {
    pub(crate) fn to(self, craft: Name) -> Action {
        Action(Deed::Order(craft, self))
    }
}

/// What a missile or a drone does as soon as it is launched.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Errand {
    Home(Name),
    Fly(Point),
}

impl From<Errand> for Order {
    fn from(errand: Errand) -> Self {
        match errand {
            Errand::Home(quarry) => Self::Home(quarry),
            Errand::Fly(to) => Self::Move { to, facing: None },
        }
    }
}

/// Something to attack with.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
pub(crate) enum Gun {
    Mount(Mount),
    /// One from the stores, such as a submunition.
    Stored(WeaponId),
    Warhead,
}

/// A gun, assigned to a target.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub(crate) struct Aim {
    pub(crate) by: Name,
    pub(crate) gun: Gun,
    pub(crate) at: Name,
}
