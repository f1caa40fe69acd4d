//! What a capture wins once the recaptures are counted.

use arrayvec::ArrayVec;
use strata_sdk::geometry::bits::{Portable, Square};

use crate::moves::Move;
use crate::pieces::Role;
use crate::position::Position;

const AIRCRAFT: i32 = 300;

/// Round figures, for comparing one capture with another.
#[inline(always)]
pub(super) fn worth(role: Role) -> i32 {
    [100, 320, 320, 500, 950, 2_000][role as usize]
}

/// The bigger the victim and the smaller the captor, the more; below 0 if the exchange loses.
#[inline(always)]
pub(super) fn gain(position: &Position, chosen: Move) -> Option<i32> {
    let victim = position.ground_victim(chosen).and_then(|at| position.ground.role_at(at));
    match chosen {
        Move::Stoop { .. } => victim.map(worth),
        Move::Flight { to, .. } => position.sky.aircraft_at(to).map(|_| AIRCRAFT),
        Move::Ground { promotion: Some(Role::Queen), .. } => {
            Some(victim.map_or(0, worth) + worth(Role::Queen) - worth(Role::Pawn))
        }
        Move::Ground { role, from, to, .. } => {
            let prize = worth(victim?);
            let loss = if worth(role) > prize { recapture(position, role, from, to) } else { 0 };
            Some(if loss > prize { prize - loss } else { prize - worth(role) / 32 })
        }
    }
}

/// What a quiet move loses by putting a piece where it can be taken.
#[inline(always)]
pub(super) fn risk(position: &Position, chosen: Move) -> i32 {
    match chosen {
        Move::Ground { role, from, to, .. } if role != Role::King => {
            recapture(position, role, from, to)
        }
        _ => 0,
    }
}

/// What the other side wins back on `to`, if both keep taking there with their cheapest piece for as
/// long as it pays. Pins are ignored.
fn recapture(position: &Position, role: Role, from: Square, to: Square) -> i32 {
    let ground = &position.ground;
    let (mut side, mut occupied) = (!position.turn, ground.occupied() ^ from.bit());
    let mut victims = ArrayVec::<i32, 64>::new();
    let mut standing = role;
    loop {
        // A stoop ends the exchange, since nothing on the ground takes the bomber.
        if position.sky.stoop_threats(side).has(to) {
            victims.push(worth(standing));
            break;
        }
        let attackers = ground.attackers(Portable, side, to, occupied);
        let cheapest = |role| Some((role, (attackers & ground.role(role)).first()?));
        let Some((role, square)) = Role::ALL.into_iter().find_map(cheapest) else { break };
        victims.push(worth(standing));
        (side, occupied, standing) = (!side, occupied ^ square.bit(), role);
    }
    victims.iter().rev().fold(0, |reply, victim| (victim - reply).max(0))
}
