//! What came of an experiment.

use std::sync::Arc;

use strata_variant::rulebook::quantity;

use crate::difference::Difference;
use crate::sequential::Answer;
use crate::tally::Tally;
use crate::{Arm, Experiment, Failure, Limits, Played};

/// If this many games are cut off at the default limits before any ends, more would only take time.
const MOST_ENDLESS: u64 = 10;

const STOPPED_EARLY: &str = "The run stopped when its test was decided, so the intervals are a \
    little optimistic, and the lead may be overstated.";
const TIMED: &str = "A player with a time thinks as far as the machine lets it, so the seed does \
    not repeat these games. With a budget of work, such as `4x`, it does.";
const BY_ENGINES: &str = "An engine is another program, so the seed may not repeat these games.";
const BY_WORK: &str =
    "The budgets are of work and not of time, so the seed repeats these games on any machine.";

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
    /// What the sequential test has found, which ends the run.
    pub(crate) answer: Option<Answer>,
    /// How many rounds are over, with those that failed.
    rounds: u64,
}

impl Results {
    pub(crate) fn new(experiment: Arc<Experiment>) -> Self {
        let arms = experiment.arms.len();
        let tally = Tally::new(experiment.players.len(), experiment.seats().len());
        Self {
            experiment,
            tallies: vec![tally; arms],
            differences: vec![Difference::default(); arms - 1],
            failures: Vec::new(),
            halt: None,
            answer: None,
            rounds: 0,
        }
    }

    pub(crate) fn add(&mut self, round: Round) {
        self.rounds += 1;
        match round {
            Ok(games) => {
                for (tally, game) in self.tallies.iter_mut().zip(&games) {
                    tally.add(game);
                    tally.pace.add(&self.experiment, game);
                }
                self.answer =
                    self.experiment.test.and_then(|test| Answer::at(test.ratio(&self.tallies[0])));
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
        self.halt.is_none() && self.answer.is_none() && !self.is_complete()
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
        let players: Vec<String> = players.iter().map(ToString::to_string).collect();
        let players = if players.len() > self.experiment.seats().len() {
            format!("{} in turn", players.join(", "))
        } else {
            players.join(" against ")
        };
        let (from, each) = (from.unwrap_or_default(), each.unwrap_or_default());
        format!("{count}{from}{each}, {players}, seed {seed}")
    }

    /// A sentence on why the run ended early, if it did.
    pub fn shortfall(&self) -> Option<String> {
        let count = format!("after {} of {} games", self.rounds, self.experiment.games_in_each());
        let halted = self.halt.as_ref().map(|cause| format!("Stopped {count}: {cause}."));
        halted.or_else(|| self.is_interrupted().then(|| format!("Interrupted {count}.")))
    }

    /// Sentences on how to read the figures of this run.
    pub fn remarks(&self) -> Vec<String> {
        let (experiment, mut remarks) = (&*self.experiment, Vec::new());
        if self.answer.is_some() {
            remarks.push(STOPPED_EARLY.to_owned());
        }
        if experiment.has_engines() {
            remarks.push(BY_ENGINES.to_owned());
        } else if experiment.is_timed() {
            remarks.push(TIMED.to_owned());
        } else if experiment.players.iter().any(|player| player.own_budget().is_some()) {
            remarks.push(BY_WORK.to_owned());
        }
        if experiment.is_tuned {
            remarks.push("The computer played with a file from `strata tune`. The games repeat only with that file.".to_owned());
        }
        let cycle = experiment.schedule().cycle();
        if !experiment.has_equal_players() && !self.games().is_multiple_of(cycle) {
            remarks.push(format!(
                "The players have not had every seat equally often. \
                 That takes a multiple of {cycle} games."
            ));
        }
        if experiment.opening > 0 {
            remarks.push(format!(
                "Each game began with {}.",
                quantity(experiment.opening, "random action")
            ));
            let over: u64 = self.tallies.iter().map(|tally| tally.pace.over_in_opening).sum();
            remarks.extend((over > 0).then(|| {
                format!(
                    "{} ended within the opening; choose a shorter one.",
                    quantity(over, "game")
                )
            }));
        }
        remarks
    }

    /// Whether so many games have been cut off, and none has ended, that the run should stop.
    pub(crate) fn is_endless(&self) -> bool {
        self.experiment.limits == Limits::DEFAULT
            && self.games() >= MOST_ENDLESS
            && self.tallies.iter().all(|tally| tally.cut_off == tally.games)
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
