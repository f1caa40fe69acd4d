//! Fire orders, where the target that a gun would take by itself is not the one that matters.

use super::situation::{Enemy, Situation};
use crate::Action;
use crate::action::{Gun, Order};
use crate::craft::Craft;
use crate::ships::Attack;

impl Situation<'_> {
    /// Whether the fire step offers anything to decide.
    pub(super) fn has_a_target(&self) -> bool {
        self.plot.own.iter().any(|craft| self.arms(craft).any(|gun| self.best_for(craft, gun).is_some()))
    }

    pub(super) fn fire_order(&self) -> Option<Action> {
        let plan = self.game.fire_plan(self.plot);
        for craft in &self.plot.own {
            for gun in self.arms(craft) {
                let Some(at) = self.best_for(craft, gun).map(|target| target.body.name) else { continue };
                let is_planned = plan.iter().any(|aim| (aim.by, aim.gun, aim.at) == (craft.name(), gun.0, at));
                let order = Order::Fire { gun: Some(gun.0).filter(|&gun| gun != Gun::Warhead), at };
                if !is_planned && self.game.allows(self.plot, craft.name(), order) {
                    return Some(order.to(craft.name()));
                }
            }
        }
        None
    }

    /// The guns that it thinks about. An untrained crew lets the mounts fire at will.
    fn arms<'a>(&'a self, craft: &'a Craft) -> impl Iterator<Item = (Gun, Attack)> + 'a {
        let free = self.game.free_guns(self.plot, craft).filter(|_| self.doctrine.is_trained);
        free.chain(self.game.stored_guns(craft))
    }

    fn best_for(&self, craft: &Craft, gun: (Gun, Attack)) -> Option<&Enemy<'_>> {
        let is_fit = |enemy: &&Enemy<'_>| enemy.body.is_ship() || matches!(gun.0, Gun::Mount(_));
        let reached = self.enemies.iter().filter(|enemy| enemy.is_locked && craft.body.reaches(gun, enemy.body.at));
        let worth = |enemy: &Enemy<'_>| enemy.stake.of(self.damage(&craft.body, gun.1, enemy.body));
        reached.filter(is_fit).max_by(|one, other| worth(one).total_cmp(&worth(other)))
    }
}
