//! What one side knows (SC-11).

use serde::Serialize;
use strata_sdk::geometry::hex::Point;

use crate::StarCruiser;
use crate::action::Aim;
use crate::craft::{Body, Craft, Launch};
use crate::name::Name;
use crate::ships::ClassId;
use crate::side::{BySide, Side};
use crate::state::{Stage, Standing, State};

/// What one side knows, or a spectator.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Plot {
    /// `None` for a spectator.
    pub(crate) side: Option<Side>,
    pub(crate) standing: Standing,
    /// `None` unless it is this side's phase.
    pub(crate) stage: Option<Stage>,
    pub(crate) own: Vec<Craft>,
    pub(crate) aims: Vec<Aim>,
    pub(crate) contacts: Vec<Contact>,
    /// The classes of each side's ships in play, sorted so as not to tell which is which.
    pub(crate) fleets: BySide<Vec<ClassId>>,
}

/// Something in space, as another side knows it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub(crate) struct Contact {
    pub(crate) name: Name,
    pub(crate) at: Point,
    pub(crate) launch: Option<Launch>,
    pub(crate) launches: u8,
    /// Known from any lock, now or earlier.
    pub(crate) class: Option<ClassId>,
    /// What a lock shows, while there is one.
    pub(crate) lock: Option<Body>,
}

impl From<Body> for Contact {
    fn from(body: Body) -> Self {
        let Body { name, at, launch, launches, class, .. } = body;
        Self { name, at, launch, launches, class: Some(class), lock: Some(body) }
    }
}

impl Plot {
    pub(crate) fn craft(&self, name: Name) -> Option<&Craft> {
        self.own.iter().find(|craft| craft.name() == name)
    }

    pub(crate) fn contact(&self, name: Name) -> Option<&Contact> {
        self.contacts.iter().find(|contact| contact.name == name)
    }

    pub(crate) fn locked(&self) -> impl Iterator<Item = &Body> + Clone {
        self.contacts.iter().filter_map(|contact| contact.lock.as_ref())
    }

    /// All that is in space, the side's own first.
    pub(crate) fn everything(&self) -> impl Iterator<Item = Contact> + Clone {
        self.own.iter().map(|craft| craft.body.into()).chain(self.contacts.iter().copied())
    }

    /// SC-18: whether the computer that one of the side's crafts depends on works.
    pub(crate) fn is_commanded(&self, body: &Body) -> bool {
        self.craft(body.master()).is_some_and(|ship| !ship.body.damage.computer)
    }
}

impl StarCruiser {
    /// What `side` knows, or without one a spectator.
    pub(crate) fn plot(&self, state: &State, side: Option<Side>) -> Plot {
        let contact = |Craft { body, .. }: &Craft| Contact {
            name: body.name,
            at: body.at,
            launch: body.launch,
            launches: body.launches,
            class: (side.is_some() && state.identified.contains(body.name)).then_some(body.class),
            lock: (side.is_some() && self.is_locked(state, body)).then_some(*body),
        };
        let is_own = |craft: &&Craft| Some(craft.name().side) == side;
        let is_in_phase = side == Some(state.standing.phase);
        Plot {
            side,
            standing: state.standing.clone(),
            stage: is_in_phase.then_some(state.stage),
            own: state.crafts.iter().filter(is_own).copied().collect(),
            aims: if is_in_phase { state.aims.clone() } else { Vec::new() },
            contacts: state.crafts.iter().filter(|craft| !is_own(craft)).map(contact).collect(),
            fleets: state.fleets(),
        }
    }
}
