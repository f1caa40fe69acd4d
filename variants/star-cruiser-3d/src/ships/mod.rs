//! The classes of ship, missile and drone, and their weapons.

mod mounts;
mod reading;

use std::ops::Index;

use serde::Serialize;
use strata_sdk::geometry::hex::Aspect;
use strata_sdk::words::Words;

pub(crate) use mounts::{Arc, Mount, Mounts};

use crate::points::Points;

pub(crate) const STOCK: [(&str, &str); 1] = [("standard", include_str!("../../data/ships.toml"))];
/// A ship carries no more kinds of store than this.
pub(crate) const KINDS_OF_STORE: usize = 6;

/// All that a file of ships describes.
#[derive(Debug, Clone, Default)]
pub(crate) struct Ships {
    pub(crate) weapons: Vec<Weapon>,
    pub(crate) classes: Vec<Class>,
}

impl Ships {
    pub(crate) fn ids(&self) -> impl Iterator<Item = ClassId> + Clone + use<> {
        (0..self.classes.len()).map(|index| ClassId(index as u8))
    }

    /// The word for a store, and what players call it.
    pub(crate) fn store(&self, store: Store) -> (&str, &str) {
        match store {
            Store::Remote(class) => (&self[class].id, &self[class].name),
            Store::Weapon(weapon) => (&self[weapon].id, &self[weapon].name),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub(crate) struct ClassId(u8);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
pub(crate) struct WeaponId(u8);

impl Index<ClassId> for Ships {
    type Output = Class;

    fn index(&self, ClassId(index): ClassId) -> &Class {
        &self.classes[usize::from(index)]
    }
}

impl Index<WeaponId> for Ships {
    type Output = Weapon;

    fn index(&self, WeaponId(index): WeaponId) -> &Weapon {
        &self.weapons[usize::from(index)]
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Weapon {
    pub(crate) id: String,
    pub(crate) name: String,
    pub(crate) attack: Attack,
}

/// What a weapon or a warhead does.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Attack {
    pub(crate) range: u8,
    pub(crate) shots: u8,
    /// Of each shot that gets through.
    pub(crate) damage: u8,
}

/// A kind of ship, missile or drone. What only ships have is 0 or empty in the others.
#[derive(Debug, Clone, Default)]
pub(crate) struct Class {
    pub(crate) id: String,
    pub(crate) name: String,
    pub(crate) role: Role,
    pub(crate) picture: Picture,
    /// What it may spend in a phase.
    pub(crate) allowance: Points,
    pub(crate) passive: Option<i8>,
    pub(crate) active: Option<i8>,
    pub(crate) radiated: i8,
    pub(crate) reflected: ByAspect,
    pub(crate) profile: ByAspect,
    pub(crate) targeting: i8,
    pub(crate) crew: i8,
    pub(crate) is_alien: bool,
    pub(crate) armour: u8,
    pub(crate) screen: u8,
    pub(crate) hull: u8,
    pub(crate) power: u8,
    /// Damage-control parties.
    pub(crate) parties: u8,
    pub(crate) mounts: Vec<(Mount, WeaponId)>,
    pub(crate) stores: Vec<(Store, u8)>,
    pub(crate) channels: u8,
    pub(crate) points: u8,
}

impl Class {
    pub(crate) fn is_ship(&self) -> bool {
        self.role == Role::Ship
    }

    pub(crate) fn is_missile(&self) -> bool {
        matches!(self.role, Role::Missile { .. })
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Role {
    #[default]
    Ship,
    Missile {
        /// The phases of its own that it lasts.
        moves: u8,
        warhead: Attack,
    },
    Drone,
}

/// Something that a ship has a few of.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Store {
    Remote(ClassId),
    /// A weapon that is used up, such as a submunition.
    Weapon(WeaponId),
}

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct ByAspect {
    pub(crate) radial: i8,
    pub(crate) lateral: i8,
}

impl ByAspect {
    pub(crate) fn seen(self, aspect: Aspect) -> i32 {
        (if aspect == Aspect::Radial { self.radial } else { self.lateral }).into()
    }
}

/// The outline that the table draws for a ship.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Words)]
pub(crate) enum Picture {
    #[default]
    Cruiser,
    Battleship,
    Frigate,
    Fighter,
    Freighter,
    Trident,
    Claw,
    Crescent,
}
