//! Bombers and tankers, whose task follows from their cargo: bombs, rangers or fuel.

use super::planner::Planner;
use crate::Parachute;
use crate::action::{Deed, Verb};
use crate::grid::Spot;
use crate::kinds::{Kind, Layer};
use crate::piece::{Berth, Piece};
use crate::rules::orders::Flight;
use crate::square::Ground;

/// How far out an aircraft waits to give fuel.
const STATION: u8 = 7;

impl Planner<'_> {
    pub(super) fn bomber(&mut self, piece: &Piece) -> Option<Deed> {
        let flight = Flight::of(self.rules, piece);
        if let Some(deed) = self.load(piece) {
            return Some(deed);
        }
        if let Some(meeting) = self.meeting_point(piece, &flight) {
            return self.attempt(piece, Verb::Go(meeting));
        }
        let errand = match self.rules.forces.cargo(piece).next().map(|cargo| cargo.kind) {
            Some(Kind::Bomb) if self.skill.is_expert => self.bomb_run(piece, &flight),
            Some(Kind::Bomb) => self.raid(piece, &flight),
            Some(Kind::Ranger | Kind::Spy) => self.drop_rangers(piece, &flight),
            None if piece.kind == Kind::Bomber => {
                self.collect(piece, &flight).or_else(|| self.give_fuel(piece, &flight))
            }
            _ => self.give_fuel(piece, &flight),
        };
        let is_on_station = self.rules.fuel_to_give(piece).is_some()
            && piece.today.steps >= self.rules.specs.least_burn;
        errand.or_else(|| match piece.berth {
            Berth::Aloft if is_on_station && flight.margin(piece.at).is_some() => None,
            Berth::Aloft => self.fly_home(piece, &flight),
            _ => self.rebase(piece, &flight).filter(|_| piece.today.steps == 0),
        })
    }

    /// Bombs before a tank, and rangers only if they have nothing better to do.
    fn load(&self, piece: &Piece) -> Option<Deed> {
        let is_spare = self.survey.island(piece.at).is_some_and(|island| !island.is_contested());
        let near =
            || self.view.size().within(piece.at, 1).flat_map(|spot| self.rules.forces.at(spot));
        let kinds = [Kind::Bomb, Kind::Tank, Kind::Ranger]
            .into_iter()
            .filter(|&kind| kind != Kind::Ranger || is_spare);
        let mut loose = kinds.flat_map(|kind| {
            near().filter(move |one| one.kind == kind && one.berth == Berth::Surface)
        });
        loose.find_map(|cargo| self.attempt(cargo, Verb::Embark(piece.id)))
    }

    /// To the nearest city where a bomb or a tank lies.
    fn collect(&self, piece: &Piece, flight: &Flight<'_>) -> Option<Deed> {
        let stores = self
            .all(Kind::Bomb)
            .chain(self.all(Kind::Tank))
            .filter(|store| store.berth == Berth::Surface);
        let city = stores.map(|store| store.at).min_by_key(|city| city.distance(piece.at))?;
        flight.stages(city).and_then(|_| self.attempt(piece, Verb::Go(city)))
    }

    /// A bomb clears a city for the armies beside it, and sinks what a spy has found in it.
    fn raid(&self, piece: &Piece, flight: &Flight<'_>) -> Option<Deed> {
        let is_target = |city: Spot| self.view.chart[city].is_enemy_city(self.view.side);
        if piece.is_aloft() && is_target(piece.at) {
            let can_wait = flight.left == 0 && flight.margin(piece.at).is_some();
            return self
                .attempt(piece, Verb::Bomb)
                .or_else(|| self.attempt(piece, Verb::Skip).filter(|_| can_wait));
        }
        let cost = |city: &Spot| {
            let has_armies = self.survey.island(*city).is_some_and(|island| island.armies > 0);
            i32::from(city.distance(piece.at))
                - 2 * i32::from(self.reported_guard(*city))
                - 8 * i32::from(has_armies)
        };
        let open = self
            .survey
            .hostile
            .iter()
            .copied()
            .filter(|&city| is_target(city) && !self.view.sees_enemy(city, Layer::Air));
        let city = open
            .filter(|&city| flight.margin(city).is_some_and(|spare| spare > 1))
            .min_by_key(cost)?;
        self.attempt(piece, Verb::Go(city))
    }

    /// Over dry land, near a city of the enemy's.
    fn drop_rangers(&self, piece: &Piece, flight: &Flight<'_>) -> Option<Deed> {
        let near = |spot| self.view.size().within(spot, 1);
        let is_dry = |spot: Spot| {
            near(spot).all(|by| self.view.chart[by].is_known() && !self.view.chart[by].is_water())
        };
        let is_zone = |spot: Spot| {
            is_dry(spot) && self.survey.front(spot).is_some_and(|city| city.distance(spot) <= 3)
        };
        if piece.is_aloft() && is_zone(piece.at) {
            return match self.rules.game.options.parachute {
                Parachute::Scatter => self.attempt(piece, Verb::Drop(None)),
                Parachute::Aimed => {
                    near(piece.at).find_map(|spot| self.attempt(piece, Verb::Drop(Some(spot))))
                }
            };
        }
        let around = self
            .survey
            .hostile
            .iter()
            .filter(|city| city.distance(piece.at) <= flight.fuel)
            .flat_map(|&city| self.view.size().within(city, 3));
        let open = around.filter(|&spot| {
            self.view.chart[spot].ground == Ground::Open
                && is_dry(spot)
                && !self.rules.has_guns(spot)
        });
        let zone = open
            .filter(|&spot| flight.margin(spot).is_some_and(|spare| spare > 1))
            .min_by_key(|spot| spot.distance(piece.at))?;
        self.attempt(piece, Verb::Go(zone))
    }

    /// It spends a day towards the enemy from a base with fighters, which can then fly that much farther.
    fn give_fuel(&self, piece: &Piece, flight: &Flight<'_>) -> Option<Deed> {
        self.rules.fuel_to_give(piece).filter(|_| !piece.is_aloft() && piece.today.steps == 0)?;
        let front = self.survey.front(piece.at)?;
        if !self.rules.forces.at(piece.at).any(|other| other.kind == Kind::Fighter) {
            let bases = self
                .all(Kind::Fighter)
                .map(|fighter| fighter.at)
                .filter(|&at| self.view.has_city(at));
            return self.attempt(piece, Verb::Go(bases.min_by_key(|at| at.distance(piece.at))?));
        }
        let rim = self
            .view
            .size()
            .within(piece.at, STATION)
            .filter(|spot| spot.distance(piece.at) == STATION);
        let safe = rim.filter(|&spot| {
            self.view.chart[spot].is_water()
                && self.survey.is_quiet(spot, 2)
                && flight.margin(spot).is_some()
        });
        self.attempt(piece, Verb::Go(safe.min_by_key(|spot| spot.distance(front))?))
    }
}
