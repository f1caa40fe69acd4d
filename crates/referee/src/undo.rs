//! Taking actions back, and when people may.

use strata_registry::Error;
use strata_variant::{Refusal, Seat, Seats};

use crate::referee::{Ending, standing};
use crate::{Made, Referee};

impl Referee {
    /// Whether the game ended by a resignation or an agreed draw, which [`Referee::undo`] would take back.
    pub fn was_called_off(&self) -> bool {
        matches!(self.ending, Some(Ending::Resigned(_) | Ending::Agreed)) && !self.ended_on_time()
    }

    /// Whether the game ended because a seat ran out of time.
    pub fn ended_on_time(&self) -> bool {
        match self.ending {
            Some(Ending::Resigned(seat)) => self.history.flagged.contains(seat),
            Some(Ending::AllFlagged) => true,
            _ => false,
        }
    }

    /// Takes back a resignation or an agreed draw, or else the last action, with all that was made after it
    /// for seats that had resigned.
    pub fn undo(&mut self) -> Result<(), Error> {
        if self.ending.take().is_some() {
            return Ok(());
        }
        let count = self.history().iter().rposition(|made| !made.by_stand_in);
        self.rewind(count.ok_or_else(|| Refusal::new("there is nothing to undo"))?)
    }

    /// Takes back everything after the first `count` actions.
    pub fn rewind(&mut self, count: usize) -> Result<(), Error> {
        self.history.rewind(count.min(self.history.made.len()))?;
        self.standing = standing(self.history.play.as_ref(), &self.terms)?;
        self.ending = None;
        Ok(())
    }

    /// Where to [`rewind`](Referee::rewind) to, to take back the last action of any of `seats` and all
    /// since. Between people, that may not undo a roll or a reveal.
    pub fn undo_point(&self, seats: Seats) -> Result<usize, Refusal> {
        self.undo_point_by(seats, |_| true)
    }

    /// Refuses as [`Referee::undo_point`] would, but only for what `seat` knows of.
    pub fn may_ask_undo(&self, seat: Seat) -> Result<(), Refusal> {
        let is_known = |made: &Made| made.seat == seat || made.told(seat.into()).next().is_some();
        self.undo_point_by(seat.into(), is_known).map(drop)
    }

    /// Takes back the last action of `seat`, and all that answered it. What others did at the same
    /// time, without knowing of it, is made again, and so are their resignations.
    pub fn take_back(&mut self, seat: Seat) -> Result<(), Error> {
        let count = self.undo_point(seat.into())?;
        let (own, later) = (&self.history()[count], &self.history()[count + 1..]);
        let is_apart = |made: &&Made| {
            made.alongside.contains(seat) && own.told(made.seat.into()).next().is_none()
        };
        let (resignations, actions): (Vec<_>, Vec<_>) =
            later.iter().filter(|made| !made.by_stand_in).partition(|made| made.is_resignation());
        let kept: Vec<Made> = actions.into_iter().take_while(is_apart).cloned().collect();
        let leaving: Vec<Seat> = resignations.iter().map(|made| made.seat).collect();
        self.rewind(count)?;
        for made in kept {
            match self.apply(made.seat, &made.text) {
                Ok(_) => {}
                // It did depend on the action, if unwittingly.
                Err(Error::Refused(_)) => break,
                Err(fault) => return Err(fault),
            }
        }
        self.leave_all(leaving)
    }

    /// The last action of `seat`, if it is part of a turn that the seat is still playing and that nobody
    /// can have answered. Taking it back needs nobody's consent.
    pub fn unanswered(&self, seat: Seat) -> Option<&Made> {
        let count = self.history().iter().rposition(|made| made.seat == seat)?;
        let (own, later, to_act) =
            (&self.history()[count], &self.history()[count + 1..], self.status().seats());
        let is_same_turn = own.turn == self.turn()
            && to_act.contains(seat)
            && later.iter().all(|made| made.alongside.contains(seat));
        // Another seat may be acting on what it has been told, even in secret.
        let is_watched = own
            .alongside
            .iter()
            .chain(to_act.iter())
            .any(|other| other != seat && own.told(other.into()).next().is_some());
        (is_same_turn && !is_watched).then_some(own)
    }

    fn undo_point_by(
        &self,
        seats: Seats,
        counts: impl Fn(&Made) -> bool,
    ) -> Result<usize, Refusal> {
        let last =
            self.history().iter().rposition(|made| seats.contains(made.seat) && !made.by_stand_in);
        let count = last.ok_or_else(|| Refusal::new("there is no move of yours to take back"))?;
        let is_final = |made: &Made| (made.rolled || made.revealed) && counts(made);
        if self.people().count() > 1 && self.history()[count..].iter().any(is_final) {
            return Err(Refusal::new(
                "between people, a roll of the dice or a secret that came out is not taken back",
            ));
        }
        Ok(count)
    }
}
