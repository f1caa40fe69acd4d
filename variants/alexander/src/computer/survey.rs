//! The islands as a side knows them, and what each needs.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use strata_sdk::Topology;

use super::skill::Skill;
use super::timetable::Timetable;
use crate::View;
use crate::contacts::Seen;
use crate::grid::{Plane, Spot, entries_within, least_near};
use crate::kinds::{Domain, Kind, Layer};
use crate::piece::{Berth, Id};
use crate::rules::Rules;

/// A mark older than this many days is not acted on.
const FRESH: u16 = 2;

pub(super) struct Survey {
    number: Plane<Option<u16>>,
    pub(super) islands: Vec<Island>,
    /// The largest stretch of water, with all that is unknown beyond it.
    pub(super) ocean: Plane<bool>,
    /// Every city of the enemy's.
    pub(super) hostile: Vec<Spot>,
    /// Those of them, and the side's own cities, that are on the ocean.
    pub(super) hostile_ports: Vec<Spot>,
    pub(super) own_ports: Vec<Spot>,
    /// Enemies in sight or lately seen, by square.
    pub(super) foes: Vec<(Spot, Kind)>,
    /// Where each piece with a task of its own is wanted: a city to take or to guard.
    pub(super) posts: BTreeMap<Id, Spot>,
    pub(super) timetable: Timetable,
    cities: usize,
}

/// Squares that troops can walk between.
#[derive(Default)]
pub(super) struct Island {
    pub(super) squares: Vec<Spot>,
    /// Those with a road or a structure.
    pub(super) works: Vec<Spot>,
    pub(super) own: Vec<Spot>,
    pub(super) neutral: Vec<Spot>,
    /// The enemy's cities and land pieces.
    pub(super) enemies: Vec<Spot>,
    /// The same by square, each with its place in that list.
    sorted_enemies: Vec<(Spot, usize)>,
    pub(super) is_unexplored: bool,
    /// The army that an expert keeps back to explore it.
    pub(super) explorer: Option<Id>,
    /// Where troops wait for a ship: a port, or else water by the shore.
    pub(super) quay: Option<Spot>,
    pub(super) armies: usize,
    /// Land pieces but engineers, with the armies.
    pub(super) troops: usize,
    /// The places in transports that are on their way to fetch troops, and the armies that are on their
    /// way here.
    pub(super) berths: usize,
    pub(super) promised: usize,
}

impl Island {
    pub(super) fn is_contested(&self) -> bool {
        !self.enemies.is_empty()
    }

    /// The enemy with the least `cost`, which is no less than its distance from `spot`.
    pub(super) fn nearest_enemy(
        &self,
        spot: Spot,
        cost: impl Fn(Spot) -> Option<u8>,
    ) -> Option<Spot> {
        let least = least_near(&self.sorted_enemies, spot, |at, &place| Some((cost(at)?, place)));
        least.map(|(_, place)| self.enemies[place])
    }

    pub(super) fn enemy_distance(&self, spot: Spot) -> Option<u8> {
        Some(self.nearest_enemy(spot, |at| Some(at.distance(spot)))?.distance(spot))
    }

    /// The steps from `spot` to the nearest enemy or neutral city.
    pub(super) fn goal_distance(&self, spot: Spot) -> Option<u8> {
        self.neutral.iter().map(|city| city.distance(spot)).chain(self.enemy_distance(spot)).min()
    }

    /// How many armies it has a use for, if the enemy is not there.
    pub(super) fn needs(&self) -> usize {
        self.neutral.len() + usize::from(self.is_unexplored)
    }

    /// The troops that would be of more use elsewhere.
    pub(super) fn surplus(&self) -> usize {
        if self.is_contested() {
            0
        } else {
            self.troops.saturating_sub(self.needs().min(self.armies))
        }
    }
}

