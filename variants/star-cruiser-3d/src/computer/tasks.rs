//! What a ship is there for: to get through or escort, to hold a zone, or to close on the enemy.

use strata_sdk::TwoSides;
use strata_sdk::geometry::hex::{Point, range};

use super::situation::{Enemy, Situation, VICTORY};
use crate::craft::{Body, Craft, Way};
use crate::{Side, StarCruiser};

/// How many phases before the end a losing side starts to take risks.
const LAST_STAND: f32 = 16.0;
/// How much more danger counts for with each point that a side is ahead.
const PER_POINT_OF_LEAD: f32 = 0.3;
/// What a zone's points are worth for each phase that a ship is away from it.
const HOLDING: f32 = 1.2;
/// What it costs to be a phase away from an enemy that must be stopped, that must be beaten, or that
/// could be left alone.
const CHASE: [f32; 3] = [3.0, 0.8, 0.3];

/// The places that draw one ship.
pub(super) struct Task(Vec<Pull>);

struct Pull {
    at: Point,
    range: u32,
    /// What each phase of travel costs.
    per_phase: f32,
    /// What being there is worth.
    prize: f32,
}

impl Task {
    pub(super) fn weigh(&self, situation: &Situation<'_>, body: &Body) -> f32 {
        let weigh = |pull: &Pull| match voyage(situation.game, body, pull.at, pull.range) {
            0.0 => pull.prize,
            phases => -pull.per_phase * phases,
        };
        self.0.iter().map(weigh).sum()
    }

    /// The way to pay towards, if the ship's task is on a level that it cannot reach in one phase.
    pub(super) fn slow_climb(&self, situation: &Situation<'_>, ship: &Craft) -> Option<Way> {
        let (game, body, pull) = (situation.game, &ship.body, self.0.first()?);
        let way = Way::between(body.at.level, pull.at.level)?;
        let is_needed = body.at.levels_to(pull.at) > pull.range && !game.keeps_level(body);
        let speed = game.allowance(body);
        let is_slow = !speed.covers(game.climb) && (speed.mv > 0 || game.climb.mv == 0);
        (is_needed && is_slow && game.can_pay(ship, way)).then_some(way)
    }
}

