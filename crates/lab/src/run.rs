//! An experiment under way.

use std::io;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use crate::pool::Pool;
use crate::results::Round;
use crate::{Experiment, Failure, Played, Results, game};

/// With this many failures the variant is taken to be broken, and the run ends.
const MOST_FAILURES: usize = 10;

/// An experiment under way. Dropping it abandons the games that are not finished.
///
/// Games count in the order of their numbers, and a number counts only once every arm has played it.
/// So a run that ends early has the results of a shorter one, with no bias towards quick games.
pub struct Run {
    pool: Pool<Result<Played, Failure>>,
    /// The games of the next number, from the arms that have finished it.
    round: Vec<Result<Played, Failure>>,
    results: Results,
}

impl Run {
    /// Starts to play, `threads` games at once. It fails if the system gives fewer threads.
    pub fn start(
        experiment: &Experiment,
        threads: NonZeroUsize,
        with_records: bool,
    ) -> io::Result<Self> {
        let experiment = Arc::new(experiment.clone());
        let (results, jobs) = (Results::new(Arc::clone(&experiment)), experiment.size());
        let work = move |job: u64, stop: &AtomicBool| {
            let arms = experiment.arms.len() as u64;
            let which = (experiment.games.start + job / arms, (job % arms) as usize);
            let game = game::play(&experiment, which, with_records, stop);
            let record = game.as_ref().map_or_else(|failure| &failure.record, |game| &game.record);
            let bytes = record.as_ref().map_or(0, String::len);
            (game, bytes)
        };
        Ok(Self { pool: Pool::start(jobs, threads.get(), work)?, round: Vec::new(), results })
    }

    /// Counts the next round, if it is finished within a moment, and gives it to `keep` first.
    /// If that fails, the round does not count and the run ends.
    pub fn advance<E: ToString>(
        &mut self,
        keep: impl FnOnce(&Round) -> Result<(), E>,
    ) -> Result<(), E> {
        let Some(round) = self.next_round() else { return Ok(()) };
        keep(&round).inspect_err(|error| self.halt(error.to_string()))?;
        self.results.add(round);
        let failures = self.results.failures.len();
        if self.results.answer.is_some() {
            self.pool.stop();
        } else if failures >= MOST_FAILURES && !self.results.is_complete() {
            self.halt(format!("{failures} games failed"));
        } else if self.results.is_endless() && !self.results.is_complete() {
            self.halt("none of them ended".to_owned());
        }
        Ok(())
    }

    /// How many games have been played, including those that wait their turn to be counted.
    pub fn finished(&self) -> u64 {
        self.pool.done()
    }

    /// Abandons the games under way. Those before the first of them are still to be counted.
    pub fn interrupt(&self) {
        self.pool.stop();
    }

    /// Whether no more games will be counted.
    pub fn is_over(&self) -> bool {
        self.has_stopped() || self.pool.is_over()
    }

    /// What came of the games that have been counted.
    pub fn into_results(self) -> Results {
        self.results
    }

    fn next_round(&mut self) -> Option<Round> {
        while self.round.len() < self.results.experiment.arms.len() {
            self.round.push((!self.has_stopped()).then(|| self.pool.take())??);
        }
        let (mut games, mut failures) = (Vec::new(), Vec::new());
        for game in self.round.drain(..) {
            match game {
                Ok(game) => games.push(game),
                Err(failure) => failures.push(failure),
            }
        }
        Some(if failures.is_empty() { Ok(games) } else { Err(failures) })
    }

    fn has_stopped(&self) -> bool {
        self.results.halt.is_some() || self.results.answer.is_some()
    }

    fn halt(&mut self, cause: String) {
        self.pool.stop();
        self.results.halt = Some(cause);
    }
}
