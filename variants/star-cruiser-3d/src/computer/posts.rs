//! Which ship goes to which zone.

use super::situation::Situation;
use super::tasks::voyage;
use crate::craft::{Body, Craft};
use crate::name::Name;
use crate::scenario::Zone;

/// The share of a zone's points that is won or lost by outgunning its rivals there, or being outgunned.
const AT_STAKE: f32 = 0.85;
/// Rivals with less might than this, about that of a small ship, put less at stake.
const FULL_CONTEST: f32 = 6.0;
/// How steeply an enemy is taken to prefer a zone that is a phase nearer.
const NEARNESS: f32 = 2.0;
/// What a change of plan must gain to be made.
const MARGIN: f32 = 0.01;

/// A ship's zone.
pub(super) struct Post<'a> {
    pub(super) ship: Name,
    pub(super) zone: &'a Zone,
    /// 1 for the first that is sent there, and less for those that back it up.
    pub(super) need: f32,
}

impl Situation<'_> {
    pub(super) fn posts(&self) -> Vec<Post<'_>> {
        let posts = self.nearest_posts();
        let zones = &self.game.scenario.zones;
        if !self.doctrine.is_veteran() || zones.len() < 2 {
            return posts;
        }
        let ships = posts.iter().filter_map(|post| self.plot.craft(post.ship));
        let campaign = Campaign::new(self, ships);
        let index = |post: &Post<'_>| zones.iter().position(|zone| std::ptr::eq(zone, post.zone));
        let plan = campaign.improved(posts.iter().filter_map(index).collect());
        let post = |(ship, &zone): (usize, &usize)| {
            let is_first = campaign.first_at(&plan, zone) == Some(ship);
            let need = if is_first { 1.0 } else { self.doctrine.backing };
            Post { ship: posts[ship].ship, zone: &zones[zone], need }
        };
        plan.iter().enumerate().map(post).collect()
    }

    /// Shares the zones out, each time giving the ship and the zone that gain most by each other.
    fn nearest_posts(&self) -> Vec<Post<'_>> {
        let mut posts: Vec<Post<'_>> = Vec::new();
        loop {
            let free =
                self.own_ships().filter(|ship| posts.iter().all(|post| post.ship != ship.name()));
            let pairs = free.flat_map(|ship| {
                self.game.scenario.zones.iter().map(move |zone| (&ship.body, zone))
            });
            let offers = pairs.filter_map(|(ship, zone)| {
                let phases = self.trip(ship, zone)?;
                let sent = posts.iter().filter(|post| std::ptr::eq(post.zone, zone)).count();
                let need = if sent == 0 { 1.0 } else { self.doctrine.backing };
                // A slow ship picks first, since a fast one has more choice.
                let speed = f32::from(self.game.allowance(ship).mp);
                Some((
                    need * zone.points as f32 / (3.0 + phases + 0.05 * speed),
                    Post { ship: ship.name, zone, need },
                ))
            });
            match offers.max_by(|one, other| one.0.total_cmp(&other.0)) {
                Some((_, post)) => posts.push(post),
                None => return posts,
            }
        }
    }

    /// The phases that a ship needs to get to a zone, if it counts there.
    fn trip(&self, ship: &Body, zone: &Zone) -> Option<f32> {
        zone.counts(ship).then(|| voyage(self.game, ship, zone.region.at, zone.region.range.into()))
    }

    /// The geometric mean of what a ship can deal and what it can take, so that those of a force add up.
    fn might(&self, ship: &Craft) -> f32 {
        let body = &ship.body;
        let beams =
            self.game.guns(body).map(|(_, gun)| f32::from(gun.shots) * f32::from(gun.damage));
        let slot = self.missile_of(ship).and_then(|class| self.game.slot(ship, class));
        let fire = beams.sum::<f32>() + slot.map_or(0.0, |slot| ship.stores[slot].into());
        (fire * self.stake(body).hull * 100.0 / self.game.penetration(body) as f32).sqrt()
    }
}

/// The contest for several zones. A plan gives the index of a zone for each of the side's ships.
struct Campaign<'a> {
    zones: &'a [Zone],
    /// The phases that are left, this one included.
    time: f32,
    ships: Vec<Contender>,
    /// The might that the enemy is expected to bring to each zone.
    rivals: Vec<f32>,
}

struct Contender {
    might: f32,
    /// The phases to each zone; infinite where it does not count.
    trips: Vec<f32>,
}

impl<'a> Campaign<'a> {
    fn new(situation: &Situation<'a>, ships: impl Iterator<Item = &'a Craft>) -> Self {
        let zones = &situation.game.scenario.zones;
        let contender = |ship: &Craft| {
            let trip = |zone| situation.trip(&ship.body, zone).unwrap_or(f32::INFINITY);
            Contender { might: situation.might(ship), trips: zones.iter().map(trip).collect() }
        };
        let mut rivals = vec![0.0; zones.len()];
        for enemy in situation.enemy_ships().map(|enemy| contender(enemy.craft)) {
            // The system's own `exp` differs between machines in its last digit.
            let pulls = enemy.trips.iter().map(|trip| libm::expf(-NEARNESS * trip));
            let all = pulls.clone().sum::<f32>().max(f32::MIN_POSITIVE);
            for (rival, pull) in rivals.iter_mut().zip(pulls) {
                *rival += enemy.might * pull / all;
            }
        }
        let time = situation.phases_left() + 1.0;
        Self { zones, time, ships: ships.map(contender).collect(), rivals }
    }

    /// Sends one ship elsewhere, or lets two change places, for as long as that gains anything.
    fn improved(&self, mut plan: Vec<usize>) -> Vec<usize> {
        let mut best = self.worth(&plan);
        loop {
            let before = best;
            for ship in 0..plan.len() {
                for change in 0..self.zones.len() + plan.len() {
                    let mut other = plan.clone();
                    match change.checked_sub(self.zones.len()) {
                        Some(partner) => other.swap(ship, partner),
                        None => other[ship] = change,
                    }
                    let worth = self.worth(&other);
                    if worth > best + MARGIN {
                        (best, plan) = (worth, other);
                    }
                }
            }
            if best <= before {
                return plan;
            }
        }
    }

    /// The points that the zones yield from the first arrival at each, more or less by the odds there.
    fn worth(&self, plan: &[usize]) -> f32 {
        let yields =
            self.zones.iter().zip(&self.rivals).enumerate().map(|(index, (zone, theirs))| {
                let (mut held, mut ours) = (0.0_f32, 0.0);
                for (ship, _) in self.ships.iter().zip(plan).filter(|&(_, &post)| post == index) {
                    let stay = (self.time - ship.trips[index]).max(0.0);
                    held = held.max(stay);
                    ours += ship.might * stay / self.time;
                }
                let edge = (ours * ours - theirs * theirs) / (ours * ours + theirs * theirs + 1.0);
                zone.points as f32
                    * held
                    * (1.0 + AT_STAKE * edge * (theirs / FULL_CONTEST).min(1.0))
            });
        yields.sum()
    }

    /// Of the ships that are sent to a zone, the one that gets there soonest.
    fn first_at(&self, plan: &[usize], zone: usize) -> Option<usize> {
        let trip = |ship: usize| self.ships[ship].trips[zone];
        let sent = (0..plan.len()).filter(|&ship| plan[ship] == zone);
        sent.min_by(|&one, &other| trip(one).total_cmp(&trip(other)))
    }
}
