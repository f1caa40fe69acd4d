//! Fire orders, where the target that a gun would take by itself is not the one that matters.

use super::situation::{Enemy, Situation};
use crate::Action;
use crate::action::{Aim, Gun, Order};
use crate::craft::Craft;
use crate::ships::Attack;

impl Situation<'_> {
    /// The first order that the side needs, to fire as it would like to.
    pub(super) fn fire_order(&self) -> Option<Action> {
        let (wishes, plan) = (self.wishes(), self.game.fire_plan(self.plot));
        wishes.iter().filter(|wish| !plan.contains(wish)).find_map(|&Aim { by, gun, at }| {
            let together = Order::Fire { gun: None, at };
            let all = self.game.aims_of(self.plot, by, together);
            let is_unanimous =
                all.iter().all(|aim| wishes.contains(aim)) && all.contains(&Aim { by, gun, at });
            let order = if is_unanimous { together } else { Order::Fire { gun: Some(gun), at } };
            self.game.allows(self.plot, by, order).then(|| order.to(by))
        })
    }

    /// Whether the fire step offers anything to decide.
    pub(super) fn has_a_target(&self) -> bool {
        !self.wishes().is_empty()
    }

    /// A target for each gun that has no order. An untrained crew lets the mounts fire at will.
    fn wishes(&self) -> Vec<Aim> {
        let mut aims = self.plot.aims.clone();
        for craft in &self.plot.own {
            let free = self.game.free_guns(self.plot, craft).filter(|_| self.doctrine.is_trained());
            for gun in free.chain(self.game.stored_guns(craft)) {
                let target = self.best_for(craft, gun, &aims);
                aims.extend(target.map(|at| Aim {
                    by: craft.name(),
                    gun: gun.0,
                    at: at.body.name,
                }));
            }
        }
        aims.split_off(self.plot.aims.len())
    }

    fn best_for(&self, craft: &Craft, gun: (Gun, Attack), earlier: &[Aim]) -> Option<&Enemy<'_>> {
        let is_fit = |enemy: &&Enemy<'_>| {
            enemy.is_locked
                && craft.body.reaches(gun, enemy.body.at)
                && (enemy.body.is_ship() || matches!(gun.0, Gun::Mount(_)))
        };
        let worth = |enemy: &Enemy<'_>| {
            let aimed = earlier.iter().filter(|aim| aim.at == enemy.body.name);
            let dealt = aimed.filter_map(|aim| {
                let by = &self.plot.craft(aim.by)?.body;
                Some(self.damage(by, self.game.attack(by, aim.gun)?, enemy.body))
            });
            // The more that is aimed at it already, the likelier a further shot is wasted.
            let share = dealt.sum::<f32>() / enemy.stake.hull;
            let focus = self.doctrine.focus * f32::from(enemy.body.is_ship());
            let wanted = (1.0 + focus * share.min(1.0)) / (1.0 + share.powi(4));
            wanted * enemy.stake.of(self.damage(&craft.body, gun.1, enemy.body))
        };
        self.enemies.iter().filter(is_fit).max_by(|one, other| worth(one).total_cmp(&worth(other)))
    }
}
