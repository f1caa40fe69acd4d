//! Where a ship should go: every course is weighed by the fire that it gives and draws, now and in the
//! enemy's phase, and by the ship's task.

mod threats;

use strata_sdk::Dice;

use super::situation::{Enemy, Situation, Stake};
use crate::action::{Gun, Order};
use crate::craft::{Body, Craft};
use crate::points::Points;
use crate::ships::{Attack, ClassId};

/// How many MP apart two ships of a side are of no more use to each other.
const OUT_OF_TOUCH: u32 = 10;
/// The most that chance adds to the worth of a course, to choose among equal ones.
const WHIM: f32 = 0.02;
/// Levels between two ships count up to this many: by then a missile has been slowed enough.
const OUT_OF_THE_WAY: u32 = 4;
/// The range at which a ship starts to mind the level of an enemy with missiles.
const APPROACH: i32 = 22;

impl Situation<'_> {
    /// The next order for a ship, if it should not stay as it is.
    pub(super) fn helm(&self, ship: &Craft, dice: &mut Dice) -> Option<Order> {
        let task = self.task(ship);
        if let Some(way) = task.slow_climb(self, ship) {
            return Some(Order::Climb(way));
        }
        if ship.used.points != Points::NONE && ship.body.climb.is_none() {
            return None;
        }
        let bridge = Bridge::new(self, ship);
        let courses = self.game.courses(&ship.body, self.game.left(ship));
        let weighed = courses.into_iter().map(|course| {
            let mut body = ship.body.after(course);
            body.is_still = course.cost.mp == 0 && ship.used.points.mp == 0;
            let whim = WHIM * dice.below(1024) as f32 / 1024.0;
            (bridge.weigh(&body) + task.weigh(self, &body) + whim, course)
        });
        let (_, best) = weighed.max_by(|one, other| one.0.total_cmp(&other.0))?;
        Some(Order::Move { to: best.to, facing: best.facing })
    }
}

/// What one ship has to reckon with, wherever it goes.
struct Bridge<'a> {
    situation: &'a Situation<'a>,
    ship: &'a Craft,
    stake: Stake,
    guns: Vec<(Gun, Attack)>,
    /// The longest range of those.
    reach: i32,
    /// How many missiles it could launch now.
    launches: f32,
    prudence: f32,
    leaders: Vec<&'a Body>,
    foes: Vec<Foe<'a>>,
}

struct Foe<'a> {
    enemy: &'a Enemy<'a>,
    /// Whether the rest of the side holds a lock on it.
    is_watched: bool,
    /// The share of its fire that would go to this ship, the others being in its reach too.
    share_now: f32,
    share_next: f32,
    /// What it can fire at one target, given a free choice of facing.
    broadside: Vec<Attack>,
    /// The range beyond which that cannot come to bear in one phase.
    radius: i32,
    /// What the missiles in flight that can reach it in this phase are worth, given a lock.
    inbound: f32,
    /// The missiles that it could launch in its next phase.
    ready: Option<(ClassId, u8)>,
}

impl<'a> Bridge<'a> {
    fn new(situation: &'a Situation<'a>, ship: &'a Craft) -> Self {
        let Situation { game, plot, .. } = *situation;
        let others =
            || plot.own.iter().filter(|other| other.name() != ship.name()).map(|other| &other.body);
        let foe = |enemy: &'a Enemy<'a>| {
            let reach = situation.beam_range(enemy.body).map_or(0, u32::from);
            let speed = situation.speed(enemy.body);
            let ships = || others().filter(|other| other.is_ship());
            let now = ships().filter(|other| enemy.body.at.range(other.at) <= reach).count();
            let next = ships()
                .filter(|other| situation.closest(enemy.body.at, speed, other.at).0 <= reach)
                .count();
            let broadside = situation.broadside(enemy);
            let longest = broadside.iter().map(|attack| attack.range).max().unwrap_or(0);
            let inbound = others()
                .filter(|other| situation.flight(other.class, other.at, enemy.body.at) == Some(1))
                .map(|missile| situation.prospect(missile.class, missile.at, enemy));
            Foe {
                enemy,
                is_watched: others()
                    .any(|other| plot.is_commanded(other) && game.locks(other, enemy.body)),
                share_now: 1.0 / (1 + now) as f32,
                share_next: 1.0 / (1 + next) as f32,
                broadside,
                radius: i32::from(speed.mp) + i32::from(longest) + 1,
                inbound: inbound.sum(),
                ready: situation.ready_missiles(enemy),
            }
        };
        let stock = situation.missile_of(ship).and_then(|class| game.slot(ship, class));
        let stock = stock.map_or(0, |slot| ship.stores[slot]);
        let guns: Vec<_> = game.guns(&ship.body).chain(game.stored_guns(ship)).collect();
        Self {
            situation,
            ship,
            stake: situation.stake(&ship.body),
            reach: guns.iter().map(|(_, attack)| attack.range.into()).max().unwrap_or(0),
            guns,
            launches: stock.min(game.free_channels(plot, &ship.body)).into(),
            prudence: situation.prudence(),
            leaders: situation.leaders(ship),
            foes: situation.enemies.iter().map(foe).collect(),
        }
    }

