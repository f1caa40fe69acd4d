//! A side's aircraft where they fly: altitude, stoop threats and the hunt.

use std::ops::ControlFlow::Continue;

use strata_sdk::geometry::bits::{Bitboard, Cpu, Square, attacks};

use super::{Army, Ledger, terms};
use crate::pieces::{Craft, Role};
use crate::rules::air_cell::AirCell;
use crate::rules::movegen::flight_targets;

impl Army<'_> {
    #[inline(always)]
    pub(super) fn air_power(self, cpu: impl Cpu, ledger: &mut impl Ledger) {
        let (sky, us) = (&self.position.sky, self.us);
        let (mut prey, mut hunters) = (Bitboard::EMPTY, Bitboard::EMPTY);
        for level in sky.levels_flown(!us) {
            let layer = sky.layer(level);
            prey |= layer.side(!us) & layer.bombers;
            hunters |= layer.side(!us) & !layer.bombers;
        }
        for level in sky.levels_flown(us) {
            let layer = sky.layer(level);
            for square in layer.side(us) & layer.bombers {
                self.bomber(AirCell { square, level }, hunters, ledger);
            }
            for square in layer.side(us) & !layer.bombers {
                self.interceptor(cpu, AirCell { square, level }, prey, ledger);
            }
        }
    }

    #[inline(always)]
    fn bomber(self, at: AirCell, hunters: Bitboard, ledger: &mut impl Ledger) {
        let (ground, sky, us) = (&self.position.ground, &self.position.sky, self.us);
        let climbs = (sky.top() - at.level).div_ceil(sky.options.climb.max(1));
        ledger.note_if(terms::BOMBER, 0, true);
        ledger.note(terms::BOMBER_CLIMBS, climbs);
        ledger.note(terms::BOMBER_FROM_KING, at.square.distance(ground.king(!us)));
        ledger.enter(terms::BOMBER_TARGETS.at(0), ground.side(!us).len() as i32 - 8);
        match nearest(at.square, hunters) {
            None => ledger.note_if(terms::BOMBER_UNOPPOSED, 0, true),
            Some(distance) => {
                ledger.note(terms::BOMBER_HUNTED, distance);
                let near = attacks::king(at.square) | at.square.bit();
                let escorted = sky.levels_flown(us).any(|level| {
                    let layer = sky.layer(level);
                    level.abs_diff(at.level) <= 1 && (layer.side(us) & !layer.bombers & near).any()
                });
                ledger.note_if(terms::BOMBER_ESCORTED, 0, escorted);
            }
        }

        let biggest = |squares: Bitboard| {
            let holds = |&role: &Role| (ground.pieces(!us, role) & squares).any();
            Role::ALL.into_iter().rev().find(holds).map(|role| role as usize)
        };
        let next = match climbs {
            0 => attacks::king(at.square),
            1 => at.square.bit(),
            _ => return,
        };
        if let Some(role) = biggest(next) {
            ledger.note(terms::BOMBER_NEAR, role);
        }
        if climbs == 0
            && let Some(role) = biggest(at.square.bit())
        {
            if sky.stoop_threats(us).has(at.square) {
                ledger.note(
                    terms::BOMBER_OVER,
                    self.half(terms::BOMBER_OVER) + role.min(Role::Queen as usize),
                );
            } else {
                ledger.note(terms::BOMBER_SHIELDED, role);
            }
        }
    }

    #[inline(always)]
    fn interceptor(self, cpu: impl Cpu, at: AirCell, prey: Bitboard, ledger: &mut impl Ledger) {
        let (sky, us) = (&self.position.sky, self.us);
        ledger.note(terms::INTERCEPTOR, sky.fleet(!us, Craft::Bomber) as usize);
        if !sky.has_aircraft(!us) {
            return;
        }
        ledger.note_if(terms::INTERCEPTOR_RIVALS, 0, sky.fleet(!us, Craft::Interceptor) > 0);
        ledger.note(terms::INTERCEPTOR_DEPTH, sky.top() - at.level);
        if let Some(distance) = nearest(at.square, prey) {
            ledger.note(terms::INTERCEPTOR_FROM_PREY, distance);
            let from_king = at.square.distance(self.position.ground.king(us));
            ledger.enter(terms::INTERCEPTOR_FROM_KING.at(0), i32::from(from_king) - 3);
        }
        let half = self.half(terms::IN_THE_SIGHTS);
        let _ = flight_targets(
            cpu,
            sky,
            (us, Craft::Interceptor),
            at,
            #[inline(always)]
            |level, targets| {
                let layer = sky.layer(level);
                let enemies = targets & layer.side(!us);
                ledger.count(terms::IN_THE_SIGHTS, half, enemies & layer.bombers);
                ledger.count(terms::IN_THE_SIGHTS, half + 1, enemies & !layer.bombers);
                Continue(())
            },
        );
    }
}

#[inline(always)]
fn nearest(from: Square, squares: Bitboard) -> Option<u8> {
    squares.into_iter().map(|square| square.distance(from)).min()
}