impl Survey {
    pub(super) fn of(rules: Rules<'_>, skill: Skill) -> Self {
        let (view, size) = (rules.view, rules.view.size());
        let is_fresh = |seen| !matches!(seen, Seen::On(day) if day + FRESH < view.day);
        let foes = view.contacts.iter().filter(|(.., contact)| is_fresh(contact.seen));
        let mut survey = Self {
            number: Plane::filled(size, None),
            islands: Vec::new(),
            ocean: ocean(view),
            hostile: Vec::new(),
            hostile_ports: Vec::new(),
            own_ports: Vec::new(),
            foes: foes.map(|(at, _, contact)| (at, contact.kind)).collect(),
            posts: BTreeMap::new(),
            timetable: Timetable::default(),
            cities: view.cities.len(),
        };
        for seed in size.spots().filter(|&spot| view.chart[spot].is_firm()) {
            if survey.number[seed].is_none() {
                survey.add_island(view, seed);
            }
        }
        for number in 0..survey.islands.len() {
            survey.islands[number].quay = survey.quay(view, number, skill);
        }
        for &(at, kind) in &survey.foes {
            let is_there = view.sees_enemy(at, Layer::Surface) || !view.chart.is_in_sight(at);
            if let Some(number) =
                survey.number[at].filter(|_| kind.domain() == Domain::Land && is_there)
            {
                survey.islands[usize::from(number)].enemies.push(at);
            }
        }
        for island in &mut survey.islands {
            island.sorted_enemies = island.enemies.iter().copied().zip(0..).collect();
            island.sorted_enemies.sort_unstable();
        }
        let is_port = |city: &Spot| survey.is_harbour(*city);
        (survey.hostile_ports, survey.own_ports) = (
            survey.hostile.iter().copied().filter(is_port).collect(),
            view.cities.keys().copied().filter(is_port).collect(),
        );
        let afoot = rules.forces.iter().filter(|piece| piece.berth == Berth::Surface);
        for piece in afoot
            .filter(|piece| piece.kind.domain() == Domain::Land && piece.kind != Kind::Engineer)
        {
            survey.count(piece.at, piece.kind, 1);
        }
        survey.assign_posts(rules);
        if skill.is_expert {
            survey.choose_explorers(rules);
        }
        survey
    }

    /// A captured city changes what every island needs.
    pub(super) fn is_stale(&self, view: &View) -> bool {
        self.cities != view.cities.len()
    }

    pub(super) fn number(&self, spot: Spot) -> Option<usize> {
        self.number[spot].map(usize::from)
    }

    pub(super) fn island(&self, spot: Spot) -> Option<&Island> {
        Some(&self.islands[self.number(spot)?])
    }

    /// Notes that a land piece has come to the island of `spot`, or left it.
    pub(super) fn count(&mut self, spot: Spot, kind: Kind, change: isize) {
        if let Some(number) = self.number(spot) {
            let island = &mut self.islands[number];
            island.troops = island.troops.saturating_add_signed(change);
            island.armies =
                island.armies.saturating_add_signed(if kind == Kind::Army { change } else { 0 });
        }
    }

    pub(super) fn is_harbour(&self, city: Spot) -> bool {
        self.ocean.grid().around(city).any(|by| self.ocean[by])
    }

    /// The enemy's city that is nearest to `spot`.
    pub(super) fn front(&self, spot: Spot) -> Option<Spot> {
        self.hostile.iter().copied().min_by_key(|city| city.distance(spot))
    }

    pub(super) fn is_quiet(&self, spot: Spot, range: u8) -> bool {
        self.foes_near(spot, range).next().is_none()
    }

    pub(super) fn foes_near(&self, spot: Spot, range: u8) -> impl Iterator<Item = Kind> {
        entries_within(&self.foes, spot, range).map(|&(_, kind)| kind)
    }

    fn add_island(&mut self, view: &View, seed: Spot) {
        let (size, number) = (view.size(), Some(self.islands.len() as u16));
        self.number[seed] = number;
        let squares = size.spread([seed], |_, spot| {
            view.chart[spot].is_firm()
                && std::mem::replace(&mut self.number[spot], number).is_none()
        });
        let mut island = Island::default();
        for &spot in &squares {
            island.works.extend(view.chart[spot].work.map(|_| spot));
            island.is_unexplored |= view.borders_unknown(spot);
            match view.chart[spot].owner {
                _ if !view.chart[spot].is_city() => {}
                None => island.neutral.push(spot),
                Some(owner) if owner == view.side => island.own.push(spot),
                Some(_) => island.enemies.push(spot),
            }
        }
        self.hostile.extend(&island.enemies);
        island.squares = squares;
        self.islands.push(island);
    }

