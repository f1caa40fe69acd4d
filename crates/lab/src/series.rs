//! The short way to play some games, for a caller that needs only their totals.

use std::sync::atomic::AtomicBool;
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;
use strata_catalog::Entry;
use strata_variant::{Level, Seed};

use crate::{Arm, Error, Experiment, Tally, game};

/// Games of one variant between the same players, who move round one seat after each game.
///
/// Each game has its own seed, so the figures do not depend on how many threads play them.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Series<'a> {
    /// The variant, with its options.
    pub entry: &'a Entry,
    /// One player for each seat, as they sit in the first game.
    pub players: Vec<Level>,
    /// How many games.
    pub games: u64,
    /// What the games' seeds derive from.
    pub seed: Seed,
    /// Where each game starts, if not at the opening.
    pub position: Option<String>,
}

impl<'a> Series<'a> {
    /// A series from the opening position.
    pub fn new(entry: &'a Entry, players: Vec<Level>, games: u64, seed: Seed) -> Self {
        Self { entry, players, games, seed, position: None }
    }

    /// Plays every game on the current `rayon` pool, and calls `finished` after each.
    pub fn play(&self, finished: impl Fn() + Sync) -> Result<Tally, Error> {
        let arms = vec![Arm::new("", self.entry.clone(), self.position.clone())];
        let games = 1..self.games.saturating_add(1);
        let experiment = Experiment::new(arms, None, self.players.clone(), games, self.seed)?;
        let (tally, never) = (Mutex::new(Tally::new(self.players.len())), AtomicBool::new(false));
        experiment.games.clone().into_par_iter().try_for_each(|number| {
            let game = game::play(&experiment, (number, 0), false, &never);
            finished();
            let game = game.map_err(|failure| Error::Game(number, failure.cause))?;
            tally.lock().unwrap_or_else(PoisonError::into_inner).add(&game);
            Ok(())
        })?;
        Ok(tally.into_inner().unwrap_or_else(PoisonError::into_inner))
    }
}
