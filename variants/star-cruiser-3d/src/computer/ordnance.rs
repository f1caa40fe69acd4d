//! When to launch missiles and drones, and where to fly them.

use strata_sdk::geometry::hex::Point;

use super::situation::{Enemy, Situation};
use crate::Action;
use crate::action::{Errand, Gun, Order};
use crate::craft::{Body, Craft, Launch};
use crate::points::Points;
use crate::ships::{ClassId, Role};
use crate::space::SPACE;

/// How much of a missile's worth is left after a flight of 1, 2, 3 or more phases.
const AFTER_FLIGHT: [f32; 4] = [1.0, 0.7, 0.35, 0.15];
/// The range that a drone keeps from what it watches: out of beam range, and near enough for a lock.
const DRONE_RANGE: u32 = 7;
/// A ship sends a drone after a contact that it cannot lock from this near.
const DRONE_CALL: u32 = 14;

impl Situation<'_> {
    pub(super) fn launch_order(&self) -> Option<Action> {
        let ready =
            self.own_ships().filter(|ship| self.game.free_channels(self.plot, &ship.body) > 0);
        ready
            .filter_map(|ship| {
                Some((ship.name(), self.missile_launch(ship).or_else(|| self.drone_launch(ship))?))
            })
            .find(|&(ship, order)| self.game.allows(self.plot, ship, order))
            .map(|(ship, order)| order.to(ship))
    }

    /// What a missile launched from `from` at `target` is worth.
    pub(super) fn prospect(&self, missile: ClassId, from: Point, target: &Enemy<'_>) -> f32 {
        let Some(phases) = self.flight(missile, from, target.body.at) else { return 0.0 };
        let is_in_time = f32::from(phases) <= self.phases_left() + 1.0;
        let share = AFTER_FLIGHT[usize::from(phases - 1).min(AFTER_FLIGHT.len() - 1)];
        let trust = if phases > 1 { self.doctrine.optimism } else { 1.0 };
        f32::from(is_in_time) * trust * share * target.stake.of(self.burst(missile, target.body))
    }

    fn missile_launch(&self, ship: &Craft) -> Option<Order> {
        let is_fresh =
            |other: &Craft| other.body.launch == Some(Launch { by: ship.name(), age: 0 });
        let may_launch = self.doctrine.is_trained() || !self.plot.own.iter().any(is_fresh);
        let class = self.missile_of(ship).filter(|_| may_launch)?;
        let prospects = self.enemy_ships().map(|target| {
            let sight = if target.is_locked { 1.0 } else { 0.3 };
            (sight * self.wanted(target) * self.prospect(class, ship.body.at, target), target)
        });
        let (worth, target) = prospects.max_by(|one, other| one.0.total_cmp(&other.0))?;

        // A missile is saved for a better use only while there is time to fire them all.
        let best = self.enemy_ships().map(|target| target.stake.of(self.burst(class, target.body)));
        let stock = f32::from(ship.stores[self.game.slot(ship, class)?]);
        let outlets =
            f32::from(self.game.ships[ship.body.class].channels) * self.phases_left() / 2.0;
        let price = self.doctrine.thrift * best.fold(0.0, f32::max) * (outlets / stock).min(1.0);
        let errand = Some(Errand::Home(target.body.name)).filter(|_| !self.doctrine.is_trained());
        (worth > price).then_some(Order::Launch { class, errand })
    }

    /// The share of a further missile that `target` would still be there for.
    fn wanted(&self, target: &Enemy<'_>) -> f32 {
        let is_bound = |missile: &&Craft| {
            missile.quarry.map_or(missile.body.at.is_within(1, target.body.at), |quarry| {
                quarry == target.body.name
            })
        };
        let bound = self.plot.own.iter().filter(is_bound);
        let damage: f32 =
            bound.map(|missile| 0.7 * self.burst(missile.body.class, target.body)).sum();
        (1.5 - damage / target.stake.hull).clamp(0.0, 1.0)
    }

    fn drone_launch(&self, ship: &Craft) -> Option<Order> {
        let class =
            self.game.remotes(ship).find(|&class| self.game.ships[class].role == Role::Drone)?;
        let is_near =
            self.enemy_ships().any(|enemy| ship.body.at.range(enemy.body.at) <= DRONE_CALL);
        let is_blind = self.enemy_ships().all(|enemy| !enemy.is_locked);
        let has_a_spare_channel = self.game.free_channels(self.plot, &ship.body) > 1;
        (self.doctrine.is_trained()
            && is_near
            && is_blind
            && ship.body.is_active
            && has_a_spare_channel)
            .then_some(Order::Launch { class, errand: None })
    }

    /// The next order for a missile or a drone, if it should not be left as it is.
    pub(super) fn steer(&self, remote: &Craft) -> Option<Order> {
        if remote.used.points != Points::NONE {
            return None;
        }
        if !self.game.ships[remote.body.class].is_missile() {
            return self.picket(remote);
        }
        if !self.doctrine.is_trained() && remote.quarry.is_some() {
            return None;
        }
        if let Some(to) = self.attack_run(remote) {
            return (to != remote.body.at).then_some(Order::Move { to, facing: None });
        }
        let worth = |target: &Enemy<'_>| {
            let nearness = 1.0 / (1 + remote.body.at.range(target.body.at)) as f32;
            let sight = if target.is_locked { 1.0 } else { 0.4 };
            sight * self.prospect(remote.body.class, remote.body.at, target) + 0.01 * nearness
        };
        let quarry = self.enemy_ships().max_by(|one, other| worth(one).total_cmp(&worth(other)))?;
        Some(Order::Home(quarry.body.name))
    }

    /// The best place in reach to burst from in this phase.
    fn attack_run(&self, missile: &Craft) -> Option<Point> {
        let (body, budget) = (&missile.body, self.game.left(missile));
        let warhead = self.game.attack(body, Gun::Warhead)?;
        let runs = self.enemy_ships().filter(|target| target.is_locked).flat_map(|target| {
            let (at, wanted) = (target.body.at, self.wanted(target).max(0.1));
            let around = (at.level - 1..=at.level + 1)
                .flat_map(move |level| at.hex.around(1).map(move |hex| Point { hex, level }));
            let reached = around.filter(|&to| {
                SPACE.contains(to) && budget.covers(self.game.course(body, to, None).cost)
            });
            reached.map(move |to| {
                let damage = self.damage(&Body { at: to, ..*body }, warhead, target.body);
                // Missiles that come in together share the point defence out.
                let risk = self.survival(body, to).sqrt();
                (wanted * risk * target.stake.of(damage), to)
            })
        });
        runs.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, to)| to)
    }

    /// The chance that a missile at `at` outlives the enemy's point defence.
    fn survival(&self, missile: &Body, at: Point) -> f32 {
        let missile = Body { at, ..*missile };
        if !self.game.is_locked(self.world, &missile) {
            return 1.0;
        }
        let ships = self.enemy_ships().map(|ship| ship.body).filter(|ship| !ship.damage.computer);
        self.game.survival(ships, &missile)
    }

    fn picket(&self, drone: &Craft) -> Option<Order> {
        let watched = self
            .enemy_ships()
            .min_by_key(|enemy| (enemy.is_locked, drone.body.at.range(enemy.body.at)))?;
        let courses = self.game.courses(&drone.body, self.game.left(drone));
        let best = courses.into_iter().min_by_key(|course| {
            let nearest =
                self.enemy_ships().map(|enemy| course.to.range(enemy.body.at)).min().unwrap_or(0);
            (
                course.to.range(watched.body.at).abs_diff(DRONE_RANGE)
                    + DRONE_RANGE.saturating_sub(nearest),
                course.cost.mp,
            )
        })?;
        Some(Order::Move { to: best.to, facing: None })
    }
}
