//! What the enemy could do to a ship in its own next phase.

use strata_sdk::geometry::hex::Aspect;

use super::{Bridge, Foe};
use crate::action::Gun;
use crate::computer::situation::{Enemy, Situation};
use crate::craft::{Body, Points};
use crate::rules::Odds;
use crate::ships::{Arc, Attack};

/// How much of an enemy's bad bargain is counted on, since it may come all the same.
const LURE: f32 = 0.15;
/// How much an enemy is taken to mind the fire that it draws.
const REPLY: f32 = 0.7;

impl Bridge<'_> {
    /// What the foe stands to gain by coming as close as it can in its own phase.
    pub(super) fn beam_threat(&self, foe: &Foe<'_>, body: &Body) -> f32 {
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
    pub(super) fn missile_threat(&self, foe: &Foe<'_>, body: &Body) -> f32 {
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
    pub(super) fn broadside(&self, enemy: &Enemy<'_>) -> Vec<Attack> {
        if enemy.body.damage.computer || !enemy.body.is_ship() {
            return Vec::new();
        }
        let is_forward = |gun: Gun| matches!(gun, Gun::Mount(mount) if matches!(mount.arc, Arc::Bow | Arc::Port));
        let mounts = self.game.guns(enemy.body).filter(|&(gun, _)| is_forward(gun));
        mounts.chain(self.game.stored_guns(enemy.craft).take(1)).map(|(_, attack)| attack).collect()
    }
}