    fn weigh(&self, body: &Body) -> f32 {
        let doctrine = self.situation.doctrine;
        let danger = self.foes.iter().map(|foe| {
            let missiles = self.missile_threat(foe, body);
            if !foe.enemy.body.is_ship() {
                return missiles;
            }
            let now = self.stake.of(foe.share_now * self.situation.salvo(foe.enemy.body, body));
            missiles + doctrine.care * now + doctrine.caution * self.beam_threat(foe, body)
        });
        self.fire(body) + self.launch(body) + self.station(body)
            - self.prudence * danger.sum::<f32>()
            - self.straying(body)
    }

    /// A fleet that scatters is beaten a ship at a time, and a level costs as much as several hexes.
    fn straying(&self, body: &Body) -> f32 {
        let Situation { game, doctrine, .. } = *self.situation;
        // Several zones can be held only by splitting up.
        let cohesion = doctrine.cohesion / game.scenario.zones.len().max(1).pow(2) as f32;
        let gaps = self.leaders.iter().map(|other| {
            let levels = body.at.levels_to(other.at) * u32::from(game.climb.mp);
            (body.at.hex.distance(other.at.hex) + levels).min(OUT_OF_TOUCH)
        });
        cohesion * gaps.sum::<u32>() as f32
            + doctrine.inertia * body.at.levels_to(self.ship.body.at) as f32
    }

    fn sees(&self, body: &Body, foe: &Foe<'_>) -> bool {
        foe.is_watched || self.situation.game.locks(body, foe.enemy.body)
    }

    /// What the place is worth in a duel of missiles: for the locks that those in flight need, and for
    /// the levels that each side's would have to cross.
    fn station(&self, body: &Body) -> f32 {
        let doctrine = &self.situation.doctrine;
        if !doctrine.is_veteran() {
            return 0.0;
        }
        let ships = self.foes.iter().filter(|foe| foe.enemy.body.is_ship());
        let levels = |foe: &Foe<'_>| body.at.levels_to(foe.enemy.body.at);
        let spotted = ships
            .clone()
            .filter(|foe| foe.inbound > 0.0 && !foe.is_watched && self.sees(body, foe));
        let launchers = ships.clone().filter(|foe| {
            foe.ready.is_some() && self.ship.body.at.is_within(APPROACH, foe.enemy.body.at)
        });
        let theirs: u32 = launchers.map(|foe| levels(foe).min(OUT_OF_THE_WAY)).sum();
        // A missile bursts from a level away.
        let ours = ships.map(levels).min().unwrap_or(0).saturating_sub(1);
        doctrine.opening * spotted.map(|foe| foe.inbound).sum::<f32>()
            + doctrine.aloofness * theirs as f32
            - doctrine.alignment * ours as f32 * self.launches.min(1.0)
    }

    /// The worth of what its guns would do from there in this phase.
    fn fire(&self, body: &Body) -> f32 {
        if !self.foes.iter().any(|foe| body.at.is_within(self.reach, foe.enemy.body.at)) {
            return 0.0;
        }
        let best = |&gun: &(Gun, Attack)| {
            let is_open = |foe: &&Foe<'_>| {
                body.reaches(gun, foe.enemy.body.at)
                    && (foe.enemy.body.is_ship() || matches!(gun.0, Gun::Mount(_)))
                    && self.sees(body, foe)
            };
            let worth = |foe: &Foe<'_>| {
                foe.enemy.stake.of(self.situation.damage(body, gun.1, foe.enemy.body))
            };
            self.foes.iter().filter(is_open).map(worth).fold(0.0, f32::max)
        };
        self.guns.iter().map(best).sum()
    }

    fn launch(&self, body: &Body) -> f32 {
        let Some(missile) = self.situation.missile_of(self.ship).filter(|_| self.launches > 0.0)
        else {
            return 0.0;
        };
        let targets =
            self.foes.iter().filter(|foe| foe.enemy.body.is_ship() && self.sees(body, foe));
        let worths = targets.map(|foe| self.situation.prospect(missile, body.at, foe.enemy));
        self.situation.doctrine.opening * self.launches * worths.fold(0.0, f32::max)
    }
}