impl Situation<'_> {
    pub(super) fn task(&self, ship: &Craft) -> Task {
        let (body, duty) = (&ship.body, self.doctrine.duty);
        let goal = self.game.scenario.fleets[self.side].destination.as_ref();
        if let Some(region) = goal.map(|goal| &goal.region).filter(|_| self.game.is_awaited(body)) {
            let range = region.range.into();
            let slack = self.phases_left() + 1.0 - voyage(self.game, body, region.at, range);
            let per_phase = duty * VICTORY / 3.0 / (1.5 + slack.max(0.0));
            return Task(vec![Pull { at: region.at, range, per_phase, prize: VICTORY }]);
        }
        let post = self.posts().into_iter().find(|post| post.ship == body.name).map(|post| {
            let worth =
                duty * HOLDING * post.zone.points as f32 * post.need * point_worth(self.game);
            let region = &post.zone.region;
            Pull { at: region.at, range: region.range.into(), per_phase: worth, prize: worth }
        });
        Task(post.into_iter().chain(self.escort(ship)).chain(self.hunt(ship)).collect())
    }

    /// The armed ships that move before `ship` and that it falls in with: those not sent elsewhere.
    pub(super) fn leaders(&self, ship: &Craft) -> Vec<&Body> {
        let posts = self.posts();
        let zone =
            |name| posts.iter().find(|post| post.ship == name).map(|post| post.zone.region.at);
        let earlier = self.order_of_movement().into_iter().map(|other| &other.body);
        let armed = earlier
            .take_while(|other| other.name != ship.name())
            .filter(|other| self.beam_range(other).is_some());
        let is_free = !self.game.is_awaited(&ship.body);
        armed
            .filter(|other| {
                is_free && zone(ship.name()).is_none_or(|own| zone(other.name) == Some(own))
            })
            .collect()
    }

    /// Towards the nearest ship that must get through. The enemy has to come there anyway.
    fn escort(&self, ship: &Craft) -> Option<Pull> {
        let charges =
            self.own_ships().map(|other| &other.body).filter(|other| self.game.is_awaited(other));
        let charge = charges.min_by_key(|other| ship.body.at.range(other.at))?;
        let per_phase = self.doctrine.duty * self.doctrine.escort;
        self.doctrine.is_trained().then_some(Pull {
            at: charge.at,
            range: 2,
            per_phase,
            prize: 0.0,
        })
    }

    /// Towards the enemy that is best worth the trip, to missile range or else to that of the guns.
    fn hunt(&self, ship: &Craft) -> Option<Pull> {
        let missile = self.missile_of(ship).map(|class| self.game.ships[class].allowance.mp);
        let missile = missile.map(|mp| (f32::from(mp) * self.doctrine.standoff).round() as u8);
        let range = missile.or(self.beam_range(&ship.body).map(|range| range.min(1)))?;
        let lure = |enemy: &&Enemy<'_>| {
            let worth = if self.doctrine.is_trained() { enemy.stake.of(2.0) } else { 1.0 };
            worth / (8 + ship.body.at.range(enemy.body.at)) as f32
        };
        let prey = self.enemy_ships().max_by(|one, other| lure(one).total_cmp(&lure(other)))?;
        let haste =
            if self.game.is_awaited(prey.body) { 0 } else { 1 + usize::from(self.can_wait()) };
        let per_phase = self.doctrine.zeal * CHASE[haste];
        Some(Pull { at: prey.expected, range: range.into(), per_phase, prize: 0.0 })
    }

    /// What danger counts for. A side with a lead guards it, and one that is losing on time has less and
    /// less to be careful of.
    pub(super) fn prudence(&self) -> f32 {
        let scores = &self.plot.standing.scores;
        let lead = scores[self.side].saturating_sub(scores[self.side.enemy()]) as f32;
        if self.can_wait() {
            (1.0 + PER_POINT_OF_LEAD * lead).min(3.0)
        } else {
            (self.phases_left() / LAST_STAND).clamp(0.2, 1.0)
        }
    }

    /// Whether the side wins if the enemy's ships go on as they are.
    fn can_wait(&self) -> bool {
        let is_bound = |side| self.game.scenario.fleets[side].destination.is_some();
        if is_bound(self.side) != is_bound(self.side.enemy()) {
            return is_bound(self.side);
        }
        let scores = &self.plot.standing.scores;
        let (own, theirs) = (scores[self.side], scores[self.side.enemy()]);
        own > theirs || own == theirs && self.side == Side::Native
    }
}

/// What a point of score is worth beside the points of ships.
fn point_worth(game: &StarCruiser) -> f32 {
    game.scenario.winning_score.map_or(1.0, |score| VICTORY / 2.0 / score as f32)
}

/// About how many phases a ship needs to come within `reach` of `goal`; 0 if it is there.
pub(super) fn voyage(game: &StarCruiser, ship: &Body, goal: Point, reach: u32) -> f32 {
    let (hexes, levels) = (ship.at.hex.distance(goal.hex), ship.at.levels_to(goal));
    if ship.at.is_within(reach as i32, goal) {
        return 0.0;
    }
    let turns = game
        .course(ship, Point { level: ship.at.level, ..goal }, None)
        .cost
        .mp
        .saturating_sub(hexes as u8);
    let speed = game.allowance(ship);
    let most_climbs = if game.keeps_level(ship) { levels.saturating_sub(reach) } else { levels };
    let ways = (levels.saturating_sub(reach)..=most_climbs).map(|climbs| {
        let near = (0..=reach).rfind(|&near| range(near, levels - climbs) <= reach).unwrap_or(0);
        let level = ship.at.level + (goal.level - ship.at.level).signum() * climbs as i16;
        let cost =
            game.cost_of_level(ship, level) + game.turn.times(if hexes > near { turns } else { 0 });
        let by_mp =
            (f32::from(cost.mp) + hexes.saturating_sub(near) as f32) / f32::from(speed.mp.max(1));
        by_mp.max(f32::from(cost.mv) / f32::from(speed.mv.max(1)))
    });
    ways.fold(f32::MAX, f32::min).max(0.01)
}
