//! FE-41 and FE-46: the seats, and which of them has each army.
//!
//! A command is the armies that are dealt to one seat. It stays together when its seat resigns.

use serde::Serialize;
use strata_sdk::{Seat, Seating, Seats, TwoSides, names};

use crate::armies::Armies;
use crate::men::Army::{self, Duke, King, Prince};
use crate::side::{BySide, Side};

pub(crate) const MOST_PER_SIDE: u8 = 3;

/// For each number of seats to a side, in the order of play.
const COMMANDS: [&[Armies]; MOST_PER_SIDE as usize] = [
    &[Armies::ALL],
    &[Armies::span(King, Prince), Armies::span(Duke, Duke)],
    &[Armies::span(King, King), Armies::span(Prince, Prince), Armies::span(Duke, Duke)],
];

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub(crate) struct Teams {
    per_side: u8,
    /// By army. None of them has resigned.
    holders: BySide<[Seat; 3]>,
}

impl Teams {
    pub(crate) fn new(per_side: u8) -> Self {
        let mut teams = Self { per_side, holders: BySide::new(|side| [side.seat(); 3]) };
        teams.all().for_each(|seat| teams.give(teams.dealt(seat), seat));
        teams
    }

    pub(crate) fn per_side(self) -> u8 {
        self.per_side
    }

    /// Whether a side has several seats.
    pub(crate) fn are_shared(self) -> bool {
        self.per_side > 1
    }

    pub(crate) fn all(self) -> impl Iterator<Item = Seat> {
        (0..2 * usize::from(self.per_side)).map(Seat::new)
    }

    pub(crate) fn seats(self, side: Side) -> Seats {
        self.all().filter(|&seat| Side::of(seat) == side).collect()
    }

    pub(crate) fn seating(self) -> Seating {
        let seating = Seating::new(self.all().map(|seat| self.word(seat)));
        if !self.are_shared() {
            return seating;
        }
        let add = |seating: Seating, side: Side| seating.team(side.word(), self.seats(side).iter());
        Side::BOTH.into_iter().fold(seating, add).shared_sight()
    }

    /// `blue`, or in a team `blue-duke`.
    pub(crate) fn word(self, seat: Seat) -> String {
        self.word_of(Side::of(seat), self.dealt(seat))
    }

    /// The [`Teams::word`] of the seat that `command` was dealt to.
    pub(crate) fn word_of(self, side: Side, command: Armies) -> String {
        if self.are_shared() {
            format!("{}-{}", side.word(), command.first().word())
        } else {
            side.word().to_owned()
        }
    }

    pub(crate) fn name(self, seat: Seat) -> String {
        names::capitalized(&self.word(seat))
    }

    /// In the order of play.
    pub(crate) fn commands(self) -> impl Iterator<Item = Armies> {
        COMMANDS[usize::from(self.per_side) - 1].iter().copied()
    }

    /// Whether the two armies are of one command.
    pub(crate) fn are_together(self, one: Army, other: Army) -> bool {
        self.commands().any(|command| command.contains(one) && command.contains(other))
    }

    /// The command that `seat` began with.
    pub(crate) fn dealt(self, seat: Seat) -> Armies {
        self.commands().nth(seat.index() / 2).unwrap_or_default()
    }

    /// The armies that `seat` has now: none once it has resigned.
    pub(crate) fn held(self, seat: Seat) -> Armies {
        Armies::ALL.iter().filter(|&army| self.holder(Side::of(seat), army) == seat).collect()
    }

    pub(crate) fn holder(self, side: Side, army: Army) -> Seat {
        self.holders[side][army as usize]
    }

    pub(crate) fn resigned(self) -> Seats {
        self.all().filter(|&seat| self.held(seat).is_empty()).collect()
    }

    /// Gives these armies of its own side to `seat`.
    pub(crate) fn give(&mut self, armies: Armies, seat: Seat) {
        armies.iter().for_each(|army| self.holders[Side::of(seat)][army as usize] = seat);
    }
}
