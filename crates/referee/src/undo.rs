//! Taking actions back, and when people may.

use strata_registry::Error;
use strata_variant::{Refusal, Seat, Seats, Status, Viewer};

use crate::referee::{Ending, standing};
use crate::{Made, Referee};

impl Referee {
    /// Whether the game ended by a resignation or an agreed draw, which [`Referee::undo`] would take back.
    pub fn was_called_off(&self) -> bool {
        matches!(self.ending, Some(Ending::Resigned(_) | Ending::Agreed))
    }

    /// Takes back a resignation or an agreed draw, or else the last action.
    pub fn undo(&mut self) -> Result<(), Error> {
        if self.ending.take().is_some() {
            return Ok(());
        }
        let count = self.history.made.len().checked_sub(1);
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

    /// Whether the last action was a public part of a turn that `seat` is still playing. Nobody has
    /// answered it, so nobody's consent is needed to take it back.
    pub fn is_mid_turn(&self, seat: Seat) -> bool {
        let is_open =
            |made: &Made| made.seat == seat && made.told(Viewer::Spectator).next().is_some();
        self.status() == Status::to_act(seat)
            && self.history().last().is_some_and(|made| made.turn == self.turn() && is_open(made))
    }

    fn undo_point_by(
        &self,
        seats: Seats,
        counts: impl Fn(&Made) -> bool,
    ) -> Result<usize, Refusal> {
        let last = self.history().iter().rposition(|made| seats.contains(made.seat));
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
