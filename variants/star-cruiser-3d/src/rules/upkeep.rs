//! What happens by itself as a side's phase opens: crews learn, parties repair and screens recover.

use std::fmt;

use strata_sdk::Dice;

use super::d10;
use crate::craft::Body;
use crate::name::Name;
use crate::ships::Mount;
use crate::{StarCruiser, State};

/// SC-19
const TO_REPAIR: i32 = 7;
/// SC-20
const BEST_ALIEN_CREW: i8 = 1;

/// Something that can be knocked out and repaired.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum System {
    Computer,
    Drive,
    /// The active ones. Passive sensors cannot be hit.
    Sensors,
    Mount(Mount),
}

impl fmt::Display for System {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Computer => f.write_str("computer"),
            Self::Drive => f.write_str("drive"),
            Self::Sensors => f.write_str("sensors"),
            Self::Mount(mount) => mount.fmt(f),
        }
    }
}

/// The work of one ship's damage-control parties in one upkeep.
#[derive(Debug)]
pub(crate) struct Repair {
    pub(crate) ship: Name,
    /// The least roll that succeeds.
    pub(crate) need: u8,
    pub(crate) rolls: Vec<u8>,
    pub(crate) mended: Vec<System>,
}

impl Body {
    pub(crate) fn is_out(&self, system: System) -> bool {
        match system {
            System::Computer => self.damage.computer,
            System::Drive => self.damage.drive,
            System::Sensors => self.damage.sensors,
            System::Mount(mount) => self.damage.mounts.contains(mount),
        }
    }

    pub(crate) fn set_out(&mut self, system: System, is_out: bool) {
        match system {
            System::Computer => self.damage.computer = is_out,
            System::Drive => self.damage.drive = is_out,
            System::Sensors => self.damage.sensors = is_out,
            System::Mount(mount) => self.damage.mounts.set(mount, is_out),
        }
        self.is_active &= !self.damage.sensors;
    }
}

impl StarCruiser {
    /// Each system of a ship, in the order of repair (SC-19).
    pub(crate) fn systems(&self, ship: &Body) -> impl Iterator<Item = System> + use<'_> {
        let class = &self.ships[ship.class];
        let mounts = class.mounts.iter().map(|&(mount, _)| System::Mount(mount));
        let sensors = class.active.map(|_| System::Sensors);
        [System::Computer, System::Drive].into_iter().chain(sensors).chain(mounts)
    }

    /// The most that a crew can gain by SC-20.
    pub(crate) fn most_drill(&self, ship: &Body) -> u8 {
        let class = &self.ships[ship.class];
        if class.is_alien { (BEST_ALIEN_CREW - class.crew).max(0) as u8 } else { 0 }
    }

    /// SC-9, for the side in phase.
    pub(super) fn upkeep(&self, state: &mut State, dice: &mut Dice) -> Vec<Repair> {
        let (side, mut repairs) = (state.standing.phase, Vec::new());
        for ship in
            state.crafts.iter_mut().filter(|ship| ship.name().side == side && ship.body.is_ship())
        {
            let body = &mut ship.body;
            if ship.is_roused {
                body.drill = self.most_drill(body).min(body.drill + 1);
            }
            body.screen = self.ships[body.class].screen.min(body.screen + 1);
            repairs.extend(self.repair(body, dice));
        }
        repairs
    }

    fn repair(&self, ship: &mut Body, dice: &mut Dice) -> Option<Repair> {
        let need = (TO_REPAIR - self.crew(ship)).clamp(1, 10) as u8;
        let mut repair = Repair { ship: ship.name, need, rolls: Vec::new(), mended: Vec::new() };
        for _ in 0..self.ships[ship.class].parties {
            let Some(system) = self.systems(ship).find(|&system| ship.is_out(system)) else {
                break;
            };
            let roll = d10(dice);
            repair.rolls.push(roll);
            if roll >= need {
                ship.set_out(system, false);
                repair.mended.push(system);
            }
        }
        (!repair.rolls.is_empty()).then_some(repair)
    }
}
