//! What a side's aircraft are worth where they fly: altitude, stoop threats and the hunt.

use std::ops::ControlFlow::Continue;

use strata_sdk::geometry::bits::{Bitboard, Cpu, attacks};

use super::exchange::worth;
use super::score::Score;
use crate::movegen::flight_targets;
use crate::pieces::{Craft, Role, Side};
use crate::position::Position;
use crate::sky::AirCell;

/// A bomber counts for more late, when there is time to use it.
const BOMBER: Score = Score(230, 300);
/// An interceptor with nothing to shoot can still shield a column.
const INTERCEPTOR: i32 = 120;
/// For each interceptor, while the enemy has a bomber, and again while it has any aircraft.
const PREY: i32 = 50;
/// For each turn of climbing that a bomber still needs.
const CLIMB: i32 = -22;
/// For an interceptor on the top level, and its share for one lower down.
const HEIGHT: i32 = 24;
/// For each square between an interceptor and the nearest enemy bomber, or a bomber and the king.
const DISTANCE: i32 = -4;
const IN_THE_SIGHTS: i32 = 30;
/// The part of a piece's worth that is at stake under a bomber, and a square away from one.
const THREAT_SHARES: (i32, i32) = (8, 32);

#[inline(always)]
pub(super) fn of(cpu: impl Cpu, position: &Position, us: Side) -> Score {
    let sky = &position.sky;
    if !sky.has_aircraft(us) {
        return Score::default();
    }
    let mut enemy_bombers = Bitboard::EMPTY;
    for level in sky.levels_flown(!us) {
        enemy_bombers |= sky.layer(level).bombers & sky.layer(level).side(!us);
    }
    let mut score = Score::default();
    for level in sky.levels_flown(us) {
        for square in sky.layer(level).side(us) {
            let at = AirCell { square, level };
            score += match sky.layer(level).craft(square) {
                Craft::Bomber => BOMBER + Score::flat(bomber(position, us, at)),
                Craft::Interceptor => {
                    Score::flat(interceptor(cpu, position, us, at, enemy_bombers))
                }
            };
        }
    }
    score
}

#[inline(always)]
fn bomber(position: &Position, us: Side, at: AirCell) -> i32 {
    let Position { ground, sky, .. } = position;
    let climbs = (sky.top() - at.level).div_ceil(sky.options.climb.max(1));
    let score =
        CLIMB * i32::from(climbs) + DISTANCE * i32::from(at.square.distance(ground.king(!us)));
    if climbs > 0 {
        return score;
    }
    let biggest = |squares: Bitboard| {
        let holds = |&role: &Role| (ground.pieces(!us, role) & squares).any();
        Role::ALL
            .into_iter()
            .rev()
            .find(holds)
            .map_or(0, |role| worth(role).min(worth(Role::Queen)))
    };
    score
        + biggest(sky.stoop_threats(us) & at.square.bit()) / THREAT_SHARES.0
        + biggest(attacks::king(at.square)) / THREAT_SHARES.1
}

#[inline(always)]
fn interceptor(
    cpu: impl Cpu,
    position: &Position,
    us: Side,
    at: AirCell,
    enemy_bombers: Bitboard,
) -> i32 {
    let sky = &position.sky;
    if !sky.has_aircraft(!us) {
        return INTERCEPTOR;
    }
    let mut score = INTERCEPTOR + PREY + HEIGHT * i32::from(at.level) / i32::from(sky.top());
    if let Some(nearest) = enemy_bombers.into_iter().map(|prey| prey.distance(at.square)).min() {
        score += PREY + DISTANCE * i32::from(nearest);
    }
    let _ = flight_targets(cpu, sky, (us, Craft::Interceptor), at, |level, targets| {
        let layer = sky.layer(level);
        score += IN_THE_SIGHTS * (targets & layer.side(!us) & layer.bombers).len() as i32;
        Continue(())
    });
    score
}
