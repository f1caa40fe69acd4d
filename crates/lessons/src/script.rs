//! The example that a request names, and who makes each of its actions.

use serde::Deserialize;
use strata_registry::{Error, Selection};
use strata_rulebook::example;
use strata_variant::rulebook::{Example, Expectation};
use strata_variant::{OptionValues, Refusal, Seat, Viewer};

use crate::run::Run;

/// The most actions and expectations, together, of an example that a client may hold and send back.
const LONGEST_COPY: usize = 64;

/// A lesson, and how far it has been played.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    pub(crate) rule: String,
    /// Among the rule's examples, from 1.
    example: usize,
    /// Every seat's. `None` stands for the example's own action.
    #[serde(default)]
    pub(crate) actions: Vec<Option<String>>,
    /// The example, as an earlier reply had it. It saves writing the rulebook again, which some games do by
    /// searching for positions.
    copy: Option<Box<Example>>,
}

pub(crate) struct Script {
    pub(crate) rule: String,
    pub(crate) example: Example,
    pub(crate) options: OptionValues,
    /// The seat that makes each action.
    pub(crate) actors: Vec<Seat>,
    /// Whose side the learner is on.
    pub(crate) learner: Viewer,
    /// Whether the example may be given to the client.
    pub(crate) is_copyable: bool,
    opening: Run,
}

impl Script {
    pub(crate) fn new(rules: &Selection, progress: &Progress) -> Result<Self, Error> {
        let variant = rules.variant.as_ref();
        let (options, secrets) = (variant.resolve(&rules.options)?, variant.description().secrets);
        // With an example of its own making, a guest could look into a game's secret map.
        let is_copyable = |example: &Example| {
            !secrets && example.actions.len() + example.expectations.len() <= LONGEST_COPY
        };
        let example = match progress.copy.as_deref().filter(|copy| is_copyable(copy)) {
            Some(copy) => copy.clone(),
            None => find(rules, &options, progress)?,
        };
        let opening = Run::new(variant, &options, &example)?;
        check_seats(&example, &opening)?;

        let (mut run, mut actors) = (opening.fork()?, Vec::new());
        for (number, (seat, text)) in example.actions.iter().enumerate() {
            let seat = seat.map_or_else(|| example::to_act(run.play.as_ref()), Ok)?;
            actors.push(seat);
            if number + 1 < example.actions.len() {
                run.make(seat, text)?;
            }
        }
        // The point of an example is its last action, so that is the learner's where nothing is hidden.
        let last = actors.last().filter(|_| !secrets).map(|&seat| seat.into());
        Ok(Self {
            rule: progress.rule.clone(),
            learner: last.unwrap_or(opening.viewer),
            is_copyable: is_copyable(&example),
            example,
            options,
            actors,
            opening,
        })
    }

    pub(crate) fn start(&self) -> Result<Run, Error> {
        self.opening.fork()
    }

    /// Whether action `number` is the one that the rule refuses.
    pub(crate) fn is_refused(&self, number: usize) -> bool {
        self.example.refused && number + 1 == self.actors.len()
    }

    /// The picks after which the example counts the choices, if it does.
    pub(crate) fn counted(&self) -> Option<&[String]> {
        self.example.expectations.iter().rev().find_map(|expectation| match expectation {
            Expectation::Choices(words, _)
                if !words.is_empty() || self.example.actions.is_empty() =>
            {
                Some(words.as_slice())
            }
            _ => None,
        })
    }

    /// Whether the example ends as it says, if its remaining actions follow `run`.
    pub(crate) fn holds_after(&self, mut run: Run) -> bool {
        let actions = self.actors.iter().zip(&self.example.actions).enumerate();
        for (number, (&seat, (_, text))) in actions.skip(run.made) {
            match (run.make(seat, text), self.is_refused(number)) {
                (Ok(()), false) => {}
                (Err(Error::Refused(refusal)), true) if self.is_cited(&refusal) => {}
                _ => return false,
            }
        }
        run.meets(&self.example.expectations)
    }

    pub(crate) fn is_cited(&self, refusal: &Refusal) -> bool {
        refusal.rule.as_ref() == Some(&self.rule)
    }
}

fn find(rules: &Selection, options: &OptionValues, progress: &Progress) -> Result<Example, Error> {
    let (book, Progress { rule: id, example, .. }) = (rules.variant.rulebook(options)?, progress);
    let rule = book.rules().find(|rule| rule.id == *id);
    let rule = rule.ok_or_else(|| Refusal::new(format!("{} has no rule `{id}`", rules.title)))?;
    let found = example.checked_sub(1).and_then(|index| rule.examples.get(index));
    Ok(found.ok_or_else(|| Refusal::new(format!("rule {id} has no example {example}")))?.clone())
}

fn check_seats(example: &Example, opening: &Run) -> Result<(), Refusal> {
    let out = example.expectations.iter().filter_map(|expectation| match expectation {
        Expectation::Out(seat) => Some(*seat),
        Expectation::Outcome(outcome) => outcome.as_ref()?.winner,
        _ => None,
    });
    let actors = example.actions.iter().filter_map(|(seat, _)| *seat);
    let mut named = actors.chain(opening.viewer.seat()).chain(out);
    if named.all(|seat| seat.index() < opening.seating.count()) {
        Ok(())
    } else {
        Err(Refusal::new("the example names a seat that the game does not have"))
    }
}
