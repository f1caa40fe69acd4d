//! Where a ship should go: every course is weighed by the fire that it gives and draws, now and in the
//! enemy's phase, and by the ship's task.

use strata_sdk::Dice;
use strata_sdk::geometry::hex::{Aspect, Point};

use super::situation::{Enemy, Situation, Stake};
use crate::action::{Gun, Order};
use crate::craft::{Body, Craft, Points};
use crate::rules::Odds;
use crate::ships::{Arc, Attack};

/// How much of an enemy's bad bargain is counted on, since it may come all the same.
const LURE: f32 = 0.15;
/// How much an enemy is taken to mind the fire that it draws.
const REPLY: f32 = 0.7;
/// What each MP between two ships of a side costs, up to where they are of no use to each other.
const COHESION: f32 = 0.35;
const OUT_OF_TOUCH: u32 = 10;
/// What a change of level must gain to be made.
const CLIMBING: f32 = 0.2;
/// What the chance to launch is worth, beside a shot that costs nothing.
const LAUNCH_CHANCE: f32 = 0.35;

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
            let blur = self.doctrine.blur * dice.below(1024) as f32 / 1024.0;
            (bridge.weigh(&body) + task.weigh(self, &body) + blur, course)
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
    /// The mounts of its best arc, and all of them.
    broadside: Vec<Attack>,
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
            Foe {
                enemy,
                is_watched: others()
                    .any(|other| plot.is_commanded(other) && game.locks(other, enemy.body)),
                share_now: 1.0 / (1 + now) as f32,
                share_next: 1.0 / (1 + next) as f32,
                broadside: situation.broadside(enemy),
            }
        };
        let stock = situation.missile_of(ship).and_then(|class| game.slot(ship, class));
        let stock = stock.map_or(0, |slot| ship.stores[slot]);
        Self {
            situation,
            ship,
            stake: situation.stake(&ship.body),
            guns: game.guns(&ship.body).chain(game.stored_guns(ship)).collect(),
            launches: stock.min(game.free_channels(plot, &ship.body)).into(),
            prudence: situation.prudence(),
            leaders: situation.leaders(ship),
            foes: situation.enemies.iter().map(foe).collect(),
        }
    }

    fn weigh(&self, body: &Body) -> f32 {
        let doctrine = self.situation.doctrine;
        let danger = self.foes.iter().map(|foe| {
            let missiles = doctrine.wariness * self.missile_threat(foe, body);
            if !foe.enemy.body.is_ship() {
                return missiles;
            }
            let now = self.stake.of(foe.share_now * self.situation.salvo(foe.enemy.body, body));
            missiles + doctrine.care * now + doctrine.caution * self.beam_threat(foe, body)
        });
        self.fire(body) + self.launch(body)
            - self.prudence * danger.sum::<f32>()
            - self.straying(body)
    }

    /// A fleet that scatters is beaten a ship at a time, and a level costs as much as several hexes.
    fn straying(&self, body: &Body) -> f32 {
        let Situation { game, .. } = *self.situation;
        let gaps = self.leaders.iter().map(|other| {
            let levels = body.at.levels_to(other.at) * u32::from(game.climb.mp);
            (body.at.hex.distance(other.at.hex) + levels).min(OUT_OF_TOUCH)
        });
        COHESION * gaps.sum::<u32>() as f32 + CLIMBING * body.at.levels_to(self.ship.body.at) as f32
    }

    fn sees(&self, body: &Body, foe: &Foe<'_>) -> bool {
        foe.is_watched || self.situation.game.locks(body, foe.enemy.body)
    }

    /// The worth of what its guns would do from there in this phase.
    fn fire(&self, body: &Body) -> f32 {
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
        LAUNCH_CHANCE * self.launches * worths.fold(0.0, f32::max)
    }

    /// What the foe stands to gain by coming as close as it can in its own phase.
    fn beam_threat(&self, foe: &Foe<'_>, body: &Body) -> f32 {
        let (situation, enemy) = (self.situation, foe.enemy.body);
        let heading = enemy.at.hex.bearing(body.at.hex);
        let turns = enemy.facing.map_or(0, |facing| facing.turns_to(heading));
        let budget = situation.speed(enemy) - situation.game.turn.times(turns);
        let (nearest, hexes) = situation.closest(enemy.at, budget, body.at);
        let longest = foe.broadside.iter().map(|attack| u32::from(attack.range)).max();
        let Some(longest) = longest.filter(|&longest| longest >= nearest) else { return 0.0 };

        let expect = |by: &Body,
                      target: &Body,
                      aspect,
                      range: u32,
                      attacks: &mut dyn Iterator<Item = Attack>| {
            let profile = situation.game.ships[target.class].profile.seen(aspect);
            let odds = Odds {
                aspect,
                profile,
                range: range.max(1) as i32,
                ..situation.game.odds(by, target)
            };
            let reaching = attacks.filter(|attack| u32::from(attack.range) >= range);
            let weight: u32 =
                reaching.map(|attack| u32::from(attack.shots) * u32::from(attack.damage)).sum();
            (weight * odds.tenths() * situation.game.penetration(target)) as f32 / 1000.0
        };
        // One that can get right up to the ship can pick its side of it too.
        let aspect = if hexes <= 1 { Aspect::Lateral } else { body.aspect(enemy.at) };
        let bargain = |range| {
            let theirs = expect(enemy, body, aspect, range, &mut foe.broadside.iter().copied());
            let bearing = self
                .guns
                .iter()
                .filter(|(gun, _)| matches!(gun, Gun::Mount(_)) && body.bears(*gun, enemy.at));
            let ours = expect(body, enemy, Aspect::Lateral, range, &mut bearing.map(|gun| gun.1));
            self.stake.of(foe.share_next * theirs) - REPLY * foe.enemy.stake.of(ours)
        };
        let best = bargain(nearest).max(bargain(longest));
        if best > 0.0 { best } else { LURE * best }
    }

    /// The worth of what a missile in flight, or those that a ship could launch, would do there.
    fn missile_threat(&self, foe: &Foe<'_>, body: &Body) -> f32 {
        let (situation, enemy) = (self.situation, foe.enemy);
        let class = &situation.game.ships[enemy.body.class];
        let (missile, count, head_start) = match situation.missile_of(enemy.craft) {
            _ if class.is_missile() => (enemy.body.class, 1.5, Points::NONE),
            Some(missile) => {
                (missile, 0.4 * f32::from(class.channels), situation.speed(enemy.body))
            }
            None => return 0.0,
        };
        let speed = situation.game.ships[missile].allowance;
        let budget = speed + Points { mp: head_start.mp / 2, mv: 0 };
        if situation.closest(enemy.body.at, budget, body.at).0 > 1 {
            return 0.0;
        }
        // It must be seen to be hit, though whoever looks for it can come closer first.
        let is_seen = self.foes.iter().any(|foe| {
            let ranges = situation.game.lock_ranges(foe.enemy.body, body);
            let closing = i32::from(situation.speed(foe.enemy.body).mp) / 2;
            ranges
                .into_iter()
                .flatten()
                .any(|range| foe.enemy.body.at.is_within(range + closing, body.at))
        });
        f32::from(is_seen) * foe.share_next * self.stake.of(count * situation.burst(missile, body))
    }
}

