//! Where a point of damage falls (SC-17).

use strata_sdk::Dice;

use super::{System, d10};
use crate::StarCruiser;
use crate::action::Gun;
use crate::craft::{Body, Craft};
use crate::ships::Store;

/// What a point of damage does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Harm {
    /// This many points: 1, or 2 by a critical hit.
    Hull(u8),
    Power,
    Out(System),
    /// One is lost from this place in the stores.
    Missile(usize),
}

impl StarCruiser {
    /// SC-18
    pub(crate) fn is_lost(&self, body: &Body) -> bool {
        let class = &self.ships[body.class];
        body.is_ship() && (body.damage.hull >= class.hull || body.damage.power >= class.power)
    }

    /// Deals `ship` one point of damage. Returns the roll for its location, and what it did.
    pub(super) fn wound(&self, ship: &mut Craft, dice: &mut Dice) -> (u8, Harm) {
        let roll = d10(dice);
        let harm = self.locate(ship, roll, dice).unwrap_or(Harm::Hull(1));
        let body = &mut ship.body;
        match harm {
            Harm::Hull(points) => body.damage.hull += points,
            Harm::Power => body.damage.power += 1,
            Harm::Out(system) => body.set_out(system, true),
            Harm::Missile(slot) => ship.stores[slot] -= 1,
        }
        (roll, harm)
    }

    /// `None` for the hull, and for what is absent or out already.
    fn locate(&self, ship: &Craft, roll: u8, dice: &mut Dice) -> Option<Harm> {
        let class = &self.ships[ship.body.class];
        let out = |system| (!ship.body.is_out(system)).then_some(Harm::Out(system));
        match roll {
            7 => Some(Harm::Power),
            8 => {
                let working: Vec<_> = self.guns(&ship.body).map(|(gun, _)| gun).collect();
                let Gun::Mount(mount) = *dice.pick(&working)? else { return None };
                out(System::Mount(mount))
            }
            9 if dice.chance(1, 2) => class.active.and_then(|_| out(System::Sensors)),
            9 => {
                let is_missile = |slot: &usize| matches!(class.stores[*slot].0, Store::Remote(kind) if self.ships[kind].is_missile());
                let slots = (0..class.stores.len()).filter(is_missile);
                let each: Vec<_> = slots
                    .flat_map(|slot| std::iter::repeat_n(slot, ship.stores[slot].into()))
                    .collect();
                dice.pick(&each).copied().map(Harm::Missile)
            }
            10 => match d10(dice) {
                1..=2 => out(System::Computer),
                3..=5 => out(System::Drive),
                _ => Some(Harm::Hull(2)),
            },
            _ => None,
        }
    }
}
