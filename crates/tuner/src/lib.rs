//! Learning by self-play: the weights of a game's features, the search that suits it, and what its pieces are worth.
//!
//! [`tune`] plays rounds of quick games and fits the weights after each. It then tries what it has learned against
//! what it began with.
//!
//! This crate is internal to Strata, and may change in any release.

mod games;
mod pool;
mod regression;
mod samples;
mod trial;
mod worth;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use serde::Serialize;
use strata_registry::{Error, Search, Tuning, Variant};
use strata_variant::{OptionValues, Seed};

use self::games::Table;
use self::pool::Quota;
use self::samples::Samples;
pub use self::trial::Trial;
pub use self::worth::{PieceWorth, Worths};

/// The share of the run that has passed by the end of each round of learning. The trials have the rest.
const ROUNDS: [f64; 7] = [0.02, 0.05, 0.1, 0.2, 0.35, 0.58, 0.85];
/// A trial has at least so many games, even if the run is then longer than was asked.
const TRIAL_GAMES: u64 = 20;

/// What to tune, and for how long.
pub struct Plan {
    /// The game.
    pub variant: Arc<dyn Variant>,
    /// Those that it is played under.
    pub options: OptionValues,
    /// What the computer knows already.
    pub start: Tuning,
    /// Decides all chance.
    pub seed: Seed,
    /// When to stop.
    pub length: Length,
    /// How many games are played at once.
    pub threads: usize,
}

/// How long a run is.
#[derive(Debug, Clone, Copy)]
pub enum Length {
    /// About this long.
    Time(Duration),
    /// This many games. The result then follows from the seed, on any number of threads.
    Games(u64),
}

/// How far a run has come.
#[derive(Debug, Clone, Copy)]
pub struct Progress {
    /// From 0 to 1.
    pub share: f64,
    /// The games finished, in all.
    pub games: u64,
    /// Whether the learning is over.
    pub is_trying: bool,
}

/// A figure, with its 95% interval.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

/// What came of a run.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Tuned {
    /// The games that it learned from.
    pub games: u64,
    /// Whether the game's player uses weights. If not, only `worths` is of any use.
    pub learns: bool,
    /// What the pieces are worth.
    pub worths: Worths,
    /// How the new weights did against the start, with each search that can play the game.
    pub trials: Vec<Trial>,
    /// What did best, if it beat the start. Without `trials`, as after an interruption, it is untried.
    pub tuning: Option<Tuning>,
}

/// Carries out `plan`, and tells `progress` after each game. Once `stop` is set it ends with what it has.
pub fn tune(
    plan: &Plan,
    progress: &(dyn Fn(Progress) + Sync),
    stop: &AtomicBool,
) -> Result<Tuned, Error> {
    let (table, began) = (Table::new(plan, stop)?, Instant::now());
    let mut run = Run { plan, began, progress, stop, played: 0 };
    let (mut samples, mut tuning) = (Samples::default(), plan.start.clone());
    let rounds = if table.study.learns { &ROUNDS[..] } else { &[1.0] };
    for &share in rounds {
        for game in run.play(run.quota(share), false, |number| table.learn_from(number, &tuning))? {
            samples.add(&game);
        }
        if table.study.learns {
            tuning.weights = samples.fit(&plan.start.weights, plan.threads);
        }
        if stop.load(Ordering::Relaxed) {
            break;
        }
    }
    let (games, learns) = (samples.games(), table.study.learns);
    let mut trials = Vec::new();
    let candidates =
        candidates(&table.study.searches, plan.start.search).into_iter().filter(|_| learns);
    let (count, from) = (candidates.clone().count() as f64, ROUNDS[ROUNDS.len() - 1]);
    for (index, search) in candidates.enumerate() {
        let (candidate, first) = (Tuning { search, ..tuning.clone() }, run.played);
        let share = from + (1.0 - from) * (index + 1) as f64 / count;
        let game = |number| table.try_out(number - first, &candidate);
        let mut scores = run.play(run.quota(share), true, game)?;
        let missing = TRIAL_GAMES.saturating_sub(run.played - first);
        scores.extend(run.play(Quota::Count(missing), true, game)?);
        trials.extend(Trial::of(search, &scores).filter(|it| it.games as u64 >= TRIAL_GAMES));
    }
    let best = trials.iter().max_by(|one, other| one.score.value.total_cmp(&other.score.value));
    let tuning = match best {
        Some(trial) => {
            (trial.score.value > 0.5).then_some(Tuning { search: trial.search, ..tuning })
        }
        None => Some(tuning).filter(|_| learns && games > 0),
    };
    Ok(Tuned { games, learns, worths: samples.worths(), trials, tuning })
}

/// The searches to try new weights with. Playouts use none, so they are no news if they are in use.
fn candidates(searches: &[Search], chosen: Option<Search>) -> Vec<Option<Search>> {
    let Some(present) = chosen.or(searches.first().copied()) else { return vec![None] };
    let is_news = |&&search: &&Search| search != Search::Playouts || present != Search::Playouts;
    searches.iter().filter(is_news).map(|&search| Some(search)).collect()
}

struct Run<'a> {
    plan: &'a Plan,
    began: Instant,
    progress: &'a (dyn Fn(Progress) + Sync),
    stop: &'a AtomicBool,
    /// How many games have been begun.
    played: u64,
}

impl Run<'_> {
    /// The games until this `share` of the run has passed.
    fn quota(&self, share: f64) -> Quota {
        match self.plan.length {
            Length::Time(time) => Quota::Until(self.began + time.mul_f64(share)),
            Length::Games(games) => {
                Quota::Count(((games as f64 * share).round() as u64).saturating_sub(self.played))
            }
        }
    }

    /// Plays numbered games. One that was interrupted gives `None`.
    fn play<T: Send>(
        &mut self,
        quota: Quota,
        is_trying: bool,
        game: impl Fn(u64) -> Result<Option<T>, Error> + Sync,
    ) -> Result<Vec<T>, Error> {
        let Self { plan, began, played, .. } = *self;
        let tell = |finished: u64| {
            let games = played + finished;
            let share = match plan.length {
                Length::Time(time) => began.elapsed().div_duration_f64(time),
                Length::Games(all) => games as f64 / all as f64,
            };
            (self.progress)(Progress { share: share.min(1.0), games, is_trying });
        };
        let results =
            pool::run(plan.threads, quota, self.stop, |index| game(played + index), tell)?;
        self.played += results.len() as u64;
        Ok(results.into_iter().flatten().collect())
    }
}
