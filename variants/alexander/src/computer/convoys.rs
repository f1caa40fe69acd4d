//! Transports: fetching troops, and landing them where they count most, wave after wave.

use std::collections::BTreeSet;

use strata_sdk::Topology;

use super::planner::{Planner, Voyage};
use super::survey::Island;
use super::timetable::Soundings;
use crate::action::Deed;
use crate::grid::Spot;
use crate::kinds::{Domain, Kind};
use crate::piece::{MOVE, Piece};
use crate::rules::Gait;

/// After this many days of loading it sails with what it has.
pub(super) const PATIENCE: u16 = 10;
/// What a square near an enemy warship adds to the cost of a beach, in days' sailing.
const RISK: u32 = 8;

/// How far it looks for a quay or a beach once the day's allowance is spent.
const NEAR_SHORE: u8 = 8;

impl Planner<'_> {
    pub(super) fn transport(&mut self, ship: &Piece) -> Option<Deed> {
        if let Some(deed) = self.fight(ship) {
            return Some(deed);
        }
        if self.rules.left(ship) < MOVE {
            return None;
        }
        if self.skill.is_expert && self.allowance.is_ample() {
            return self.ferry(ship);
        }
        let cargo = self.rules.forces.cargo(ship);
        let (troops, armies) =
            (cargo.clone().count(), cargo.filter(|piece| piece.kind == Kind::Army).count());
        if troops == 0 {
            self.memory.voyages.remove(&ship.id);
            return if self.needs_repair(ship) {
                self.put_in(ship)
            } else {
                self.fetch(ship, &self.soundings(ship))
            };
        }
        let soundings = self.soundings(ship);
        let beach = self.beach(ship, &soundings, troops, armies);
        let voyage =
            *self.memory.voyages.entry(ship.id).or_insert(Voyage::LoadingSince(self.view.day));
        let is_invasion =
            beach.is_some_and(|(_, number)| self.survey.islands[number].is_contested());
        let is_ready = match voyage {
            Voyage::Sailing => armies > 0 || is_invasion,
            Voyage::LoadingSince(day) => {
                let enough = if is_invasion { self.skill.wave } else { 2 };
                let is_late = self.view.day >= day + PATIENCE;
                let is_coming =
                    (is_invasion || !self.skill.is_expert) && self.waiting_near(ship) > 0;
                let awaits_escort = is_invasion && self.escort_is_near(ship);
                (armies > 0 || is_invasion)
                    && (is_late
                        || !awaits_escort
                            && (self.rules.is_full(ship) || troops >= enough && !is_coming))
            }
        };
        if !is_ready {
            if voyage == Voyage::Sailing {
                self.memory.voyages.insert(ship.id, Voyage::LoadingSince(self.view.day));
            }
            return self.fetch(ship, &soundings);
        }
        self.memory.voyages.insert(ship.id, Voyage::Sailing);
        match beach {
            Some((beach, number)) => {
                self.survey.islands[number].promised += armies;
                self.advance(ship, beach)
            }
            None if self.allowance.is_ample() => self.scout(ship),
            // It has looked only near by.
            None => self.scout(ship).or_else(|| self.advance(ship, self.survey.front(ship.at)?)),
        }
    }

    pub(super) fn soundings(&self, ship: &Piece) -> Soundings {
        let view = self.view;
        let range = if self.allowance.is_ample() { u8::MAX } else { NEAR_SHORE };
        let mut steps = Soundings::new(view.size());
        steps.set(ship.at, Some(0));
        let reached = view.size().spread([ship.at], |from, spot| {
            let square = view.chart[spot];
            let is_new = steps.get(spot).is_none()
                && spot.distance(ship.at) <= range
                && square.mine.is_none()
                && Gait::Keel.check(view, square, spot).is_ok();
            if is_new {
                let doubt = u16::from(!square.is_known());
                steps.set(spot, steps.get(from).map(|steps| steps + 1 + doubt));
            }
            is_new
        });
        self.allowance.spend_on_scan(reached.len());
        steps
    }

    /// Troops that could board within two days.
    fn waiting_near(&self, ship: &Piece) -> usize {
        let near = self.view.size().within(ship.at, 4).flat_map(|spot| self.rules.forces.at(spot));
        let is_spare = |piece: &&Piece| {
            let island = self.survey.island(piece.at).filter(|island| island.quay == Some(ship.at));
            piece.kind <= Kind::Army
                && piece.container().is_none()
                && island.is_some_and(|island| island.surplus() > 0)
        };
        near.filter(is_spare).count()
    }

    /// Whether it has no escort, but one could join it within two days.
    fn escort_is_near(&self, ship: &Piece) -> bool {
        !self.skill.is_beginner
            && self.lacks_escort(ship)
            && self.escorts_near(ship.at, 6).next().is_some()
    }

    /// To the quay where most troops wait, for the distance.
    fn fetch(&mut self, ship: &Piece, soundings: &Soundings) -> Option<Deed> {
        let score = |island: &Island| {
            let steps = soundings.get(island.quay?)?;
            let coming = if island.is_contested() {
                0
            } else {
                island.own.len() * (1 + usize::from(steps) / 12)
            };
            let waiting = (island.surplus() + coming).saturating_sub(island.berths).min(10);
            Some(100 * waiting / (8 + usize::from(steps))).filter(|&score| score > 0)
        };
        let islands = self.survey.islands.iter().enumerate();
        let Some((_, number)) =
            islands.filter_map(|(number, island)| Some((score(island)?, number))).max()
        else {
            return self.put_in(ship);
        };
        let places = usize::from(self.rules.specs[ship.kind].carries)
            - self.rules.forces.cargo(ship).count();
        let quay = self.survey.islands[number].quay?;
        let deed = self.advance(ship, quay);
        // A ship that has moved is asked again, and must not count against itself.
        if deed.is_none() || ship.at.distance(quay) > self.rules.left(ship) / MOVE {
            self.survey.islands[number].berths += places / 2;
        }
        deed
    }

    /// The best water to land from, and the island beside it.
    pub(super) fn beach(
        &self,
        ship: &Piece,
        soundings: &Soundings,
        troops: usize,
        armies: usize,
    ) -> Option<(Spot, usize)> {
        let walk_cost = if self.skill.is_expert { 1 } else { 2 };
        let is_alone = self.lacks_escort(ship);
        let mut best: Option<(u32, Spot, usize)> = None;
        for number in self.islands_to_search(ship.at) {
            let island = &self.survey.islands[number];
            let Some(reluctance) = self.reluctance(island, troops, armies) else { continue };
            for &shore in self
                .squares_to_search(number, ship.at, NEAR_SHORE)
                .iter()
                .filter(|&&spot| !self.view.chart[spot].is_city() || !self.view.has_city(spot))
            {
                let waters = self.around(shore).filter(|&by| self.view.chart[by].is_water());
                let Some((steps, water)) =
                    waters.filter_map(|by| Some((soundings.get(by)?, by))).min()
                else {
                    continue;
                };
                let walk = island.goal_distance(shore).map_or(0, u32::from);
                let is_risky = || {
                    let mut foes = self.survey.foes_near(water, 3);
                    foes.any(|kind| kind.domain() == Domain::Sea && kind.is_warship())
                };
                let cost = u32::from(steps) + walk_cost * walk + reluctance;
                if best.is_none_or(|(least, ..)| cost < least) {
                    let cost = cost
                        + if is_alone && !self.skill.is_beginner && is_risky() { RISK } else { 0 };
                    best =
                        best.filter(|&(least, ..)| least <= cost).or(Some((cost, water, number)));
                }
            }
        }
        best.map(|(_, water, number)| (water, number))
    }

    fn islands_to_search(&self, spot: Spot) -> BTreeSet<usize> {
        if self.allowance.is_ample() {
            return (0..self.survey.islands.len()).collect();
        }
        let near = self.view.size().within(spot, NEAR_SHORE);
        near.filter_map(|near| self.survey.number(near)).collect()
    }

    /// What counts against landing on an island, in steps; `None` if there is no point.
    fn reluctance(&self, island: &Island, troops: usize, armies: usize) -> Option<u32> {
        if island.is_contested() {
            let has_spoils = armies > 0 && island.armies + island.promised < island.neutral.len();
            if self.skill.is_expert && has_spoils {
                return Some(0);
            }
            // A foothold is reinforced before another is sought.
            let has_foothold = island.troops > 0 || !island.own.is_empty();
            let is_won = island.troops > 6 * island.enemies.len()
                && island.armies > 2 * island.enemies.len();
            let foothold = if self.skill.is_expert { 8 } else { 4 };
            let weakness = 3 * self.skill.wave.saturating_sub(troops) as u32;
            return Some(if is_won {
                40
            } else if has_foothold {
                foothold
            } else {
                12 + weakness
            });
        }
        let is_short = armies > 0 && island.armies + island.promised < island.needs();
        let is_home = island.own.len() > 1;
        (is_short && !is_home).then_some(if island.neutral.is_empty() { 8 } else { 0 })
    }
}
