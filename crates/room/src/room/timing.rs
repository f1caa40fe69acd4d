//! Keeping a game's clocks in step with its play.

use std::time::Duration;

use strata_referee::{Allowance, Made};
use strata_variant::{Seat, Seats};

use super::Room;
use crate::clock::{Clock, Standing, Time};
use crate::control::TimeControl;
use crate::error::{Error, Result};

/// After its first action in a turn, the computer plans for at least so many more.
const ACTIONS_AHEAD: usize = 4;

impl Room {
    /// Gives a new game its clocks.
    pub fn set_clock(&mut self, control: Option<TimeControl>) {
        self.notes.clock = control.map(Clock::new);
        self.touch();
    }

    /// The kind of clock that the game has, if any.
    pub fn time_control(&self) -> Option<TimeControl> {
        self.notes.clock.as_ref().map(|clock| clock.control)
    }

    /// For each action in the referee's history, the time that its seat had left after it, with any increment.
    /// It tells when hidden actions were made, so show it only with the whole record.
    pub fn times_left(&self) -> impl Iterator<Item = Option<Duration>> {
        let known = self.times.iter().map(|left| left.map(Duration::from_millis));
        known.chain(std::iter::repeat(None)).take(self.referee.history().len())
    }

    /// The last time at which nobody has run out. Call [`Room::advance`] once it has passed.
    pub fn deadline(&self) -> Option<u64> {
        Some(self.notes.clock.as_ref()?.deadline(self.referee.people())?.0)
    }

    /// Sets the time of the calls that follow, and takes out whoever had run out when their request arrived.
    pub fn advance(&mut self, time: Time) -> Result<()> {
        if self.time.replace(time).is_none() {
            self.follow_clock(None);
        }
        while let Some(clock) = &self.notes.clock
            && let Some((deadline, seats)) = clock.deadline(self.referee.people())
            && deadline < time.arrived
        {
            self.time = Some(Time { arrived: deadline, ..time });
            let flagged = self.flag(seats);
            self.time = Some(time);
            flagged?;
        }
        Ok(())
    }

    /// Whether all the people pass one screen behind a curtain, so that only the clock of the one who
    /// [has it](Room::give_screen) runs.
    pub(super) fn waits_for_screen(&self) -> bool {
        matches!(self.time_control(), Some(TimeControl::Fischer { .. }))
            && self.referee.description().secrets
            && self.referee.people().count() > 1
            && !self.notes.holders.is_shared()
    }

    /// Notes who has a screen that is passed behind a curtain; nobody, while that is drawn.
    pub fn give_screen(&mut self, seat: Option<Seat>) {
        if self.waits_for_screen()
            && let Some(clock) = self.notes.clock.as_mut().filter(|clock| clock.screen != seat)
        {
            clock.screen = seat;
            self.touch();
        }
    }

    /// The most that the computer in `seat` should think about its next action, if the game is timed. What it
    /// allows itself for a turn is spread over as many actions as its last turn had.
    pub fn allowance(&self, seat: Seat) -> Option<Duration> {
        let (clock, turn) = (self.notes.clock.as_ref()?, self.referee.turn());
        let [at_start, left, increment] =
            [clock.timer(seat).left, clock.left(seat, Seats::NONE, 0), clock.control.increment()]
                .map(Duration::from_millis);
        let spent = at_start.saturating_sub(left);
        let spare = Allowance::new(at_start, increment).for_turn().saturating_sub(spent);
        let count = |turn: u32| {
            let recent = self.referee.history().iter().rev().take_while(|made| made.turn >= turn);
            recent.filter(|made| made.seat == seat && made.turn == turn).count()
        };
        let (made, usual) = (count(turn), count(turn.saturating_sub(1)));
        let ahead = usual.saturating_sub(made).max(if made == 0 { 1 } else { ACTIONS_AHEAD });
        Some((spare / ahead as u32).max(Duration::from_millis(1)))
    }

