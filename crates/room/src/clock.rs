//! The arithmetic of a game's clocks. All times are in milliseconds.
//!
//! What viewers are shown of a clock changes only when the seats to act or the turn do. Everyone is told
//! of those, so a hidden action leaves no trace here.

use serde::{Deserialize, Serialize};
use strata_variant::{Seat, Seats};

use crate::control::TimeControl;

/// An action that arrives this late still counts, for its time on the network.
const GRACE: u64 = 100;

/// When a request is handled, by a count of milliseconds that stands still while no game can be played.
#[derive(Debug, Clone, Copy)]
pub struct Time {
    /// When it arrived. A clock that it stops is read then.
    pub arrived: u64,
    /// When its wait for the room ended. A clock that it starts runs from then.
    pub now: u64,
}

/// The clocks of one game.
#[derive(Serialize, Deserialize)]
pub(crate) struct Clock {
    pub(crate) control: TimeControl,
    timers: Vec<Timer>,
    /// The seats to act and the turn, when they were last followed.
    to_act: Seats,
    turn: u32,
    /// The seats whose first turn is over. That one is not timed.
    pub(crate) begun: Seats,
    /// Who has the screen, where people pass one behind a curtain.
    pub(crate) screen: Option<Seat>,
}

/// One seat's clock.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Timer {
    /// What it had when it last started or stopped.
    pub(crate) left: u64,
    /// When it started, if it is running.
    pub(crate) since: Option<u64>,
    /// How long a computer has thought since then. It is charged that, and not its waits.
    thought: u64,
}

/// What the clocks go by.
#[derive(Clone, Copy)]
pub(crate) struct Standing {
    pub(crate) seats: Seats,
    pub(crate) people: Seats,
    pub(crate) to_act: Seats,
    pub(crate) turn: u32,
    /// The seats whose clocks stand still even if they are to act.
    pub(crate) paused: Seats,
}

impl Clock {
    pub(crate) fn new(control: TimeControl) -> Self {
        let (timers, to_act, begun) = (Vec::new(), Seats::NONE, Seats::NONE);
        Self { control, timers, to_act, turn: 0, begun, screen: None }
    }

    pub(crate) fn timer(&self, seat: Seat) -> Timer {
        let full = Timer { left: self.control.full(), ..Timer::default() };
        self.timers.get(seat.index()).copied().unwrap_or(full)
    }

    /// What `seat` has left at the time `at`.
    pub(crate) fn left(&self, seat: Seat, people: Seats, at: u64) -> u64 {
        let Timer { left, since, thought } = self.timer(seat);
        let waited = since.map_or(0, |since| at.saturating_sub(since));
        left.saturating_sub(if people.contains(seat) { waited } else { thought })
    }

    /// Stops and starts clocks to fit the game, as it stands after any action of `actor`.
    pub(crate) fn follow(&mut self, game: Standing, actor: Option<Seat>, time: Time) {
        self.timers = game.seats.iter().map(|seat| self.timer(seat)).collect();
        for seat in game.seats.iter() {
            let goes_on =
                game.to_act.contains(seat) && (actor != Some(seat) || game.turn == self.turn);
            let ends_turn = actor.is_some() && self.to_act.contains(seat) && !goes_on;
            if ends_turn {
                self.begun = self.begun | seat;
            }
            let runs = ((game.to_act & self.begun) - game.paused).contains(seat);
            if self.timers[seat].since.is_some() && (ends_turn || !runs) {
                let left = self.left(seat, game.people, time.arrived);
                self.set(
                    seat,
                    match self.control {
                        _ if game.to_act.is_empty() || !ends_turn => left,
                        TimeControl::Fischer { .. } => left + self.control.increment(),
                        TimeControl::Days { .. } => self.control.full(),
                    },
                );
            }
            if runs {
                self.timers[seat].since.get_or_insert(time.now);
            }
        }
        (self.to_act, self.turn) = (game.to_act, game.turn);
    }

    /// Stops the clock of `seat` at `left`, until the game is next followed.
    pub(crate) fn set(&mut self, seat: Seat, left: u64) {
        if let Some(timer) = self.timers.get_mut(seat.index()) {
            *timer = Timer { left, ..Timer::default() };
        }
    }

    /// Charges a computer for thinking. Returns whether that has used up its time.
    pub(crate) fn charge(&mut self, seat: Seat, thought: u64) -> bool {
        let running = self.timers.get_mut(seat.index()).filter(|timer| timer.since.is_some());
        running.is_some_and(|timer| {
            timer.thought += thought;
            timer.thought > timer.left + GRACE
        })
    }

    /// The last moment at which every one of `people` is in time, and those who then run out.
    pub(crate) fn deadline(&self, people: Seats) -> Option<(u64, Seats)> {
        let end = |seat| Some(self.timer(seat).since? + self.timer(seat).left + GRACE);
        let first = people.iter().filter_map(end).min()?;
        Some((first, people.iter().filter(|&seat| end(seat) == Some(first)).collect()))
    }
}
