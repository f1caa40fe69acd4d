//! Fighters and helicopters. Unless fuel awaits them, they strike only where they can get home the same day.

use super::planner::Planner;
use crate::action::{Deed, Verb};
use crate::grid::Spot;
use crate::kinds::{Kind, Layer};
use crate::piece::{MOST_ATTACKS, Piece};
use crate::rules::orders::Flight;

/// How many fighters explore at once.
const SCOUTS: usize = 3;

impl Planner<'_> {
    pub(super) fn raider(&mut self, piece: &Piece) -> Option<Deed> {
        let flight = Flight::of(self.rules, piece);
        if self.rules.forces.cargo(piece).next().is_some() {
            return self.deliver(piece, &flight);
        }
        if let Some(deed) = self.far_strike(piece, &flight) {
            return Some(deed);
        }
        let range = flight.left.min(flight.fuel);
        let way_home =
            |spot: Spot| flight.near_home(spot).map_or(u8::MAX, |base| base.distance(spot));
        let may_fight = piece.today.attacks < MOST_ATTACKS
            && (way_home(piece.at) < flight.left || way_home(piece.at) > flight.fuel);
        if let Some(deed) = may_fight.then(|| self.fight(piece)).flatten() {
            return Some(deed);
        }
        // The square beside the target that makes the shortest round trip.
        let perch = |target: Spot| {
            let free = self.around(target).filter(|&spot| {
                spot != piece.at
                    && !self.view.sees_enemy(spot, Layer::Air)
                    && !self.rules.has_guns(spot)
            });
            let trips =
                free.map(|spot| (piece.at.distance(spot).saturating_add(way_home(spot)), spot));
            trips
                .min()
                .filter(|&(steps, spot)| {
                    steps <= range && steps < flight.left && flight.margin(spot).is_some()
                })
                .map(|(_, spot)| spot)
        };
        let quarry = self.quarry(piece, range, |target| {
            may_fight && target.distance(piece.at) > 1 && perch(target).is_some()
        });
        if let Some(spot) = quarry.and_then(perch) {
            return Some(Deed::Piece(piece.id, Verb::Go(spot)));
        }
        if piece.is_aloft() {
            return self
                .top_up(piece)
                .or_else(|| self.press_on(piece, &flight))
                .or_else(|| self.fly_home(piece, &flight));
        }
        if piece.today.steps > 0 {
            return None;
        }
        match piece.kind {
            Kind::Helicopter => self
                .explore(piece, &flight)
                .or_else(|| self.airlift(piece, &flight))
                .or_else(|| self.fetch_infantry(piece, &flight))
                .or_else(|| self.rebase(piece, &flight)),
            _ => self
                .explore(piece, &flight)
                .or_else(|| self.rebase(piece, &flight))
                .or_else(|| self.sweep(piece, &flight)),
        }
    }

    pub(super) fn fly_home(&self, piece: &Piece, flight: &Flight<'_>) -> Option<Deed> {
        // A carrier may sail on overnight, so a flight that lasts till then makes for a city if it can.
        let is_sure =
            |base: &&Spot| base.distance(piece.at) <= flight.left || self.view.has_city(**base);
        let sure =
            flight.near_bases.iter().filter(is_sure).filter(|&&base| flight.margin(base).is_some());
        match sure
            .min_by_key(|base| base.distance(piece.at))
            .copied()
            .or_else(|| flight.home(piece.at))?
        {
            base if base == piece.at => self.attempt(piece, Verb::Land),
            base => self.attempt(piece, Verb::Go(base)).or_else(|| {
                self.attempt(piece, Verb::Move(self.rules.step_towards(piece, base, false)?))
            }),
        }
    }

    pub(super) fn top_up(&self, piece: &Piece) -> Option<Deed> {
        let is_low = piece.fuel.saturating_add(self.rules.specs.refuelling / 2)
            <= self.rules.specs[piece.kind].fuel;
        let near = self.view.size().within(piece.at, 1).flat_map(|spot| self.rules.forces.at(spot));
        near.filter(|giver| is_low && self.can_spare_fuel(giver, piece))
            .find_map(|giver| self.attempt(piece, Verb::Refuel(giver.id)))
    }

    /// AL-25: a bomber that shares its own fuel must keep enough to get home.
    fn can_spare_fuel(&self, giver: &Piece, receiver: &Piece) -> bool {
        self.rules.refuelling(receiver, giver).is_ok_and(|(source, fuel)| {
            let margin = || Flight::of(self.rules, giver).margin(giver.at);
            source.kind != Kind::Bomber || margin().is_some_and(|spare| spare >= fuel.into())
        })
    }

    /// An explorer that has met something not worth a fight goes on, and so does one that has refuelled,
    /// to look at the enemy's nearest city.
    fn press_on(&self, piece: &Piece, flight: &Flight<'_>) -> Option<Deed> {
        let front = self
            .survey
            .front(piece.at)
            .filter(|city| (2..=flight.left).contains(&city.distance(piece.at)));
        let has_refuelled = piece.fuel > flight.left && piece.kind == Kind::Fighter;
        let lookout = front
            .filter(|&city| has_refuelled && flight.margin(city).is_some_and(|spare| spare > 1));
        let is_exploring = piece.task() == Some(crate::piece::Task::Explore);
        is_exploring
            .then(|| self.attempt(piece, Verb::Resume))
            .flatten()
            .or_else(|| self.attempt(piece, Verb::Go(lookout?)))
    }

    fn explore(&self, piece: &Piece, flight: &Flight<'_>) -> Option<Deed> {
        let kind = if self.rules.lacks(Kind::Fighter) { Kind::Helicopter } else { Kind::Fighter };
        let is_scout = self.all(kind).take(SCOUTS).any(|scout| scout.id == piece.id);
        let has_unknown = |&base: &Spot| {
            self.view
                .size()
                .within(base, flight.tank / 2)
                .any(|spot| !self.view.chart[spot].is_known())
        };
        if !is_scout
            || !flight.bases().iter().any(|base| {
                has_unknown(base) && (*base == piece.at || flight.stages(*base).is_some())
            })
        {
            return None;
        }
        self.attempt(piece, Verb::Explore).or_else(|| self.attempt(piece, Verb::Resume))
    }

    /// To one of the bases nearest the enemy, but not one that may fall tomorrow.
    pub(super) fn rebase(&self, piece: &Piece, flight: &Flight<'_>) -> Option<Deed> {
        let is_safe = |base: Spot| self.survey.foes_near(base, 2).all(|kind| kind > Kind::Army);
        let remoteness =
            |base: Spot| Some(self.survey.front(base)?.distance(base).max(flight.tank / 4));
        let here = remoteness(piece.at).filter(|_| is_safe(piece.at)).unwrap_or(u8::MAX);
        let others = flight.near_bases.iter().copied().filter(|&base| {
            base != piece.at
                && base.distance(piece.at) <= flight.fuel.min(2 * flight.left)
                && is_safe(base)
        });
        let others = others
            .filter(|&base| self.view.has_city(base) || base.distance(piece.at) <= flight.left);
        let (_, _, best) = others
            .filter_map(|base| Some((remoteness(base)?, base.distance(piece.at), base)))
            .filter(|&(there, ..)| there.saturating_add(1) < here)
            .min()?;
        self.attempt(piece, Verb::Go(best))
    }

    /// Out and back, to a tanker if one is up, and otherwise over water that nothing is watching.
    fn sweep(&mut self, piece: &Piece, flight: &Flight<'_>) -> Option<Deed> {
        let radius = flight.left.min(flight.fuel) / 2;
        let givers = self.rules.forces.near(&[Kind::Bomber, Kind::Tanker], piece.at, radius);
        let givers = givers
            .into_iter()
            .filter(|giver| giver.is_aloft() && self.rules.fuel_to_give(giver).is_some());
        if let Some(giver) = givers
            .map(|giver| giver.at)
            .find(|at| (radius / 2..=radius).contains(&at.distance(piece.at)))
        {
            return self.attempt(piece, Verb::Go(giver));
        }
        // Every third day is enough to find a convoy, which is slow.
        if !self.is_its_day(piece, 3) {
            return None;
        }
        let rim = self.view.size().within(piece.at, radius.saturating_sub(2));
        let rim: Vec<Spot> = rim
            .filter(|&spot| {
                spot.distance(piece.at) + 2 == radius
                    && !self.view.chart.is_in_sight(spot)
                    && !self.rules.has_guns(spot)
            })
            .collect();
        let tries = (0..3).filter_map(|_| self.dice.pick(&rim).copied());
        let goal =
            tries.min_by_key(|&spot| self.survey.front(spot).map(|city| city.distance(spot)))?;
        self.attempt(piece, Verb::Go(goal))
    }

    /// A city in reach on an island that the enemy disputes.
    fn bridgehead(&self, piece: &Piece, flight: &Flight<'_>) -> Option<Spot> {
        let is_disputed = |city: Spot| {
            self.view.has_city(city)
                && self.survey.island(city).is_some_and(super::survey::Island::is_contested)
        };
        let cities = flight.near_bases.iter().copied().filter(|&city| is_disputed(city));
        cities.min_by_key(|city| city.distance(piece.at))
    }

    /// Takes aboard infantry that is waiting for a ship, if it can fly it to the fighting.
    fn airlift(&self, piece: &Piece, flight: &Flight<'_>) -> Option<Deed> {
        self.bridgehead(piece, flight).filter(|_| {
            self.survey.island(piece.at).is_some_and(|island| !island.is_contested())
        })?;
        let near = self.view.size().within(piece.at, 1).flat_map(|spot| self.rules.forces.at(spot));
        let mut idle = near.filter(|one| {
            one.container().is_none() && matches!(one.kind, Kind::Infantry | Kind::Ranger)
        });
        idle.find_map(|one| self.attempt(one, Verb::Embark(piece.id)))
    }

    fn deliver(&self, piece: &Piece, flight: &Flight<'_>) -> Option<Deed> {
        match self.bridgehead(piece, flight).filter(|&city| city != piece.at) {
            Some(city) => {
                self.airlift(piece, flight).or_else(|| self.attempt(piece, Verb::Go(city)))
            }
            None if piece.is_aloft() => self.fly_home(piece, flight),
            None => self
                .view
                .size()
                .within(piece.at, 1)
                .find_map(|spot| self.attempt(piece, Verb::Unload(spot))),
        }
    }
}
