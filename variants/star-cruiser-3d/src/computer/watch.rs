//! When active sensors are worth being seen for.

use super::situation::{Enemy, Situation};
use crate::Action;
use crate::action::Order;
use crate::craft::{Body, Craft};
use crate::state::Stage;

impl Situation<'_> {
    pub(super) fn sensor_order(&self) -> Option<Action> {
        let crafts = self.plot.own.iter().filter(|_| self.plot.stage == Some(Stage::Upkeep));
        let orders = crafts
            .map(|craft| (craft.name(), Order::Sensors { active: self.should_be_active(craft) }));
        let mut changes = orders.filter(|&(name, order)| self.game.allows(self.plot, name, order));
        changes.next().map(|(name, order)| order.to(name))
    }

    fn should_be_active(&self, craft: &Craft) -> bool {
        let body = &craft.body;
        let closing = i32::from(self.speed(body).mp);
        let would_lock = |enemy: &Enemy<'_>, margin: i32| {
            let [_, active] = self.game.lock_ranges(body, enemy.body);
            active.is_some_and(|range| body.at.is_within(range + margin, enemy.body.at))
        };
        if !self.doctrine.is_trained() {
            return self.enemy_ships().any(|enemy| would_lock(enemy, 0));
        }
        let finds_something = self
            .enemy_ships()
            .any(|enemy| would_lock(enemy, closing) && !self.is_covered(body, enemy));
        // Missiles are too faint for passive sensors, and what is not locked cannot be shot down.
        let awaits_missiles = self.beam_range(body).is_some()
            && self.enemies.iter().any(|enemy| self.may_strike(enemy, body));
        self.plot.is_commanded(body) && (finds_something || awaits_missiles)
    }

    /// Whether the side would hold a lock on `enemy` without the active sensors of `body`.
    fn is_covered(&self, body: &Body, enemy: &Enemy<'_>) -> bool {
        let observers = self
            .plot
            .own
            .iter()
            .map(|craft| craft.body)
            .filter(|other| self.plot.is_commanded(other));
        let mut observers = observers
            .map(|other| Body { is_active: other.is_active && other.name != body.name, ..other });
        observers.any(|other| self.game.locks(&other, enemy.body))
    }

    /// Whether a missile of `enemy`, or `enemy` as one, could be on `body` in the enemy's next phase.
    fn may_strike(&self, enemy: &Enemy<'_>, body: &Body) -> bool {
        let own = Some(enemy.body.class).filter(|&class| self.game.ships[class].is_missile());
        let Some(missile) = own.or_else(|| self.missile_of(enemy.craft)) else { return false };
        let carried = if enemy.body.is_ship() { self.speed(enemy.body).mp } else { 0 };
        let reach = self.game.ships[missile].allowance.mp + carried + self.speed(body).mp / 2;
        enemy.body.at.is_within(i32::from(reach) + 1, body.at)
    }
}
