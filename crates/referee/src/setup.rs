//! What a game's actions start from.

use strata_registry::Setup;

use crate::Referee;

impl Referee {
    /// What the [history](Referee::history) starts from, seed and all, and the number that picks the dice
    /// of its first action.
    pub fn setup(&self) -> (Setup, u64) {
        let terms = &self.terms;
        let setup = Setup::new(terms.options.clone(), terms.seed).position(terms.start.clone());
        (setup, self.history.skipped)
    }
}
