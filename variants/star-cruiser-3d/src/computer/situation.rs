//! What the computer takes to be so, and what it takes things to be worth.

use strata_sdk::TwoSides;
use strata_sdk::geometry::hex::{Point, range};

use super::Doctrine;
use crate::craft::{Body, Craft};
use crate::points::Points;
use crate::ships::{Attack, ClassId, Role};
use crate::{Plot, Side, StarCruiser, State};

/// What winning is worth beside the points of ships.
pub(super) const VICTORY: f32 = 60.0;
/// The hull of a ship that is neither light nor heavy.
const MIDDLING_HULL: f32 = 14.0;

/// One side's plot, with a guess at the rest.
pub(super) struct Situation<'a> {
    pub(super) game: &'a StarCruiser,
    pub(super) plot: &'a Plot,
    pub(super) world: &'a State,
    pub(super) doctrine: Doctrine,
    pub(super) side: Side,
    pub(super) enemies: Vec<Enemy<'a>>,
}

pub(super) struct Enemy<'a> {
    pub(super) craft: &'a Craft,
    pub(super) body: &'a Body,
    pub(super) is_locked: bool,
    pub(super) stake: Stake,
    /// Where it is expected to be after its next phase.
    pub(super) expected: Point,
}

/// What it is worth to damage something.
#[derive(Clone, Copy)]
pub(super) struct Stake {
    per_point: f32,
    /// The damage that it can take.
    pub(super) hull: f32,
}

impl Stake {
    pub(super) fn of(self, damage: f32) -> f32 {
        self.per_point * damage.min(self.hull)
    }
}

