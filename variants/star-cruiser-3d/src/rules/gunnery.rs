//! What can fire at what, and at what odds.

use strata_sdk::geometry::hex::{Aspect, Point};

use crate::StarCruiser;
use crate::action::Gun;
use crate::craft::{Body, Craft};
use crate::ships::{Attack, Role, Store};

/// SC-15: what a roll and its modifiers must come to.
const TO_HIT: i32 = 6;

/// What goes into a roll to hit (SC-15).
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Odds {
    pub(crate) targeting: i32,
    pub(crate) crew: i32,
    pub(crate) aspect: Aspect,
    pub(crate) profile: i32,
    /// 1 at least.
    pub(crate) range: i32,
}

impl Odds {
    /// The least roll that hits. A 1 never does, and a 10 always.
    pub(crate) fn need(self) -> u8 {
        (TO_HIT - (self.targeting + self.crew + self.profile - self.range)).clamp(2, 10) as u8
    }

    /// The chance to hit, in tenths.
    pub(crate) fn tenths(self) -> u32 {
        11 - u32::from(self.need())
    }
}

/// SC-16: the chance in tenths that a screen or armour of this rating stops a hit, which is also the
/// highest roll that it stops.
pub(crate) fn stops(rating: u8) -> u8 {
    rating.min(9)
}

impl StarCruiser {
    /// SC-18, SC-20
    pub(crate) fn crew(&self, body: &Body) -> i32 {
        let class = &self.ships[body.class];
        let is_shaken = body.is_ship() && 2 * body.damage.hull >= class.hull;
        i32::from(class.crew) + i32::from(body.drill) - i32::from(is_shaken)
    }

    pub(crate) fn odds(&self, by: &Body, target: &Body) -> Odds {
        let aspect = target.aspect(by.at);
        Odds {
            targeting: self.ships[by.class].targeting.into(),
            crew: self.crew(by),
            aspect,
            profile: self.ships[target.class].profile.seen(aspect),
            range: by.at.range(target.at).max(1) as i32,
        }
    }

    /// The chance in hundredths that the next hit on `target` passes its screen and its armour.
    pub(crate) fn penetration(&self, target: &Body) -> u32 {
        let passes = |rating| 10 - u32::from(stops(rating));
        passes(target.live_screen()) * passes(self.ships[target.class].armour)
    }

    /// The chance that `missile` outlives a shot from every mount of `ships` that reaches it. No rule
    /// depends on this.
    pub(crate) fn survival<'a>(
        &self,
        ships: impl Iterator<Item = &'a Body>,
        missile: &Body,
    ) -> f32 {
        let misses = ships.filter(|ship| ship.is_ship()).map(|ship| {
            let guns = self.guns(ship).filter(|&gun| ship.reaches(gun, missile.at));
            let shots: i32 = guns.map(|(_, attack)| i32::from(attack.shots)).sum();
            (1.0 - self.odds(ship, missile).tenths() as f32 / 10.0).powi(shots)
        });
        misses.product()
    }

    /// What `gun` does, if the craft has it.
    pub(crate) fn attack(&self, by: &Body, gun: Gun) -> Option<Attack> {
        let class = &self.ships[by.class];
        match (gun, class.role) {
            (Gun::Mount(mount), _) => {
                let found = class.mounts.iter().find(|(other, _)| *other == mount);
                found.map(|&(_, weapon)| self.ships[weapon].attack)
            }
            (Gun::Stored(weapon), _) => Some(self.ships[weapon].attack),
            (Gun::Warhead, Role::Missile { warhead, .. }) => Some(warhead),
            (Gun::Warhead, _) => None,
        }
    }

    /// The mounts that are not out, or a missile's warhead.
    pub(crate) fn guns<'a>(&'a self, by: &'a Body) -> impl Iterator<Item = (Gun, Attack)> + 'a {
        let mounts = self.ships[by.class].mounts.iter();
        let working = mounts.filter(|(mount, _)| !by.damage.mounts.contains(*mount));
        let warhead = self.attack(by, Gun::Warhead).map(|attack| (Gun::Warhead, attack));
        working
            .map(|&(mount, weapon)| (Gun::Mount(mount), self.ships[weapon].attack))
            .chain(warhead)
    }

    /// The weapons that a ship has left in its stores.
    pub(crate) fn stored_guns<'a>(
        &'a self,
        ship: &'a Craft,
    ) -> impl Iterator<Item = (Gun, Attack)> + 'a {
        self.stores(ship).filter_map(|(store, _)| match store {
            Store::Weapon(weapon) => Some((Gun::Stored(weapon), self.ships[weapon].attack)),
            Store::Remote(_) => None,
        })
    }
}

impl Body {
    /// SC-13, SC-16: the rating of its screen, or 0 while that is dead.
    pub(crate) fn live_screen(&self) -> u8 {
        let is_dead = self.damage.computer || self.damage.drive || self.is_at_all_stop();
        if is_dead { 0 } else { self.screen }
    }

    /// SC-7, SC-8: whether `target` is in the arc of `gun`, at any range.
    pub(crate) fn bears(&self, gun: Gun, target: Point) -> bool {
        match (gun, self.facing) {
            (Gun::Mount(mount), Some(facing)) => {
                self.at.sectors(facing, target).meet(mount.arc.sectors())
            }
            _ => true,
        }
    }

    /// Whether `target` is both in the arc and in the range of a gun.
    pub(crate) fn reaches(&self, (gun, attack): (Gun, Attack), target: Point) -> bool {
        self.at.is_within(attack.range.into(), target) && self.bears(gun, target)
    }
}