impl Situation<'_> {
    /// The mounts that a ship can bring to bear at once, on a boundary of two arcs, and a stored weapon.
    fn broadside(&self, enemy: &Enemy<'_>) -> Vec<Attack> {
        if enemy.body.damage.computer || !enemy.body.is_ship() {
            return Vec::new();
        }
        let is_forward = |gun: Gun| matches!(gun, Gun::Mount(mount) if matches!(mount.arc, Arc::Bow | Arc::Port));
        let mounts = self.game.guns(enemy.body).filter(|&(gun, _)| is_forward(gun));
        mounts.chain(self.game.stored_guns(enemy.craft).take(1)).map(|(_, attack)| attack).collect()
    }

    /// The chance that a missile at `at` outlives the enemy's point defence.
    pub(super) fn survival(&self, missile: &Body, at: Point) -> f32 {
        let missile = Body { at, ..*missile };
        if !self.game.is_locked(self.world, &missile) {
            return 1.0;
        }
        let shots = self.enemy_ships().filter(|ship| !ship.body.damage.computer).flat_map(|ship| {
            let miss = 1.0 - self.game.odds(ship.body, &missile).tenths() as f32 / 10.0;
            let guns = self.game.guns(ship.body).filter(move |&gun| ship.body.reaches(gun, at));
            guns.map(move |(_, attack)| miss.powi(attack.shots.into()))
        });
        shots.product()
    }
}
