//! One position under examination.

use strata_catalog::Entry;
use strata_registry::{Applied, Error, Play, Setup};
use strata_variant::{Dice, Seat, Seating, Seed, Viewer};

use crate::Effort;
use crate::failure::Fault;

/// Of a wider list, a quick check takes this many.
const SAMPLE: usize = 12;

pub(crate) struct Probe<'a> {
    pub(crate) entry: &'a Entry,
    pub(crate) seating: &'a Seating,
    pub(crate) play: &'a dyn Play,
    /// The seed of the game.
    pub(crate) seed: Seed,
    /// How many actions have been made.
    pub(crate) number: u64,
    pub(crate) effort: Effort,
    pub(crate) dice: &'a mut Dice,
}

impl Probe<'_> {
    pub(crate) fn name(&self, seat: Seat) -> &str {
        self.seating.name(seat)
    }

    pub(crate) fn viewers(&self) -> impl Iterator<Item = Viewer> + use<> {
        self.seating.seats().map(Viewer::Seat).chain([Viewer::Spectator])
    }

    /// As many of `items` as the effort allows.
    pub(crate) fn sample<T: Clone>(&mut self, items: &[T]) -> Vec<T> {
        let mut sample = items.to_vec();
        if self.effort == Effort::Quick {
            self.dice.shuffle(&mut sample);
            sample.truncate(SAMPLE);
        }
        sample
    }

    /// A play that starts from a position text.
    pub(crate) fn set_up(&self, position: &str) -> Result<Box<dyn Play>, Error> {
        self.entry
            .variant
            .start(&Setup::new(self.entry.values(), self.seed).position(position.to_owned()))
    }

    /// Tries `text` on a copy of `play`. Only a fault of the variant's is an error.
    pub(crate) fn attempt(
        &self,
        play: &dyn Play,
        seat: Seat,
        text: &str,
    ) -> Result<Attempt, Fault> {
        let mut after = play.fork()?;
        match after.apply(seat, text, self.number) {
            Err(Error::Fault(cause)) => Err(Fault::new("actions", format!("`{text}`: {cause}"))),
            result => Ok(Attempt { result, after }),
        }
    }
}

pub(crate) struct Attempt {
    pub(crate) result: Result<Applied, Error>,
    pub(crate) after: Box<dyn Play>,
}
