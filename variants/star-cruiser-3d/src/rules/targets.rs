//! Which gun fires at what: by orders, and by itself (SC-14).

use std::cmp::Reverse;

use crate::action::{Aim, Gun};
use crate::craft::{Body, Craft};
use crate::ships::Attack;
use crate::{Plot, StarCruiser};

impl StarCruiser {
    /// The mounts or the warhead of `craft` that can fire and have not, and that have no order.
    pub(crate) fn free_guns<'a>(
        &'a self,
        plot: &'a Plot,
        craft: &'a Craft,
    ) -> impl Iterator<Item = (Gun, Attack)> + 'a {
        let is_ready = plot.is_commanded(&craft.body);
        self.guns(&craft.body).filter(move |&(gun, _)| {
            is_ready
                && !matches!(gun, Gun::Mount(mount) if craft.used.mounts.contains(mount))
                && !plot.aims.iter().any(|aim| (aim.by, aim.gun) == (craft.name(), gun))
        })
    }

    /// Each mount that reaches a locked missile takes the one that is likeliest to outlive the shots
    /// which are assigned so far.
    pub(crate) fn point_defence(&self, plot: &Plot) -> Vec<Aim> {
        let missiles = plot.locked().filter(|body| self.ships[body.class].is_missile());
        let mut missiles: Vec<(&Body, u32)> =
            missiles.map(|missile| (missile, 1_000_000)).collect();
        let mut aims = Vec::new();
        for ship in plot.own.iter().filter(|craft| craft.body.is_ship()) {
            for gun in self.free_guns(plot, ship) {
                let reached =
                    missiles.iter_mut().filter(|(missile, _)| ship.body.reaches(gun, missile.at));
                let Some((missile, survival)) =
                    reached.min_by_key(|(_, survival)| Reverse(*survival))
                else {
                    continue;
                };
                for _ in 0..gun.1.shots {
                    *survival = *survival * (10 - self.odds(&ship.body, missile).tenths()) / 10;
                }
                aims.push(Aim { by: ship.name(), gun: gun.0, at: missile.name });
            }
        }
        aims
    }

    /// All that the side fires in the fire step: what it has ordered, and the rest at its best target.
    pub(crate) fn fire_plan(&self, plot: &Plot) -> Vec<Aim> {
        let mut aims = plot.aims.clone();
        // SC-21: a missile bursts only in its own side's phase.
        let may_fire = |craft: &&Craft| craft.body.is_ship() || plot.stage.is_some();
        for craft in plot.own.iter().filter(may_fire).filter(|craft| !craft.used.hold) {
            for gun in self.free_guns(plot, craft) {
                let target = self.best_target(plot, craft, gun);
                aims.extend(target.map(|at| Aim { by: craft.name(), gun: gun.0, at: at.name }));
            }
        }
        aims
    }

    /// The contact that a missile homes on; or else the ship that a shot is likeliest to harm, the more
    /// battered of two; or else a missile or a drone.
    fn best_target<'a>(
        &self,
        plot: &'a Plot,
        craft: &Craft,
        gun: (Gun, Attack),
    ) -> Option<&'a Body> {
        // A missile saves itself for its quarry, or without one for a ship, while it has moves to come.
        let can_wait = self.moves_left(&craft.body).is_some_and(|moves| moves > 1);
        let is_worthy = |target: &Body| {
            !can_wait || craft.quarry.map_or(target.is_ship(), |quarry| quarry == target.name)
        };
        let reached = plot.locked().filter(|target| craft.body.reaches(gun, target.at));
        reached.filter(|target| is_worthy(target)).min_by_key(|target| {
            let chance = self.odds(&craft.body, target).tenths() * self.penetration(target);
            let hull = self.ships[target.class].hull - target.damage.hull;
            (craft.quarry != Some(target.name), !target.is_ship(), Reverse(chance), hull)
        })
    }
}
