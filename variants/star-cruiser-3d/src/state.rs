//! One game in progress, with its secrets.

use std::ops::{Index, IndexMut};

use serde::Serialize;
use strata_sdk::geometry::hex::Point;
use strata_sdk::words::Words;

use crate::action::Aim;
use crate::craft::Craft;
use crate::name::{Name, Names};
use crate::ships::ClassId;
use crate::side::{BySide, Side};
use crate::tally::Tally;

/// One game in progress, with its secrets.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct State {
    pub(crate) standing: Standing,
    pub(crate) stage: Stage,
    /// In the order of their names.
    pub(crate) crafts: Vec<Craft>,
    /// The fire orders of the side in phase.
    pub(crate) aims: Vec<Aim>,
    /// The crafts that their enemy has had a lock on, and so knows the class of.
    pub(crate) identified: Names,
    pub(crate) tallies: BySide<Tally>,
}

impl State {
    /// The start of the game, with nothing in space.
    pub(crate) fn empty() -> Self {
        Self {
            standing: Standing {
                turn: 1,
                phase: Side::Intruder,
                scores: BySide::default(),
                gone: Vec::new(),
            },
            stage: Stage::Upkeep,
            crafts: Vec::new(),
            aims: Vec::new(),
            identified: Names::default(),
            tallies: BySide::default(),
        }
    }

    pub(crate) fn craft(&self, name: Name) -> Option<&Craft> {
        self.crafts.iter().find(|craft| craft.name() == name)
    }

    pub(crate) fn of(&self, side: Side) -> impl Iterator<Item = &Craft> + Clone {
        self.crafts.iter().filter(move |craft| craft.name().side == side)
    }

    pub(crate) fn add(&mut self, craft: Craft) {
        let place = self.crafts.partition_point(|other| other.name() < craft.name());
        self.crafts.insert(place, craft);
    }

    /// Takes a craft out of play, with all that it launched (SC-21).
    pub(crate) fn remove(&mut self, name: Name) {
        let mut removed = Names::default();
        for craft in
            self.crafts.extract_if(.., |craft| [craft.name(), craft.body.master()].contains(&name))
        {
            removed.set(craft.name(), true);
            self.identified.set(craft.name(), false);
        }
        for craft in &mut self.crafts {
            craft.quarry = craft.quarry.filter(|&quarry| !removed.contains(quarry));
        }
    }
}

impl Index<Name> for State {
    type Output = Craft;

    fn index(&self, name: Name) -> &Craft {
        self.craft(name).expect("legal actions name only what is in play")
    }
}

impl IndexMut<Name> for State {
    fn index_mut(&mut self, name: Name) -> &mut Craft {
        let found = self.crafts.iter_mut().find(|craft| craft.name() == name);
        found.expect("legal actions name only what is in play")
    }
}

/// How the game stands. Everyone knows this.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub(crate) struct Standing {
    /// One more than the scenario has, once its time is up.
    pub(crate) turn: u32,
    pub(crate) phase: Side,
    pub(crate) scores: BySide<u32>,
    /// The ships that have left play, in that order.
    pub(crate) gone: Vec<Gone>,
}

impl Standing {
    pub(crate) fn arrivals(&self, side: Side) -> usize {
        self.gone.iter().filter(|gone| gone.name.side == side && gone.has_arrived).count()
    }
}

/// A ship that was lost, or that reached its destination.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub(crate) struct Gone {
    pub(crate) name: Name,
    pub(crate) class: ClassId,
    pub(crate) at: Point,
    pub(crate) has_arrived: bool,
}

/// How far the side in phase has got (SC-9).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Words)]
pub(crate) enum Stage {
    /// Repairs are made and nothing has moved, so sensors may be set.
    Upkeep,
    Movement,
    /// Point defence has fired.
    Fire,
}
