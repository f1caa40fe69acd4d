//! An example that is being played, with all that its actions have told.

use schemars::JsonSchema;
use serde::Serialize;
use strata_registry::{Error, Play, Variant};
use strata_rulebook::example;
use strata_variant::rulebook::{Example, Expectation};
use strata_variant::{Audience, Event, OptionValues, Seat, Seating, Viewer};

/// One line of the learner's log.
#[derive(Clone, Serialize, JsonSchema)]
#[schemars(rename = "LessonLine")]
pub(crate) struct Line {
    turn: u32,
    seat: String,
    #[serde(flatten)]
    pub(crate) event: Event,
}

#[derive(Clone)]
struct Told {
    /// The number of the action.
    number: usize,
    audience: Audience,
    line: Line,
}

pub(crate) struct Run {
    pub(crate) play: Box<dyn Play>,
    pub(crate) seating: Seating,
    /// Whose knowledge the expectations go by.
    pub(crate) viewer: Viewer,
    /// How many actions have gone before, which picks the dice of the next.
    pub(crate) made: usize,
    told: Vec<Told>,
}

impl Run {
    pub(crate) fn new(
        variant: &dyn Variant,
        options: &OptionValues,
        example: &Example,
    ) -> Result<Self, Error> {
        let (play, viewer) = example::start(variant, options, example)?;
        Ok(Self { seating: play.seating()?, play, viewer, made: 0, told: Vec::new() })
    }

    pub(crate) fn fork(&self) -> Result<Self, Error> {
        let (seating, told) = (self.seating.clone(), self.told.clone());
        Ok(Self { play: self.play.fork()?, seating, told, ..*self })
    }

    pub(crate) fn make(&mut self, seat: Seat, text: &str) -> Result<(), Error> {
        let (number, (_, turn)) = (self.made, self.play.status()?);
        for (audience, event) in example::make(self.play.as_mut(), seat, text, number)?.events {
            let (seat, turn) = event.during.unwrap_or((seat, turn));
            let line = Line { turn, seat: self.seating.name(seat).to_owned(), event };
            self.told.push(Told { number, audience, line });
        }
        self.made += 1;
        Ok(())
    }

    /// What `viewer` has been told of action `first` and of those after it.
    pub(crate) fn log(&self, viewer: Viewer, first: usize) -> impl Iterator<Item = &Line> {
        let heard = self.told.iter().filter(move |told| told.audience.includes(viewer));
        heard.filter(move |told| told.number >= first).map(|told| &told.line)
    }

    pub(crate) fn meets(&self, expectations: &[Expectation]) -> bool {
        let log: Vec<Event> = self.log(self.viewer, 0).map(|line| line.event.clone()).collect();
        expectations.iter().all(|expectation| {
            example::meet(expectation, self.play.as_ref(), &self.seating, self.viewer, &log).is_ok()
        })
    }
}
