//! Going on with a game while its author changes the rules.

use std::sync::Arc;

use strata_registry::Variant;
use strata_variant::{OptionValues, Seat};

use super::Room;
use crate::error::Result;

const CUT_SHORT: &str = "Under the new rules the game stops before";

/// The actions of a game that new rules have cut short, which later ones may allow again.
pub(super) struct Shelved {
    all: Vec<(Seat, String)>,
    /// How many the rules allowed.
    kept: usize,
}

impl Room {
    /// Plays the game again under `variant` and the `given` options, as far as those allow. What they do not allow comes back with a
    /// later change, unless a person has played on meanwhile.
    pub fn change_rules(&mut self, variant: Arc<dyn Variant>, given: OptionValues) -> Result<()> {
        let made = self.referee.history().iter().filter(|made| !made.by_stand_in);
        let mut all: Vec<_> = made.map(|made| (made.seat, made.text.clone())).collect();
        let is_untouched = |shelved: &Shelved| {
            let later = all.strip_prefix(&shelved.all[..shelved.kept]);
            later.is_some_and(|later| {
                later.iter().all(|(seat, _)| !self.referee.people().contains(*seat))
            })
        };
        if let Some(shelved) = self.shelved.as_ref().filter(|shelved| is_untouched(shelved)) {
            all.clone_from(&shelved.all);
        }
        let revised = self.referee.revised(variant, given, &all)?;
        self.referee = revised.referee;

        let kept = self.referee.history().iter().filter(|made| !made.by_stand_in).count();
        self.shelved = revised.refused.is_some().then_some(Shelved { all, kept });
        self.notes.notices.retain(|notice| !notice.starts_with(CUT_SHORT));
        self.notes
            .notices
            .extend(revised.refused.map(|(text, why)| format!("{CUT_SHORT} “{text}”: {why}.")));
        (self.saved, self.trouble, self.notes.offer) = (0, None, None);
        self.times.truncate(self.referee.history().len());
        self.notes.undos += 1;
        self.touch();
        Ok(())
    }
}
