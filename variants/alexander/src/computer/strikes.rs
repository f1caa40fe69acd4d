//! An expert's air strikes: bombs on convoys and cities, and helicopters that take fuel beside their target.

use super::planner::Planner;
use crate::action::{Deed, Verb};
use crate::grid::Spot;
use crate::kinds::{Kind, Layer};
use crate::piece::Piece;
use crate::rules::orders::Flight;

impl Planner<'_> {
    /// To the target that is worth most for its distance. A ship must be in reach today, as it will move.
    pub(super) fn bomb_run(&self, bomber: &Piece, flight: &Flight<'_>) -> Option<Deed> {
        let pays = |at: Spot| self.bomb_worth(at) > self.rules.specs[Kind::Bomb].days.into();
        if bomber.is_aloft() && pays(bomber.at) {
            let can_wait = flight.left == 0
                && flight.margin(bomber.at).is_some()
                && self.view.chart[bomber.at].is_city();
            let wait = || self.attempt(bomber, Verb::Skip).filter(|_| can_wait);
            return self.attempt(bomber, Verb::Bomb).or_else(wait);
        }
        self.rules.check_attack_left(bomber).ok()?;
        let seen = self.view.contacts.within(bomber.at, flight.left.saturating_sub(1));
        let open =
            seen.map(|(at, ..)| at).chain(self.survey.hostile.iter().copied()).filter(|&at| {
                flight.margin(at).is_some_and(|spare| spare > 1)
                    && pays(at)
                    && !self.view.sees_enemy(at, Layer::Air)
                    && !self.rules.has_guns(at)
            });
        let score = |&at: &Spot| 2 * self.bomb_worth(at) - i32::from(at.distance(bomber.at));
        self.attempt(bomber, Verb::Go(open.max_by_key(score)?))
    }

    /// What a bomb on `at` is likely to cost the enemy, in days of production.
    fn bomb_worth(&self, at: Spot) -> i32 {
        let top = self.view.contacts.top(at, Layer::Surface);
        if !self.view.chart[at].is_enemy_city(self.view.side) {
            // One bomb sinks both a destroyer and the transport that it is likely to hide.
            return match top {
                Some(Kind::Transport) => 28,
                Some(Kind::Destroyer) => 20,
                _ => 0,
            };
        }
        let island = self.survey.island(at);
        let can_be_taken = island.is_some_and(|island| island.armies > 0);
        let is_hard_to_retake = island.is_some_and(|island| island.enemies.len() == 1);
        8 + 6 * i32::from(top.is_some())
            + 3 * i32::from(self.survey.is_harbour(at))
            + 4 * i32::from(can_be_taken)
            + 4 * i32::from(is_hard_to_retake)
    }

    /// The square beside a target where `giver` should wait for a helicopter that could not get back alone.
    pub(super) fn meeting_point(&self, giver: &Piece, flight: &Flight<'_>) -> Option<Spot> {
        self.rules.fuel_to_give(giver).filter(|_| self.skill.is_expert)?;
        let reach = flight.left.saturating_add(self.rules.specs[Kind::Helicopter].fuel);
        let near = self.rules.forces.near(&[Kind::Helicopter], giver.at, reach).into_iter();
        let mut ready = near.filter(|one| {
            one.today.steps == 0 && !one.is_aloft() && self.rules.forces.cargo(one).next().is_none()
        });
        ready.find_map(|helicopter| {
            let range = helicopter.fuel.checked_sub(1)?;
            let perch = |target: Spot| {
                let free = self.around(target).filter(|&spot| {
                    (range / 2 + 1..=range).contains(&spot.distance(helicopter.at))
                        && spot.distance(giver.at) <= flight.left
                        && !self.view.sees_enemy(spot, Layer::Air)
                        && !self.rules.has_guns(spot)
                        && flight.margin(spot).is_some()
                });
                free.min_by_key(|&spot| (spot != giver.at, spot.distance(helicopter.at)))
            };
            perch(self.quarry(helicopter, helicopter.fuel, |target| perch(target).is_some())?)
        })
    }

    /// A helicopter flies one way to a target that has fuel waiting beside it, fills up, and attacks. It
    /// goes step by step, since an order would not take it beyond its range.
    pub(super) fn far_strike(&self, helicopter: &Piece, flight: &Flight<'_>) -> Option<Deed> {
        if !self.skill.is_expert || helicopter.kind != Kind::Helicopter {
            return None;
        }
        let range = flight.left.min(flight.fuel).checked_sub(1)?;
        let can_fill = |giver: &Piece| {
            self.rules.fuel_to_give(giver).is_some_and(|(_, fuel)| fuel >= flight.tank)
                && (giver.kind == Kind::Tanker || giver.fuel / 2 > flight.tank)
        };
        let givers = self.rules.forces.near(&[Kind::Bomber, Kind::Tanker], helicopter.at, range);
        let giver = givers.into_iter().find(|giver| {
            let is_beside = |target: Spot| target.distance(giver.at) <= 1;
            giver.is_aloft()
                && (giver.at == helicopter.at || helicopter.today.attacks == 0 && can_fill(giver))
                && self.view.cities.keys().any(|city| city.distance(giver.at) < flight.tank)
                && self.quarry(helicopter, range + 1, is_beside).is_some()
        })?;
        if giver.at == helicopter.at {
            return self.top_up(helicopter).or_else(|| self.fight(helicopter));
        }
        self.attempt(helicopter, Verb::Move(self.rules.step_towards(helicopter, giver.at, false)?))
    }
}
