//! The sequential test's answer, in words.

use crate::sequential::{Answer, ERROR_RATE};
use crate::{Leads, Results, Test};

impl Results {
    /// What the sequential test has found, in a few sentences, if there is one.
    pub fn verdict(&self) -> Option<String> {
        let test = self.experiment.test?;
        let names = match test {
            Test::Player(_) => self.experiment.player_names(),
            Test::Seat(_) => self.experiment.seats().to_vec(),
        };
        let (Leads { low, high }, games) = (test.leads(), self.games());
        let lead = format!("the lead of {} over {}", names[0], names[1]);
        let answer = match self.answer {
            Some(Answer::High) => {
                format!(
                    "Decided after {games} games: {lead} is {high} Elo or more, rather than {low} or less."
                )
            }
            Some(Answer::Low) => {
                format!(
                    "Decided after {games} games: {lead} is {low} Elo or less, rather than {high} or more."
                )
            }
            None => {
                format!("Undecided so far: {lead} may be {low} Elo or {high}. It takes more games.")
            }
        };
        Some(format!(
            "{answer} The log-likelihood ratio is {:+.2}, and the test stops at ±{:.2}, for {}% of wrong \
             answers either way. A lead between the two may get either answer.",
            test.ratio(&self.tallies[0]),
            Answer::bound(),
            100.0 * ERROR_RATE
        ))
    }
}
