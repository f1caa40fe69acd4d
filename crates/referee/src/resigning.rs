//! Seats that leave a game, while the rest may play on.

use strata_registry::Error;
use strata_variant::{Level, RESIGNS, Refusal, Seat, Seats};

use crate::Referee;
use crate::referee::Ending;

/// The most actions in a row that are made for seats that have resigned.
const LONGEST_STAND_IN: usize = 100_000;

impl Referee {
    /// The seats that are neither out nor have resigned.
    pub fn playing(&self) -> Seats {
        self.seating().all() - self.standing.out - self.resigned()
    }

    /// The seats that have resigned, or have [run out of time](Referee::out_of_time) and so left.
    pub fn resigned(&self) -> Seats {
        match self.ending {
            Some(Ending::Resigned(seat)) => self.history.resigned | seat,
            _ => self.history.resigned,
        }
    }

    /// Takes `seat` out of the game, whoever is to act. The game ends if that leaves no rivals. Otherwise
    /// the rules withdraw the seat, or the computer stands in for it.
    pub fn resign(&mut self, seat: Seat) -> Result<(), Error> {
        self.check_playing(seat)?;
        self.history.flagged = self.history.flagged - seat;
        self.leave(seat)
    }

    /// The seats that have lost on time.
    pub fn out_of_time(&self) -> Seats {
        match self.ending {
            Some(Ending::AllFlagged | Ending::Recorded(_)) => self.history.flagged,
            _ => self.history.flagged & self.resigned(),
        }
    }

    /// As [`Referee::resign`], for `seats` that ran out of time at the same moment. If they are rivals and
    /// nobody else is playing, they draw.
    pub fn run_out_of_time(&mut self, seats: Seats) -> Result<(), Error> {
        seats.iter().try_for_each(|seat| self.check_playing(seat))?;
        self.history.flagged = self.history.flagged | seats;
        if seats == self.playing() && self.seating().sides(seats) > 1 {
            return self.end(Ending::AllFlagged);
        }
        self.leave_all(seats.iter())
    }

    /// Takes out each of `seats` that is still playing when its turn to go comes.
    pub(crate) fn leave_all(&mut self, seats: impl IntoIterator<Item = Seat>) -> Result<(), Error> {
        for seat in seats {
            if self.check_playing(seat).is_ok() {
                self.leave(seat)?;
            }
        }
        Ok(())
    }

    fn leave(&mut self, seat: Seat) -> Result<(), Error> {
        if !self.is_contested(self.playing() - seat) {
            return self.end(Ending::Resigned(seat));
        }
        let count = self.history().len();
        self.append(seat, RESIGNS)?;
        self.stand_in(count)
    }

    /// Says why, if the game is over or `seat` has left it.
    pub fn check_playing(&self, seat: Seat) -> Result<(), Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::new("the game is over"));
        } else if !self.playing().contains(seat) {
            return Err(Refusal::new(format!("{} is out of the game", self.seating().name(seat))));
        }
        Ok(())
    }

    /// Whether `seats` have a game to play: against each other, or against the rules if all are one side.
    pub(crate) fn is_contested(&self, seats: Seats) -> bool {
        let seating = self.seating();
        seating.sides(seats) >= seating.sides(seating.all()).min(2)
    }

    /// Acts for seats that have resigned, until none is to act. If that fails, the game goes back to its
    /// first `count` actions.
    pub(crate) fn stand_in(&mut self, count: usize) -> Result<(), Error> {
        if self.history.resigned.is_empty() {
            return Ok(());
        }
        while let Some(seat) = (self.status().seats() & self.history.resigned).first() {
            let made = if self.history().len() - count < LONGEST_STAND_IN {
                let action = self.suggest(seat, Level::Easy, None);
                action.and_then(|action| self.append(seat, &action.text))
            } else {
                Err(Error::Fault("its turn does not end".to_owned()))
            };
            if let Err(error) = made {
                self.rewind(count)?;
                let (id, seat) = (self.id(), self.seating().name(seat));
                return Err(Error::Fault(format!("`{id}` cannot go on without {seat}: {error}")));
            }
        }
        Ok(())
    }
}
