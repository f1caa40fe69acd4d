//! What came of an experiment.

use std::sync::Arc;

use strata_variant::rulebook::quantity;

use crate::tally::{Difference, Tally};
use crate::{Arm, Experiment, Failure, Played};

/// The games with one number: one from each arm, or else those that failed.
pub type Round = Result<Vec<Played>, Vec<Failure>>;

/// What came of an experiment, or of its first games.
#[derive(Debug, Clone)]
pub struct Results {
    pub(crate) experiment: Arc<Experiment>,
    /// One for each arm.
    pub(crate) tallies: Vec<Tally>,
    /// One for each arm but the first.
    pub(crate) differences: Vec<Difference>,
    pub(crate) failures: Vec<Failure>,
    /// What went wrong, if that is why the run ended early.
    pub(crate) halt: Option<String>,
    /// How many rounds are over, with those that failed.
    rounds: u64,
}

impl Results {
    pub(crate) fn new(experiment: Arc<Experiment>) -> Self {
        let (arms, seats) = (experiment.arms.len(), experiment.players.len());
        Self {
            experiment,
            tallies: vec![Tally::new(seats); arms],
            differences: vec![Difference::default(); arms - 1],
            failures: Vec::new(),
            halt: None,
            rounds: 0,
        }
    }

    pub(crate) fn add(&mut self, round: Round) {
        self.rounds += 1;
        match round {
            Ok(games) => {
                self.tallies.iter_mut().zip(&games).for_each(|(tally, game)| tally.add(game));
                for (difference, game) in self.differences.iter_mut().zip(&games[1..]) {
                    difference.add(&games[0], game);
                }
            }
            Err(failures) => self.failures.extend(failures),
        }
    }

    /// How many games count in each arm.
    pub fn games(&self) -> u64 {
        self.tallies[0].games
    }

    /// The games that went wrong. Their numbers count in no arm.
    pub fn failures(&self) -> &[Failure] {
        &self.failures
    }

    /// Whether [`Run::interrupt`](crate::Run::interrupt) ended the run before its last game.
    pub fn is_interrupted(&self) -> bool {
        self.halt.is_none() && !self.is_complete()
    }

    /// The variant's title.
    pub fn title(&self) -> &str {
        let entry = self.experiment.entry();
        // Each file of rules that is compared has a title of its own.
        let is_shared =
            self.experiment.arms.iter().all(|arm| arm.entry.title.value == entry.title.value);
        if is_shared { &entry.title.value } else { &entry.description().info.title }
    }

    /// The games, the players and the seed, in a line.
    pub fn summary(&self) -> String {
        let Experiment { varied, players, games, seed, .. } = &*self.experiment;
        let count = quantity(self.games(), "game");
        let from = (games.start > 1).then(|| format!(" from game {}", games.start));
        let each = varied.as_ref().map(|key| format!(" for each value of {key}"));
        let players: Vec<&str> = players.iter().map(|level| level.name()).collect();
        let (from, each) = (from.unwrap_or_default(), each.unwrap_or_default());
        format!("{count}{from}{each}, {}, seed {seed}", players.join(" against "))
    }

    /// A sentence on why the run ended early, if it did.
    pub fn shortfall(&self) -> Option<String> {
        let count = format!("after {} of {} games", self.rounds, self.experiment.games_in_each());
        let halted = self.halt.as_ref().map(|cause| format!("Stopped {count}: {cause}."));
        halted.or_else(|| self.is_interrupted().then(|| format!("Interrupted {count}.")))
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.rounds == self.experiment.games_in_each()
    }

    pub(crate) fn each(&self) -> impl Iterator<Item = (&Arm, &Tally)> {
        self.experiment.arms.iter().zip(&self.tallies)
    }

    pub(crate) fn each_difference(&self) -> impl Iterator<Item = (&Arm, &Difference)> {
        self.experiment.arms[1..].iter().zip(&self.differences)
    }
}
