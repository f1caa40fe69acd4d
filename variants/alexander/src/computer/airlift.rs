//! An expert's airlift: cities within a helicopter's flight of the fighting build infantry for it to carry.

use super::planner::Planner;
use super::survey::Island;
use crate::action::{Deed, Verb};
use crate::grid::{Spot, keys_within};
use crate::kinds::Kind;
use crate::piece::Piece;
use crate::rules::orders::Flight;

impl Planner<'_> {
    /// Whether it is a city on an island at peace, with one on a disputed island in a helicopter's range.
    pub(super) fn is_airhead(&self, city: Spot) -> bool {
        let is_disputed = |city| self.survey.island(city).is_some_and(Island::is_contested);
        let range = self.rules.specs[Kind::Helicopter].fuel;
        self.skill.is_expert
            && self.view.has_city(city)
            && !is_disputed(city)
            && keys_within(&self.view.cities, city, range).any(is_disputed)
    }

    pub(super) fn awaits_helicopter(&self, piece: &Piece) -> bool {
        piece.kind == Kind::Infantry && self.is_airhead(piece.at) && self.lifters(piece.at) > 0
    }

    /// One city builds infantry for each helicopter, and none while its last is still waiting.
    pub(super) fn feeds_airlift(&self, city: Spot) -> bool {
        let others = self.view.cities.iter().filter(|(at, _)| **at != city);
        let feeders = others.filter(|(_, other)| other.product() == Some(Kind::Infantry));
        self.is_airhead(city)
            && !self.rules.lacks(Kind::Infantry)
            && self.infantry_in(city) == 0
            && feeders.count() < self.lifters(city)
    }

    /// An empty helicopter goes where infantry waits, or else waits where it is being built.
    pub(super) fn fetch_infantry(&self, piece: &Piece, flight: &Flight<'_>) -> Option<Deed> {
        let load = |city: Spot| {
            let is_building = self.view.cities[&city].product() == Some(Kind::Infantry);
            2 * self.infantry_in(city) + usize::from(is_building)
        };
        let airheads = flight.near_bases.iter().copied().filter(|&city| self.is_airhead(city));
        let city = airheads.filter(|&city| load(city) > 0).max_by_key(|&city| load(city))?;
        self.attempt(piece, if city == piece.at { Verb::Skip } else { Verb::Go(city) })
    }

    fn lifters(&self, city: Spot) -> usize {
        let range = self.rules.specs[Kind::Helicopter].fuel;
        self.rules.forces.near(&[Kind::Helicopter], city, range).len()
    }

    fn infantry_in(&self, city: Spot) -> usize {
        let pieces = self.rules.forces.at(city);
        pieces.filter(|one| one.kind == Kind::Infantry && one.container().is_none()).count()
    }
}
