//! Asking the computer here and now, and how much it may think.

use strata_registry::{Budget, Error, Suggestion, Thinking};
use strata_variant::{Level, Seat};

use crate::{Made, Referee};

/// A search gains little from more threads than this.
const MOST_THREADS: usize = 8;

impl Referee {
    /// Sets how much the computer may think in `seat`.
    pub fn set_budget(&mut self, seat: Seat, budget: Budget) {
        self.budgets.insert(seat, budget);
    }

    /// Lets a long search use so many threads. A seeded game then repeats only with the same number.
    pub fn set_threads(&mut self, threads: usize) {
        self.threads = threads;
    }

    /// What the computer would do in `seat`, knowing only what that seat knows.
    pub fn suggest(
        &mut self,
        seat: Seat,
        level: Level,
        millis: Option<u32>,
    ) -> Result<Suggestion, Error> {
        self.check_turn(seat)?;
        let thinking =
            self.thinking(seat, level).budget(millis.map_or(Budget::Level, Budget::Time));
        self.history.play.suggest(seat, &thinking)
    }

    /// Lets the computer make one action in `seat`.
    pub fn apply_suggestion(&mut self, seat: Seat, level: Level) -> Result<&Made, Error> {
        let text = self.suggest(seat, level, None)?.text;
        self.apply_own(seat, &text)
    }

    /// As [`Referee::apply`] for an action that the computer suggested, whose refusal is the game's fault.
    pub fn apply_own(&mut self, seat: Seat, text: &str) -> Result<&Made, Error> {
        let id = self.terms.id.clone();
        self.apply(seat, text).map_err(|error| match error {
            Error::Fault(_) => error,
            _ => Error::Fault(format!("`{id}` refused its own player's `{text}`: {error}")),
        })
    }

    /// The share of its level's work that the computer does, which is less than 1 if the rules are slow here.
    pub fn pace(&self) -> f32 {
        *self.pace.get_or_init(|| self.terms.variant.pace(&self.terms.options))
    }

    pub(crate) fn thinking(&self, seat: Seat, level: Level) -> Thinking {
        let budget = self.budgets.get(&seat).copied().unwrap_or_default();
        let mut thinking = Thinking::new(level, self.made_by(seat), None).budget(budget);
        if level != Level::Random && thinking.work.is_none() {
            thinking.pace = Some(self.pace());
        }
        with_threads(thinking, self.threads)
    }
}

/// The lower levels are meant to be no stronger than they are, and answer at once anyway.
pub(crate) fn with_threads(mut thinking: Thinking, threads: usize) -> Thinking {
    let is_long = thinking.level == Level::Hard || thinking.millis.is_some();
    thinking.threads = is_long.then_some(threads.clamp(1, MOST_THREADS) as u8);
    thinking
}
