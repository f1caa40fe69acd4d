//! What a designer would want told about the games, where they support it.
//!
//! Each check either finds something, finds nothing, or has too few games to tell. It raises a false alarm
//! in at most [`FALSE_ALARMS`] of runs, which it shares out among all that it looks at, in every arm.

mod balance;
mod length;
mod pieces;
mod rules;
mod values;

use serde_json::Value;
use strata_variant::Rulebook;
use strata_variant::names::capitalized;
use strata_variant::rulebook::quantity;

use crate::statistics::{Confidence, Estimate, Frequencies, chance_of_at_most};
use crate::tables::Unit;
use crate::tally::Tally;
use crate::{Arm, Experiment, Results};

const FALSE_ALARMS: f64 = 0.01;
/// The greatest shares of games in which a thing happens hardly ever, and never.
const HARDLY_EVER: f64 = 0.05;
const NEVER: f64 = 0.0;
/// Neither is said until the games rule out this share.
const COMMON: f64 = 0.2;
/// A share that may yet be this far over its threshold needs more games.
const DOUBT: f64 = 0.2;
/// A list that is well over this long is cut to it.
const MOST_NAMED: usize = 16;

/// One thing that stands out.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Finding {
    /// What stands out, in a sentence.
    pub claim: String,
    /// The figures that show it, and what to try.
    pub evidence: String,
    /// A name for programs, such as `seat-edge`.
    pub(crate) kind: &'static str,
    /// The seats, pieces or whatever else it is about.
    pub(crate) subjects: Vec<String>,
    /// The labels of the arms that it holds for, in a comparison.
    pub(crate) values: Vec<String>,
}

/// All that stands out, and what could not be judged.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct Findings {
    /// The gravest first.
    pub found: Vec<Finding>,
    /// What there were too few games to tell about.
    pub(crate) too_few: Vec<&'static str>,
    /// Sentences on what these players cannot show, however many games they play.
    pub(crate) untested: Vec<&'static str>,
}

/// The checks on one arm.
struct Review<'a> {
    experiment: &'a Experiment,
    arm: &'a Arm,
    tally: &'a Tally,
    rulebook: Rulebook,
    findings: &'a mut Findings,
}

impl Results {
    /// What stands out in the games.
    pub fn findings(&self) -> Findings {
        let mut findings = Findings::default();
        let differences = [None].into_iter().chain(self.differences.iter().map(Some));
        for ((arm, tally), difference) in self.each().zip(differences).filter(|_| self.games() > 0)
        {
            // A variant that cannot give its rulebook is judged by its games alone.
            let rulebook = arm.entry.variant.rulebook(&arm.entry.values()).unwrap_or_default();
            let experiment = &*self.experiment;
            let mut review = Review { experiment, arm, tally, rulebook, findings: &mut findings };
            if let Some(difference) = difference {
                review.value(&self.tallies[0], difference);
                if difference.identical == tally.games {
                    continue;
                }
            }
            review.all();
        }
        for Finding { claim, values, .. } in &mut findings.found {
            *claim = match &self.experiment.varied {
                Some(key) => format!("With {key} = {}: {claim}.", listed(values, "or")),
                None => format!("{}.", capitalized(claim)),
            };
        }
        findings
    }
}

impl Findings {
    /// What to say after them: that there are none, and what could not be judged.
    pub fn closing(&self) -> Vec<String> {
        let nothing = self.found.is_empty().then(|| "Nothing stands out.".to_owned());
        let too_few = (!self.too_few.is_empty()).then(|| {
            format!("There were too few games to tell about {}.", listed(&self.too_few, "or"))
        });
        nothing
            .into_iter()
            .chain(too_few)
            .chain(self.untested.iter().map(|&it| it.into()))
            .collect()
    }
}