    /// The port that the troops of an island have least far to walk to and, for an expert, to sail from.
    fn quay(&self, view: &View, number: usize, skill: Skill) -> Option<Spot> {
        let island = &self.islands[number];
        let neutral = self.islands.iter().flat_map(|other| &other.neutral);
        let goals = self.hostile.iter().chain(neutral.filter(|_| self.hostile.is_empty()));
        let overseas = goals.filter(|&&goal| skill.is_expert && self.number(goal) != Some(number));
        let journeys = |port: &Spot| {
            let sail = overseas.clone().map(|goal| goal.distance(*port)).min().unwrap_or(0);
            let journey = |city: &Spot| u32::from(city.distance(*port)) + u32::from(sail);
            island.own.iter().map(journey).sum::<u32>()
        };
        let ports = island.own.iter().copied().filter(|&city| self.is_harbour(city));
        let is_sea = |spot: &Spot| {
            self.ocean[*spot] && view.chart[*spot].is_water() && view.chart[*spot].mine.is_none()
        };
        ports.min_by_key(journeys).or_else(|| {
            island.squares.iter().find_map(|&spot| view.size().around(spot).find(is_sea))
        })
    }

    /// The nearest army for each neutral city, and the nearest piece for each threatened one of its own.
    fn assign_posts(&mut self, rules: Rules<'_>) {
        let is_threatened = |city: &&Spot| {
            let mut foes = self.foes_near(**city, 3);
            foes.any(|kind| kind.domain() == Domain::Land || kind == Kind::Transport)
        };
        let mut troops = vec![Vec::new(); self.islands.len()];
        for piece in rules.forces.iter() {
            let is_fit = piece.berth == Berth::Surface && piece.kind <= Kind::Army;
            if let Some(number) = self.number(piece.at).filter(|_| is_fit) {
                troops[number].push((piece.at, (piece.kind, piece.id)));
            }
        }
        let mut posts = BTreeMap::new();
        for (island, troops) in self.islands.iter().zip(&mut troops) {
            troops.sort_unstable();
            let nearest_free = |city: Spot, posts: &BTreeMap<Id, Spot>| {
                let rank = |at: Spot, &(kind, id): &(Kind, Id)| {
                    (!posts.contains_key(&id)).then_some((at.distance(city), (kind, id)))
                };
                let nearest = if rules.view.has_city(city) {
                    entries_within(troops, city, 3).filter_map(|(at, one)| rank(*at, one)).min()
                } else {
                    least_near(troops, city, |at, one| {
                        rank(at, one).filter(|_| one.0 == Kind::Army)
                    })
                };
                Some(Reverse((nearest?, city)))
            };
            let cities = island.neutral.iter().chain(island.own.iter().filter(is_threatened));
            let mut open: BinaryHeap<_> =
                cities.filter_map(|&city| nearest_free(city, &posts)).collect();
            // The nearest pair first. A city whose piece has been taken looks again.
            while let Some(Reverse(((_, (_, id)), city))) = open.pop() {
                if *posts.entry(id).or_insert(city) != city {
                    open.extend(nearest_free(city, &posts));
                }
            }
        }
        self.posts = posts;
    }
}

fn ocean(view: &View) -> Plane<bool> {
    let size = view.size();
    let is_wet = |spot: Spot| view.chart[spot].is_water() || !view.chart[spot].is_known();
    let (mut reached, mut largest) = (Plane::filled(size, false), Vec::new());
    for seed in size.spots().filter(|&spot| view.chart[spot].is_water()) {
        if !std::mem::replace(&mut reached[seed], true) {
            let sea = size.spread([seed], |_, spot| {
                is_wet(spot) && !std::mem::replace(&mut reached[spot], true)
            });
            largest = std::cmp::max_by_key(largest, sea, Vec::len);
        }
    }
    let mut ocean = Plane::filled(size, false);
    for spot in largest {
        ocean[spot] = true;
    }
    ocean
}
