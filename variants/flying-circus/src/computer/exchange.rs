//! What a capture wins once the recaptures are counted.

use strata_sdk::geometry::bits::{Cpu, Portable, Processor, Square};
use strata_sdk::geometry::with_cpu;

use crate::pieces::Role;
use crate::rules::moves::Move;
use crate::rules::position::Position;

pub(super) const AIRCRAFT: i32 = 300;

/// Round figures, for comparing one capture with another.
#[inline(always)]
pub(super) fn worth(role: Role) -> i32 {
    [100, 320, 320, 500, 950, 2_000][role as usize]
}

/// The bigger the victim and the smaller the captor, the more; below 0 if the exchange loses.
#[inline(always)]
pub(super) fn gain(processor: Processor, position: &Position, chosen: Move) -> Option<i32> {
    let victim = position.ground_victim(chosen).and_then(|at| position.ground.role_at(at));
    match chosen {
        Move::Stoop { .. } => victim.map(worth),
        Move::Flight { to, .. } => position.sky.aircraft_at(to).map(|_| AIRCRAFT),
        Move::Ground { promotion: Some(role), .. } => (role == Role::Queen)
            .then(|| victim.map_or(0, worth) + worth(Role::Queen) - worth(Role::Pawn)),
        Move::Ground { role, from, to, .. } => {
            let prize = worth(victim?);
            let may_lose = worth(role) > prize && role != Role::King;
            let loss = if may_lose { recapture(processor, position, (role, from, to)) } else { 0 };
            Some(if loss > prize { prize - loss } else { prize - worth(role) / 32 })
        }
    }
}

/// What a quiet move loses by putting a piece where it can be taken.
#[inline(always)]
pub(super) fn risk(processor: Processor, position: &Position, chosen: Move) -> i32 {
    match chosen {
        Move::Ground { role, from, to, .. } if role != Role::King => {
            recapture(processor, position, (role, from, to))
        }
        _ => 0,
    }
}

/// What the other side wins back after a piece's move, if both keep taking on its square with their
/// cheapest piece for as long as it pays. Pins are ignored.
fn recapture(processor: Processor, position: &Position, step: (Role, Square, Square)) -> i32 {
    // The squares are too various for the tables of slides to be in the cache, so these are worked out.
    with_cpu!(processor, |_cpu| trade(Portable, position, step))
}

#[inline(always)]
fn trade(cpu: impl Cpu, position: &Position, (role, from, to): (Role, Square, Square)) -> i32 {
    let ground = &position.ground;
    let (mut side, mut occupied) = (!position.turn, ground.occupied() ^ from.bit());
    // Either side may stop, so what the other side wins lies between two bounds, which close in.
    let (mut won, mut least, mut most, mut at_stake) = (0, 0, i32::MAX, worth(role));
    loop {
        let attackers = ground.attackers(cpu, side, to, occupied);
        let stoops = position.sky.stoop_threats(side).has(to);
        if side == position.turn {
            most = most.min(won);
            won -= at_stake;
        } else {
            least = least.max(won);
            won += at_stake;
        }
        let stopped = if side == position.turn { most.max(least) } else { least.min(most) };
        let may_pay = if side == position.turn { won < most } else { won > least };
        if least >= most || !may_pay || attackers.is_empty() && !stoops {
            return stopped;
        }
        // A stoop ends the exchange, since nothing on the ground takes the bomber.
        if stoops {
            return won.clamp(least, most);
        }
        for role in Role::ALL {
            if let Some(square) = (attackers & ground.role(role)).first() {
                (side, occupied, at_stake) = (!side, occupied ^ square.bit(), worth(role));
                break;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Options, notation};

    #[test]
    fn a_move_risks_what_the_other_side_wins_by_the_best_exchange() {
        for (text, name, loss) in [
            ("4k3/8/8/8/8/8/8/3RK3 w - - 0 1", "d1d5", 0),
            ("4k3/8/4p3/8/8/8/8/3RK3 w - - 0 1", "d1d5", 500),
            ("4k3/8/4p3/8/4P3/8/8/3RK3 w - - 0 1", "d1d5", 400),
            // The queen would be taken back, so she leaves it.
            ("3qk3/8/8/8/4P3/8/8/3RK3 w - - 0 1", "d1d5", 0),
            // A piece behind another joins in.
            ("3rk3/8/8/8/8/8/3R4/3RK3 w - - 0 1", "d2d5", 0),
            ("3rk3/3r4/8/8/8/8/3R4/3RK3 w - - 0 1", "d2d5", 500),
            // No guard helps against a stoop.
            ("4k3/8/8/8/4P3/8/8/3RK3 w - - 0 1 bd5^3", "d1d5", 500),
        ] {
            let position = notation::read_position(text, Options::default()).unwrap();
            let moves = position.mover(Portable).list();
            let chosen = moves.into_iter().find(|legal| legal.to_string() == name).unwrap();
            assert_eq!(risk(Processor::Portable, &position, chosen), loss, "{text}");
        }
    }
}
