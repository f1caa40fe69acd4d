//! An expert's transports. Each meets its troops on whatever shore delivers the most of them soonest.

use strata_sdk::Topology;

use super::convoys::PATIENCE;
use super::planner::{Planner, Voyage};
use super::timetable::Pickup;
use super::timetable::Soundings;
use crate::action::Deed;
use crate::grid::Spot;
use crate::kinds::Kind;
use crate::piece::{Berth, Id, MOVE, Piece};

/// Times are in parts of a day.
const DAY: u32 = 12;
/// What a voyage takes besides loading and sailing. More would make ships wait for fuller loads.
const TURNAROUND: u32 = DAY / 3;
/// An army that has a neutral city to go to counts for this many more.
const PREMIUM: usize = 8;
/// The armies that count so while no island is known to need any.
const PIONEERS: usize = 2;

/// A piece that could be shipped or, without an id, an army that a city is building.
struct Passenger {
    id: Option<Id>,
    at: Spot,
    /// The steps that it is behind a piece with its whole day before it.
    delay: u16,
}

impl Planner<'_> {
    pub(super) fn ferry(&mut self, ship: &Piece) -> Option<Deed> {
        let is_laden = self.rules.forces.cargo(ship).next().is_some();
        if !is_laden && self.needs_repair(ship) {
            return self.put_in(ship);
        }
        match self.course(ship) {
            Some(goal) => self.advance(ship, goal),
            None if is_laden => self.scout(ship),
            None => self.put_in(ship),
        }
    }

    /// The square that `ship` should make for. Within a day it chooses again only if its load changes.
    fn course(&mut self, ship: &Piece) -> Option<Spot> {
        let cargo = self.rules.forces.cargo(ship);
        let (troops, armies) =
            (cargo.clone().count(), cargo.filter(|piece| piece.kind == Kind::Army).count());
        let timetable = &mut self.survey.timetable;
        if let Some(&(_, goal)) = timetable.courses.get(&ship.id).filter(|(had, _)| *had == troops)
        {
            return Some(goal);
        }
        timetable.meetings.retain(|_, (other, _)| *other != ship.id);
        if let Some((number, armies)) = timetable.landings.remove(&ship.id) {
            self.survey.islands[number].promised -= armies;
        }
        let soundings = self.soundings(ship);
        let load = if troops == 0 { (self.skill.wave, 1) } else { (troops, armies) };
        let beach = self.beach(ship, &soundings, load.0, load.1);
        let since = match self.memory.voyages.get(&ship.id) {
            Some(&Voyage::LoadingSince(day)) if troops > 0 => day,
            _ => self.view.day,
        };
        let may_load = self.view.day < since + PATIENCE && !self.rules.is_full(ship);
        let water = beach.map(|(water, _)| water);
        let goal = if may_load && let Some(pickup) = self.pickup(ship, &soundings, water) {
            self.memory.voyages.insert(ship.id, Voyage::LoadingSince(since));
            self.memory.pickups.insert(ship.id, pickup);
            pickup.at
        } else {
            self.memory.pickups.remove(&ship.id);
            if troops == 0 {
                self.memory.voyages.remove(&ship.id);
                return None;
            }
            self.memory.voyages.insert(ship.id, Voyage::Sailing);
            let (water, number) = beach?;
            self.survey.islands[number].promised += armies;
            self.survey.timetable.landings.insert(ship.id, (number, armies));
            water
        };
        self.survey.timetable.courses.insert(ship.id, (troops, goal));
        Some(goal)
    }

    /// The best place to load before sailing to `beach`, unless it does better to sail now. The troops
    /// that it counts on are told to meet it.
    fn pickup(
        &mut self,
        ship: &Piece,
        soundings: &Soundings,
        beach: Option<Spot>,
    ) -> Option<Pickup> {
        let specs = self.rules.specs;
        let aboard = self.rules.forces.cargo(ship).count();
        let places = usize::from(specs[ship.kind].carries).saturating_sub(aboard);
        let (speed, pace) = (specs[ship.kind].moves.max(1), specs[Kind::Army].moves.max(1));
        let sail = |steps: u16| DAY * u32::from(steps) / u32::from(speed);
        // The ship has all its moves on the day that they board.
        let march = |steps: u16| DAY * u32::from(steps.saturating_sub(1) / u16::from(pace));
        let spent = u16::from(ship.today.spent / MOVE);
        let settlers = self.settlers_wanted().max(if beach.is_none() { PIONEERS } else { 0 });
        let rate = |troops: usize, Pickup { time, at }| {
            let voyage = sail(beach.map_or(0, |beach| beach.distance(at).into()));
            let worth = troops + PREMIUM * troops.min(settlers);
            10_000 * worth as u32 / (time + voyage + TURNAROUND)
        };
        let (mut most, mut best) = (rate(aboard, Pickup { time: sail(spent), at: ship.at }), None);
        for number in 0..self.survey.islands.len() {
            let passengers = self.passengers(number);
            if passengers.is_empty() || !passengers.iter().all(|one| self.measure_walks(one.at)) {
                continue;
            }
            let walks = passengers.iter().map(|one| (one, &self.survey.timetable.walks[&one.at]));
            let (walks, mut arrivals): (Vec<_>, _) = (walks.collect(), Vec::new());
            for at in self.waterfront(number) {
                let Some(steps) = soundings.get(at) else { continue };
                arrivals.clear();
                arrivals.extend(
                    walks
                        .iter()
                        .filter_map(|(one, walks)| Some((walks.get(at)? + one.delay, one.id))),
                );
                self.allowance.spend_on_scan(arrivals.len());
                arrivals.sort_unstable();
                for (count, &(walk, _)) in (1..=places).zip(&arrivals) {
                    let pickup = Pickup { time: sail(spent + steps).max(march(walk)), at };
                    let rate = rate(aboard + count, pickup);
                    if rate > most {
                        (most, best) = (rate, Some((pickup, number, arrivals[..count].to_vec())));
                    }
                }
            }
        }
        let (pickup, number, arrivals) = best?;
        let ids = arrivals.into_iter().filter_map(|(_, id)| id);
        self.survey.timetable.meetings.extend(ids.map(|id| (id, (ship.id, pickup.at))));
        let land = self.survey.islands[number].squares[0];
        self.memory.quays.insert(land, (self.view.day, pickup.at));
        Some(pickup)
    }

    /// The armies that islands at peace need from overseas, beyond those on their way.
    fn settlers_wanted(&self) -> usize {
        let islands = self.survey.islands.iter();
        let new = islands.filter(|island| island.own.len() <= 1 && !island.is_contested());
        new.map(|island| island.needs().saturating_sub(island.armies + island.promised)).sum()
    }

    /// Those of island `number` that nothing else has a claim on.
    fn passengers(&self, number: usize) -> Vec<Passenger> {
        let (survey, army) = (&*self.survey, &self.rules.specs[Kind::Army]);
        let island = &survey.islands[number];
        if island.is_contested() || island.troops == 0 && island.own.is_empty() {
            return Vec::new();
        }
        let troops = self.all(Kind::Army).chain(self.all(Kind::Infantry)).filter(|piece| {
            piece.berth == Berth::Surface
                && survey.number(piece.at) == Some(number)
                && !survey.posts.contains_key(&piece.id)
                && island.explorer != Some(piece.id)
                && !survey.timetable.meetings.contains_key(&piece.id)
                && !self.awaits_helicopter(piece)
        });
        let troops = troops.map(|piece| Passenger {
            id: Some(piece.id),
            at: piece.at,
            delay: piece.today.spent.div_ceil(MOVE).into(),
        });
        let cities = island.own.iter().filter(|_| island.armies >= island.needs());
        let recruits = cities.filter_map(|&at| {
            let city =
                self.view.cities.get(&at).filter(|city| city.product() == Some(Kind::Army))?;
            let days = u16::from(army.days.saturating_sub(city.done));
            Some(Passenger { id: None, at, delay: days * u16::from(army.moves) })
        });
        troops.chain(recruits).collect()
    }

    /// The side's cities on island `number`, and the water beside it.
    fn waterfront(&self, number: usize) -> Vec<Spot> {
        let (island, chart) = (&self.survey.islands[number], &self.view.chart);
        let around = island.squares.iter().flat_map(|&spot| self.around(spot));
        let mut water: Vec<Spot> =
            around.filter(|&spot| chart[spot].is_water() && !chart[spot].is_firm()).collect();
        water.sort_unstable();
        water.dedup();
        island.own.iter().copied().chain(water).collect()
    }

    /// Makes sure that the timetable has the walks from `start`. It fails once the allowance is spent.
    fn measure_walks(&mut self, start: Spot) -> bool {
        let (view, walks) = (self.view, &mut self.survey.timetable.walks);
        if self.allowance.is_ample() && !walks.contains_key(&start) {
            let mut steps = Soundings::new(view.size());
            steps.set(start, Some(0));
            let reached = view.size().spread([start], |from, spot| {
                let is_new = steps.get(spot).is_none();
                if is_new {
                    steps.set(spot, steps.get(from).map(|steps| steps + 1));
                }
                is_new && view.chart[spot].is_firm() && view.chart[spot].mine.is_none()
            });
            self.allowance.spend(reached.len());
            walks.insert(start, steps);
        }
        walks.contains_key(&start)
    }
}