impl<'a> Situation<'a> {
    pub(super) fn new(
        game: &'a StarCruiser,
        plot: &'a Plot,
        world: &'a State,
        doctrine: Doctrine,
    ) -> Self {
        let side = plot.standing.phase;
        let mut situation = Self { game, plot, world, doctrine, side, enemies: Vec::new() };
        let enemy = |craft: &'a Craft| Enemy {
            craft,
            body: &craft.body,
            is_locked: plot.contact(craft.name()).is_some_and(|contact| contact.lock.is_some()),
            stake: situation.stake(&craft.body),
            expected: situation.expected(&craft.body),
        };
        situation.enemies = world.of(side.enemy()).map(enemy).collect();
        situation
    }

    pub(super) fn enemy_ships(&self) -> impl Iterator<Item = &Enemy<'a>> + Clone {
        self.enemies.iter().filter(|enemy| enemy.body.is_ship())
    }

    pub(super) fn own_ships(&self) -> impl Iterator<Item = &'a Craft> + Clone + use<'a> {
        self.plot.own.iter().filter(|craft| craft.body.is_ship())
    }

    /// Ships, the heaviest first so that the others can fall in with it; then what they launched.
    pub(super) fn order_of_movement(&self) -> Vec<&'a Craft> {
        let mut crafts: Vec<&Craft> = self.plot.own.iter().collect();
        crafts.sort_by_key(|craft| {
            (!craft.body.is_ship(), u8::MAX - self.game.ships[craft.body.class].hull)
        });
        crafts
    }

    /// This side's phases to come, after the present one.
    pub(super) fn phases_left(&self) -> f32 {
        self.game.scenario.turns.saturating_sub(self.plot.standing.turn) as f32
    }

    /// Each point counts for more on a ship that is nearly lost.
    pub(super) fn stake(&self, body: &Body) -> Stake {
        if !body.is_ship() {
            return Stake { per_point: self.doctrine.interception, hull: 1.0 };
        }
        let full = f32::from(self.game.ships[body.class].hull);
        let hull = full - f32::from(body.damage.hull);
        let ambition = if body.name.side == self.side { 0.0 } else { self.doctrine.ambition };
        let glory = 1.0 + ambition * (full / MIDDLING_HULL - 1.0);
        Stake {
            per_point: glory * worth(self.game, self.world, body) / f32::midpoint(full, hull),
            hull,
        }
    }

    /// A ship is taken to make for its destination, or else for its nearest enemy.
    fn expected(&self, ship: &Body) -> Point {
        let mut at = ship.at;
        if !self.doctrine.is_veteran() || !ship.is_ship() {
            return at;
        }
        let goal = self.game.scenario.fleets[ship.name.side].destination.as_ref();
        let (to, share) = if let Some(goal) = goal.filter(|_| self.game.is_awaited(ship)) {
            (goal.region.at, 1.0)
        } else {
            let nearest = self.own_ships().map(|own| own.body.at).min_by_key(|&own| at.range(own));
            (nearest.unwrap_or(at), self.doctrine.onset)
        };
        let steps = (share * f32::from(self.speed(ship).mp)).round() as u32;
        for _ in 0..steps.min(at.hex.distance(to.hex)) {
            at.hex = at.hex.step(at.hex.bearing(to.hex));
        }
        at
    }

    /// The damage to expect of one attack; for a missile or a drone, the hits.
    pub(super) fn damage(&self, by: &Body, attack: Attack, target: &Body) -> f32 {
        let hits = f32::from(attack.shots) * self.game.odds(by, target).tenths() as f32 / 10.0;
        if target.is_ship() {
            hits * f32::from(attack.damage) * self.game.penetration(target) as f32 / 100.0
        } else {
            hits
        }
    }

    /// The damage to expect of all the mounts of `by` that reach `target`.
    pub(super) fn salvo(&self, by: &Body, target: &Body) -> f32 {
        let guns = self.game.guns(by).filter(|&gun| by.reaches(gun, target.at));
        guns.map(|(_, attack)| self.damage(by, attack, target)).sum::<f32>()
            * f32::from(!by.damage.computer)
    }

    /// The longest range of its working mounts.
    pub(super) fn beam_range(&self, ship: &Body) -> Option<u8> {
        self.game.guns(ship).map(|(_, attack)| attack.range).max().filter(|_| !ship.damage.computer)
    }

    /// The first class of missile that a ship can launch.
    pub(super) fn missile_of(&self, ship: &Craft) -> Option<ClassId> {
        let mut missiles =
            self.game.remotes(ship).filter(|&class| self.game.ships[class].is_missile());
        missiles.next().filter(|_| !ship.body.damage.computer)
    }

    /// The damage to expect of a missile that bursts on the flank of `target`.
    pub(super) fn burst(&self, missile: ClassId, target: &Body) -> f32 {
        let Role::Missile { warhead, .. } = self.game.ships[missile].role else { return 0.0 };
        let by = Craft::new(&self.game.ships, target.name, missile, target.at).body;
        self.damage(&by, warhead, target)
    }

    /// What a craft can spend in its next phase.
    pub(super) fn speed(&self, body: &Body) -> Points {
        let is_stuck = body.damage.computer || body.damage.drive;
        if is_stuck { Points::NONE } else { self.game.allowance(body) }
    }

    /// The least range that something at `from` can close to with `budget`, turns aside, and the hexes
    /// that are then left between them.
    pub(super) fn closest(&self, from: Point, budget: Points, to: Point) -> (u32, u32) {
        let (hexes, levels) = (from.hex.distance(to.hex), from.levels_to(to));
        let climbs =
            (0..=levels as u8).take_while(|&count| budget.covers(self.game.climb.times(count)));
        let ends = climbs.map(|count| {
            let hexes = hexes.saturating_sub((budget - self.game.climb.times(count)).mp.into());
            (range(hexes, levels - u32::from(count)), hexes)
        });
        ends.min().unwrap_or((range(hexes, levels), hexes))
    }

    /// How many phases a missile of this class needs from `from` to burst on `to`, if it lasts that long.
    pub(super) fn flight(&self, missile: ClassId, from: Point, to: Point) -> Option<u8> {
        let speed = self.game.ships[missile].allowance;
        let cost = self.game.climb.times(from.levels_to(to).saturating_sub(1) as u8)
            + Points { mp: from.hex.distance(to.hex).saturating_sub(1) as u8, mv: 0 };
        (1..=self.game.moves(missile)?).find(|&phases| speed.times(phases).covers(cost))
    }
}

/// What the loss of a ship would cost its side.
fn worth(game: &StarCruiser, world: &State, ship: &Body) -> f32 {
    let (class, side) = (&game.ships[ship.class], ship.name.side);
    let is_armed = !class.mounts.is_empty() || !class.stores.is_empty();
    let points = f32::from(class.points.max(1));
    let mut worth = points * (f32::from(is_armed) + f32::from(game.scenario.losses_score));
    let fleet = world.of(side).map(|craft| &craft.body).filter(|body| body.is_ship());
    if let Some(goal) =
        game.scenario.fleets[side].destination.as_ref().filter(|_| game.is_awaited(ship))
    {
        let able =
            fleet.filter(|body| game.is_awaited(body)).count() + world.standing.arrivals(side);
        worth += VICTORY / (able.saturating_sub(goal.ships) + 1) as f32;
    } else if fleet.count() == 1 {
        worth += VICTORY / 3.0;
    }
    if game.scenario.zones.iter().any(|zone| zone.counts(ship)) {
        worth += 4.0;
    }
    worth.max(1.0)
}
