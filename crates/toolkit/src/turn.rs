//! Seats that take turns.

use serde::{Deserialize, Serialize};
use strata_variant::{Seat, Seats};

/// Whose turn it is, where the seats go round in order.
///
/// ```
/// use strata_sdk::prelude::*;
///
/// let (mut turn, playing) = (Turn::default(), Seats::from_iter([0, 2].map(Seat::new)));
/// turn.pass_among(playing);
/// assert_eq!((turn.seat, turn.round), (Seat::new(2), 1));
/// turn.pass(3);
/// assert_eq!((turn.seat, turn.round), (Seat::FIRST, 2));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Turn {
    /// Who is to act.
    pub seat: Seat,
    /// From 1, for [`Game::turn`](strata_variant::Game::turn).
    pub round: u32,
}

impl Turn {
    /// Goes on to the next of so many `seats`. After the last, a new round begins.
    pub fn pass(&mut self, seats: usize) {
        self.pass_among((0..seats).map(Seat::new).collect());
    }

    /// As [`Turn::pass`], but only the seats that are `playing` get a turn.
    pub fn pass_among(&mut self, playing: Seats) {
        let later = playing.after(self.seat);
        self.round = self.round.saturating_add(later.is_none().into());
        self.seat = later.or(playing.first()).unwrap_or(self.seat);
    }
}

impl Default for Turn {
    fn default() -> Self {
        Self { seat: Seat::FIRST, round: 1 }
    }
}
