//! Another game on the same terms.

use strata_registry::{Error, OptionKind, Selection, Setup};
use strata_variant::{OptionValues, Seed};

use crate::Referee;

impl Referee {
    /// The options that are not the game's defaults, as a player would give them: a stock file by its name.
    pub fn chosen_options(&self) -> OptionValues {
        let options = &self.terms.options;
        let changed = self.description().changed(options).map(|(spec, brief)| {
            let is_custom =
                matches!(spec.kind, OptionKind::File { .. }) && !spec.is_stock_name(&brief);
            (spec.name.clone(), if is_custom { options[&spec.name].clone() } else { brief })
        });
        changed.collect()
    }

    /// The position that the game began from, secrets included, unless that was its opening.
    pub fn set_up_position(&self) -> Result<Option<&str>, Error> {
        let terms = &self.terms;
        let opening =
            terms.variant.start(&Setup::new(terms.options.clone(), terms.seed))?.position()?;
        Ok(Some(terms.start.as_str()).filter(|start| *start != opening))
    }

    /// As [`Referee::set_up_position`], for another game to start from. A game that went on under corrected
    /// rules has none, as its start is then from the middle of play.
    pub fn repeatable_position(&self) -> Result<Option<&str>, Error> {
        Ok(self.set_up_position()?.filter(|_| self.terms.earlier.is_empty()))
    }

    /// A new game with this one's options and start, and a human in every seat. The opening of a game with
    /// secrets is drawn anew, since the end of this game has laid it open.
    pub fn repeated(&self, seed: Seed) -> Result<Self, Error> {
        let terms = &self.terms;
        let is_open = !self.description().secrets && terms.earlier.is_empty();
        let start = if is_open { Some(terms.start.as_str()) } else { self.repeatable_position()? };
        let selection = Selection {
            variant: terms.variant.clone(),
            id: terms.id.clone(),
            title: terms.title.clone(),
            options: terms.options.clone(),
        };
        Self::new(selection, seed, start)
    }
}
