//! Drawing one legal move, each as likely as the others, without finding them all.
//!
//! It is a raffle. Each ground move and each stoop holds one ticket. Each aircraft holds as many as
//! it could have flights in an empty sky, and only its flights are worked out when one is drawn. A
//! ticket beyond them is a blank, and the draw is made again.

use std::ops::ControlFlow::{Break, Continue};

use arrayvec::ArrayVec;
use strata_sdk::Dice;
use strata_sdk::geometry::bits::Cpu;

use super::{Mover, Pressure};
use crate::options::Options;
use crate::pieces::Craft;
use crate::rules::moves::{Move, MoveSet};

/// After this many blanks, the legal moves are so few that listing them is quicker.
const MOST_BLANKS: u32 = 8;

impl<C: Cpu> Mover<'_, C> {
    #[inline(always)]
    pub(crate) fn random(&self, pressure: Pressure, dice: &mut Dice) -> Option<Move> {
        // Each set with the number of moves before it. Only a composed position has too many.
        let mut sets = ArrayVec::<(u32, MoveSet), 48>::new();
        let mut on_ground = 0;
        let fitted = self.all_but_flights(
            pressure,
            #[inline(always)]
            |set| {
                let before = on_ground;
                on_ground += set.to.len();
                if sets.try_push((before, set)).is_ok() { Continue(()) } else { Break(()) }
            },
        );

        let options = self.sky.options;
        let tickets = |craft| {
            let flying = u32::from(pressure.checkers.is_empty());
            flying * self.sky.fleet(self.us, craft) * most_flights(options, craft)
        };
        let (bombers, interceptors) = (tickets(Craft::Bomber), tickets(Craft::Interceptor));
        for _ in 0..if fitted.is_continue() { MOST_BLANKS } else { 0 } {
            let ticket = dice.below(on_ground + bombers + interceptors);
            let drawn = match ticket.checked_sub(on_ground) {
                None => {
                    let (before, set) = sets[sets.partition_point(|set| set.0 <= ticket) - 1];
                    set.nth(self.cpu, ticket - before)
                }
                Some(_) if pressure.checkers.any() => return None,
                Some(ticket) => {
                    let (craft, ticket) = std::hint::select_unpredictable(
                        ticket < bombers,
                        (Craft::Bomber, ticket),
                        (Craft::Interceptor, ticket.wrapping_sub(bombers)),
                    );
                    self.redeem(craft, ticket)
                }
            };
            if drawn.is_some() {
                return drawn;
            }
        }
        dice.pick(&self.list()).copied()
    }

    /// The flight that wins with this one of the tickets of our aircraft of a kind.
    #[inline(always)]
    fn redeem(&self, craft: Craft, ticket: u32) -> Option<Move> {
        let each = most_flights(self.sky.options, craft);
        let from = self.sky.nth_aircraft(self.cpu, self.us, craft, ticket / each)?;
        let (mut left, mut drawn) = (ticket % each, None);
        let _ = self.flights_of(
            craft,
            from,
            self.confined(),
            #[inline(always)]
            |set| {
                drawn =
                    std::hint::select_unpredictable(left < set.to.len(), Some((set, left)), drawn);
                left = left.wrapping_sub(set.to.len());
                Continue(())
            },
        );
        let (set, n) = drawn?;
        set.nth(self.cpu, n)
    }
}

/// No aircraft of this kind has more flights.
#[inline(always)]
fn most_flights(options: Options, craft: Craft) -> u32 {
    let Options { cruise, climb, dive, .. } = options;
    let slanting =
        std::hint::select_unpredictable(craft == Craft::Bomber, 9, 8 + 9 * u32::from(dive));
    8 * u32::from(cruise) + u32::from(climb) + slanting
}
