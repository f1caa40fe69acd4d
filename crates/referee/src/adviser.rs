//! A computer player that thinks on a copy of the game.

use std::time::Duration;

use strata_registry::{Error, Play, Reading, Suggestion, Thinking};
use strata_variant::{Instant, Level, Seat, Status};

use crate::Referee;
use crate::computer::with_threads;

/// A computer player with its own copy of the position, so that the referee is free while it thinks.
pub struct Adviser {
    play: Box<dyn Play>,
    seat: Seat,
    thinking: Thinking,
    /// What its player expected at its last action, if it said.
    prospect: Option<f32>,
    /// How many of the game's actions the copy has had.
    count: usize,
    /// How many actions came before those, which the dice go on counting from.
    skipped: u64,
}

impl Adviser {
    /// Lets a long search use so many threads.
    pub fn on_threads(self, threads: usize) -> Self {
        Self { thinking: with_threads(self.thinking, threads), ..self }
    }

    /// Has each action from now on take `time` at most, and no more work than its level's.
    pub fn within(self, time: Duration) -> Self {
        Self { thinking: self.thinking.within(time), ..self }
    }

    /// The share of a win that its seat can expect, by what that seat knows: as its player said at its last
    /// action, or else as the game's evaluation has it. The seat need not be to act.
    pub fn prospect(&self) -> Result<Option<f32>, Error> {
        self.prospect
            .map_or_else(|| self.play.prospect(self.seat, &self.thinking), |said| Ok(Some(said)))
    }

    /// What it would do, knowing only what its seat knows.
    pub fn think(&mut self) -> Result<Reading, Error> {
        let Suggestion { text, prospect, .. } = self.play.suggest(self.seat, &self.thinking)?;
        self.prospect = prospect;
        self.play.read(self.seat, &text).map_err(|error| match error {
            Error::Fault(_) => error,
            _ => Error::Fault(format!("the game refused its own player's `{text}`: {error}")),
        })
    }

    /// Its next action and, while its seat alone is to act in the same turn, those after it: up to
    /// `most`, or until `time` has passed. Its copy goes ahead of the game, so unless they are all
    /// made it is of no more use.
    pub fn think_ahead(&mut self, most: usize, time: Duration) -> Result<Vec<String>, Error> {
        let (began, standing) = (Instant::now(), self.play.status()?);
        let is_alone = standing.0 == Status::to_act(self.seat);
        let mut actions = Vec::new();
        loop {
            actions.push(self.think()?.text);
            if !is_alone || actions.len() >= most || began.elapsed() >= time {
                return Ok(actions);
            }
            self.play.apply(
                self.seat,
                &actions[actions.len() - 1],
                self.skipped + self.count as u64,
            )?;
            self.count += 1;
            self.thinking.number += 1;
            if self.play.status()? != standing {
                return Ok(actions);
            }
        }
    }
}

impl Referee {
    /// A computer player for the next action of `seat`, which thinks apart from the referee.
    pub fn adviser(&self, seat: Seat, level: Level) -> Result<Adviser, Error> {
        self.check_turn(seat)?;
        self.onlooker(seat, level)
    }

    /// As [`Referee::adviser`], for a seat that need not be to act, to ask for its [`Adviser::prospect`].
    pub fn onlooker(&self, seat: Seat, level: Level) -> Result<Adviser, Error> {
        let (thinking, count, skipped) =
            (self.thinking(seat, level), self.history().len(), self.history.skipped);
        Ok(Adviser { play: self.fork()?, seat, thinking, prospect: None, count, skipped })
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
        let thinking = self.thinking(seat, level);
        Ok(Adviser { play, seat, thinking, prospect: None, count, skipped: earlier.skipped })
    }
}