impl Review<'_> {
    fn all(&mut self) {
        self.endless();
        self.repeats();
        if self.experiment.seats().len() > 1 {
            self.seat_edge();
            self.draws();
            self.skill();
            self.early_lead();
        }
        self.turn_limit();
        self.short_games();
        self.absent_pieces();
        self.idle_pieces();
        self.unused_actions();
        self.unseen_endings();
        self.zero_counters();
    }

    /// `claim` starts in lower case and has no full stop. What several arms have in common is told once.
    fn report(&mut self, kind: &'static str, subjects: Vec<String>, claim: &str, evidence: String) {
        let value = self.experiment.varied.as_ref().map(|_| self.arm.label.clone());
        let found = &mut self.findings.found;
        if let Some(same) = found.iter_mut().find(|it| it.claim == claim && it.evidence == evidence)
        {
            return same.values.extend(value);
        }
        let (claim, values) = (claim.to_owned(), Vec::from_iter(value));
        found.push(Finding { claim, evidence, kind, subjects, values });
    }

    fn too_few(&mut self, topic: &'static str) {
        add_once(&mut self.findings.too_few, topic);
    }

    fn untested(&mut self, sentence: &'static str) {
        add_once(&mut self.findings.untested, sentence);
    }

    /// The chance of a false alarm that each of so many `comparisons` may have.
    fn risk(&self, comparisons: usize) -> f64 {
        FALSE_ALARMS / (comparisons.max(1) * self.experiment.arms.len()) as f64
    }

    /// Games that share an opening may all go the same way, so at worst so many count as one.
    fn games_for_one(&self) -> u64 {
        let shares = self.experiment.opening > 0 && !self.experiment.has_equal_players();
        if shares { self.experiment.seats().len() as u64 } else { 1 }
    }

    /// For one of so many `comparisons` that count single games.
    fn confidence(&self, comparisons: usize) -> Confidence {
        Confidence::missing(self.risk(comparisons)).with_clusters_of(self.games_for_one())
    }

    /// Whether `count` of `games` is surely over the share `threshold`. If it may well be, `topic` has too few.
    fn exceeds(&mut self, (count, games): (u64, u64), threshold: f64, topic: &'static str) -> bool {
        let exceeds = share(count, games, self.confidence(1)).is_some_and(|it| it.low > threshold);
        let usual = share(count, games, Confidence::USUAL);
        if !exceeds
            && usual.is_none_or(|it| it.high > (threshold + DOUBT).min(threshold.midpoint(1.0)))
        {
            self.too_few(topic);
        }
        exceeds
    }

    /// Those of `all` that were seen in at most the share `most` of games, and are surely not common.
    /// Each comes with the games that it was seen in, and those that it could have been.
    fn rare<T>(
        &mut self,
        all: Vec<(T, u64, u64)>,
        most: f64,
        topic: &'static str,
    ) -> Vec<(T, u64, u64)> {
        let (risk, cluster) = (self.risk(all.len()), self.games_for_one());
        let is_sure = |count: u64, games: u64| {
            chance_of_at_most(count.div_ceil(cluster), games / cluster, COMMON) <= risk
        };
        let seldom =
            all.into_iter().filter(|&(_, count, games)| count as f64 <= most * games as f64);
        let (sure, unsure): (Vec<_>, Vec<_>) = seldom.partition(|it| is_sure(it.1, it.2));
        // What seldom has the chance to happen would leave doubt after any number of games.
        if unsure.iter().any(|&(_, _, games)| 2 * games >= self.tally.census.games) {
            self.too_few(topic);
        }
        sure
    }

    /// The value of an option in this arm.
    fn option(&self, name: &str) -> Option<Value> {
        self.arm.options().find(|(other, _)| *other == name).map(|(_, value)| value)
    }
}

fn add_once(list: &mut Vec<&'static str>, text: &'static str) {
    list.extend((!list.contains(&text)).then_some(text));
}

fn share(count: u64, games: u64, confidence: Confidence) -> Option<Estimate> {
    let mut seen = Frequencies::default();
    seen.add(1, count);
    seen.add(0, games - count);
    seen.mean_within_at(0..=1, confidence)
}

/// Such as `30 of 40 games, or 75.0% (59.8 to 85.8)`.
fn so_many(count: u64, games: u64, noun: &str) -> String {
    let share = Unit::Share.estimate(share(count, games, Confidence::USUAL));
    format!("{count} of {}, or {share}", quantity(games, noun))
}

/// Such as `a, b and c`.
fn listed(names: &[impl AsRef<str>], conjunction: &str) -> String {
    let mut names: Vec<String> = names.iter().map(|name| name.as_ref().to_owned()).collect();
    if names.len() > MOST_NAMED + MOST_NAMED / 4 {
        let more = names.split_off(MOST_NAMED).len();
        names.push(format!("{more} more"));
    }
    match names.split_last() {
        Some((last, rest)) if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => names.concat(),
    }
}
