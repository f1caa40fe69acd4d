//! What the enemy could do to a ship in its own next phase.

use strata_sdk::geometry::hex::{Aspect, Point};

use super::{Bridge, Foe};
use crate::action::Gun;
use crate::computer::situation::{Enemy, Situation};
use crate::craft::Body;
use crate::points::Points;
use crate::rules::Odds;
use crate::ships::{Arc, Attack, ClassId};

/// How much of an enemy's bad bargain is counted on, since it may come all the same.
const LURE: f32 = 0.15;
/// How much a launch is counted on that the enemy would have to go out of its way for.
const LONG_SHOT: f32 = 0.15;

impl Bridge<'_> {
    /// What the foe stands to gain by coming as close as it can in its own phase.
    pub(super) fn beam_threat(&self, foe: &Foe<'_>, body: &Body) -> f32 {
        let (situation, enemy) = (self.situation, foe.enemy.body);
        if !enemy.at.is_within(foe.radius, body.at) {
            return 0.0;
        }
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
            self.stake.of(foe.share_next * theirs)
                - situation.doctrine.deterrence * foe.enemy.stake.of(ours)
        };
        let best = bargain(nearest).max(bargain(longest));
        if best > 0.0 { best } else { LURE * best }
    }

    /// What a missile in flight, or those that a ship could launch, count for there.
    pub(super) fn missile_threat(&self, foe: &Foe<'_>, body: &Body) -> f32 {
        let doctrine = &self.situation.doctrine;
        match (foe.enemy.body.is_ship(), doctrine.is_veteran()) {
            (true, true) => doctrine.dread * self.expected_salvo(foe, body),
            (true, false) => doctrine.dread * self.missiles_in_reach(foe, body),
            (false, _) => doctrine.wariness * self.missiles_in_reach(foe, body),
        }
    }

    /// The worth of what the foe has ready to launch: all of it if that reaches from where the foe is
    /// expected, and less if only from somewhere else that it can get to.
    fn expected_salvo(&self, foe: &Foe<'_>, body: &Body) -> f32 {
        let (situation, enemy) = (self.situation, foe.enemy);
        let Some((missile, count)) = foe.ready else { return 0.0 };
        let speed = situation.game.ships[missile].allowance;
        let reaches = |from, budget| situation.closest(from, budget, body.at).0 <= 1;
        let is_possible = reaches(enemy.body.at, speed + situation.speed(enemy.body))
            && self.is_seen(body, |other| (other.body.at, situation.speed(other.body).mp));
        if !is_possible {
            return 0.0;
        }
        let is_likely =
            reaches(enemy.expected, speed) && self.is_seen(body, |other| (other.expected, 0));
        let count = f32::from(count) * if is_likely { 1.0 } else { LONG_SHOT };
        foe.share_next * count * self.stake.of(situation.burst(missile, body))
    }

    /// Whether any enemy could lock `body`, given for each a place and how far it may close from there.
    fn is_seen(&self, body: &Body, vantage: impl Fn(&Enemy<'_>) -> (Point, u8)) -> bool {
        self.foes.iter().any(|foe| {
            let (at, closing) = vantage(foe.enemy);
            let ranges = self.situation.game.lock_ranges(&Body { at, ..*foe.enemy.body }, body);
            let mut ranges = ranges.into_iter().flatten();
            ranges.any(|range| at.is_within(range + i32::from(closing), body.at))
        })
    }

    /// The worth of what the foe's missiles, or the foe as one, would do if it closed at half speed.
    fn missiles_in_reach(&self, foe: &Foe<'_>, body: &Body) -> f32 {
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
        let is_seen =
            self.is_seen(body, |other| (other.body.at, situation.speed(other.body).mp / 2));
        f32::from(is_seen) * foe.share_next * self.stake.of(count * situation.burst(missile, body))
    }
}

impl Situation<'_> {
    /// The class of missile that a ship launches, and how many it has both in store and channels for.
    pub(super) fn ready_missiles(&self, enemy: &Enemy<'_>) -> Option<(ClassId, u8)> {
        let class = self.missile_of(enemy.craft)?;
        let launches = self.enemies.iter().filter_map(|other| other.body.launch);
        let flying = launches.filter(|launch| launch.by == enemy.body.name).count() as u8;
        let free = self.game.ships[enemy.body.class].channels.saturating_sub(flying);
        Some((class, enemy.craft.stores[self.game.slot(enemy.craft, class)?].min(free)))
    }

    /// The mounts that a ship can bring to bear at once, on a boundary of two arcs, and a stored weapon.
    pub(super) fn broadside(&self, enemy: &Enemy<'_>) -> Vec<Attack> {
        if enemy.body.damage.computer || !enemy.body.is_ship() {
            return Vec::new();
        }
        let is_forward = |gun: Gun| matches!(gun, Gun::Mount(mount) if matches!(mount.arc, Arc::Bow | Arc::Port));
        let mounts = self.game.guns(enemy.body).filter(|&(gun, _)| is_forward(gun));
        mounts.chain(self.game.stored_guns(enemy.craft).take(1)).map(|(_, attack)| attack).collect()
    }
}