    /// Charges the computer in `seat` for the time that it `thought`. Returns whether it has lost on time.
    pub fn charge(&mut self, seat: Seat, thought: Duration) -> Result<bool> {
        let millis = thought.as_millis() as u64;
        let is_out = self.notes.clock.as_mut().is_some_and(|clock| clock.charge(seat, millis));
        if is_out {
            self.flag(seat.into())?;
        }
        Ok(is_out)
    }

    /// Fails if a take-back by `seat` would undo a loss on time.
    pub(super) fn check_in_time(&self, seat: Seat) -> Result<()> {
        if self.referee.ended_on_time() || self.referee.out_of_time().contains(seat) {
            return Err(Error::refused("a loss on time is not taken back"));
        }
        Ok(())
    }

    /// Follows the action with this `number`, which was just made, and notes the time that it left.
    pub(super) fn press_clock(&mut self, number: usize) {
        let (Some(_), Some(time)) = (&self.notes.clock, self.time) else { return };
        let (seat, people) = (self.referee.history()[number].seat, self.referee.people());
        self.follow_clock(Some(seat));
        let is_open = !self.referee.description().secrets || self.referee.seating().count() == 1;
        let Some(clock) = &mut self.notes.clock else { return };
        // Where nobody is to be kept from knowing of it, a seat's first action starts its clock.
        if is_open {
            clock.begun = clock.begun | seat;
        }
        self.times.resize(number, None);
        self.times.push(Some(clock.left(seat, people, time.arrived)));
    }

    pub(super) fn follow_clock(&mut self, actor: Option<Seat>) {
        let (Some(clock), Some(time)) = (&self.notes.clock, self.time) else { return };
        let (referee, holders) = (&self.referee, &self.notes.holders);
        let (seats, people) = (referee.seating().all(), referee.people());
        let paused = if people.iter().any(|seat| holders.is_vacant(seat)) {
            seats
        } else if self.waits_for_screen() {
            people - clock.screen.map_or(Seats::NONE, Seats::from)
        } else {
            Seats::NONE
        };
        let (to_act, turn) = (referee.status().seats(), referee.turn());
        if let Some(clock) = &mut self.notes.clock {
            clock.follow(Standing { seats, people, to_act, turn, paused }, actor, time);
        }
    }

    /// Has the referee take back the last action of `seat`, whose number is `count`. The actions that are made
    /// again keep their times. The clocks go back too, unless the seat needed nobody's consent, or the times of
    /// the actions are secret.
    pub(super) fn rewind_with_clock(&mut self, seat: Seat, count: usize) -> Result<()> {
        let rewinds =
            self.referee.unanswered(seat).is_none() && !self.referee.description().secrets;
        let key = |made: &Made| (made.seat, made.text.clone());
        let later = self.referee.history().iter().zip(&self.times).skip(count + 1);
        let later: Vec<_> = later.map(|(made, left)| (key(made), *left)).collect();
        self.referee.take_back(seat)?;
        let Some(clock) = &mut self.notes.clock else { return Ok(()) };

        let (history, mut later) = (self.referee.history(), later.into_iter());
        self.times.resize(count, None);
        for made in &history[count..] {
            let again = (!made.by_stand_in).then(|| later.find(|(old, _)| *old == key(made)));
            self.times.push(again.flatten().and_then(|(_, left)| left));
        }
        for seat in self.referee.playing().iter().filter(|_| rewinds) {
            let own = history.iter().zip(&self.times).rev().filter(|(made, _)| made.seat == seat);
            let left = own.filter_map(|(_, left)| *left).next();
            clock.set(seat, left.unwrap_or(clock.control.full()));
            if left.is_none() {
                clock.begun = clock.begun - seat;
            }
        }
        Ok(())
    }

    fn flag(&mut self, seats: Seats) -> Result<()> {
        let flagged = self.referee.run_out_of_time(seats);
        self.notes.offer = None;
        if flagged.is_err() {
            // Or else every request would fail alike.
            self.notes.clock = None;
            self.announce(
                "The clocks are off, as the game failed when a seat ran out of time.".into(),
            );
        }
        self.touch();
        Ok(flagged?)
    }
}
