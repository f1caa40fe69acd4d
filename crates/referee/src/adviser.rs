//! A computer player that thinks on a copy of the game.

use strata_registry::{Error, Play, Reading, Thinking};
use strata_variant::Seat;

/// A computer player with its own copy of the position, so that the referee is free while it thinks.
pub struct Adviser {
    play: Box<dyn Play>,
    seat: Seat,
    thinking: Thinking,
}

impl Adviser {
    pub(crate) fn new(play: Box<dyn Play>, seat: Seat, thinking: Thinking) -> Self {
        Self { play, seat, thinking }
    }

    /// What it would do, knowing only what its seat knows.
    pub fn think(mut self) -> Result<Reading, Error> {
        let text = self.play.suggest(self.seat, &self.thinking)?.text;
        self.play.read(self.seat, &text).map_err(|error| match error {
            Error::Fault(_) => error,
            _ => Error::Fault(format!("the game refused its own player's `{text}`: {error}")),
        })
    }
}
