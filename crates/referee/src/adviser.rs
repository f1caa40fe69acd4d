//! A computer player that thinks on a copy of the game.

use strata_registry::{Error, Play, Reading, Thinking};
use strata_variant::{Level, Seat};

use crate::Referee;

/// A computer player with its own copy of the position, so that the referee is free while it thinks.
pub struct Adviser {
    play: Box<dyn Play>,
    seat: Seat,
    thinking: Thinking,
    /// How many of the game's actions the copy has had.
    count: usize,
}

impl Adviser {
    /// What it would do, knowing only what its seat knows.
    pub fn think(&mut self) -> Result<Reading, Error> {
        let text = self.play.suggest(self.seat, &self.thinking)?.text;
        self.play.read(self.seat, &text).map_err(|error| match error {
            Error::Fault(_) => error,
            _ => Error::Fault(format!("the game refused its own player's `{text}`: {error}")),
        })
    }
}

impl Referee {
    /// A computer player for the next action of `seat`, which thinks apart from the referee.
    pub fn adviser(&self, seat: Seat, level: Level) -> Result<Adviser, Error> {
        self.check_turn(seat)?;
        let thinking = Thinking::new(level, self.made_by(seat), None);
        Ok(Adviser { play: self.fork()?, seat, thinking, count: self.history().len() })
    }

    /// As [`Referee::adviser`], but the players keep the plans that they made in `earlier`. That must
    /// be an adviser of this game, with nothing taken back since.
    pub fn adviser_after(
        &self,
        earlier: Adviser,
        seat: Seat,
        level: Level,
    ) -> Result<Adviser, Error> {
        self.check_turn(seat)?;
        let (mut play, count) = (earlier.play, self.history().len());
        self.history.replay(play.as_mut(), earlier.count..count)?;
        Ok(Adviser { play, seat, thinking: Thinking::new(level, self.made_by(seat), None), count })
    }
}
