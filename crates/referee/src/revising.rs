//! The same game under rules that its author has just changed.

use std::sync::Arc;

use strata_registry::{Error, Selection, Variant};
use strata_variant::{Level, OptionValues, RESIGNS, Seat};

use crate::{Occupant, Referee};

/// A game under other rules, as far as they allow its actions.
#[non_exhaustive]
pub struct Revised {
    /// The game.
    pub referee: Referee,
    /// The first action that is no longer allowed, and why.
    pub refused: Option<(String, Error)>,
}

impl Referee {
    /// Plays `actions` under `variant`, with this game's seed and players. Whatever was a default is the new
    /// one: the opening, and each option that the players did not set or that is gone. `given` options
    /// replace the players' own.
    pub fn revised(
        &self,
        variant: Arc<dyn Variant>,
        given: OptionValues,
        actions: &[(Seat, String)],
    ) -> Result<Revised, Error> {
        let terms = &self.terms;
        let mut options = self.chosen_options();
        options.retain(|name, value| {
            variant.description().option(name).is_ok_and(|new| new.check(value).is_ok())
        });
        options.extend(given);
        let is_preset = terms.id != self.description().info.id;
        let title =
            if is_preset { &terms.title } else { &variant.description().info.title }.clone();
        let selection = Selection { variant, id: terms.id.clone(), title, options };
        let set_up = self
            .set_up_position()?
            .map(|start| Self::new(selection.clone(), terms.seed, Some(start)));
        let mut referee = set_up
            .and_then(Result::ok)
            .map_or_else(|| Self::new(selection, terms.seed, None), Ok)?;

        for seat in referee.seating().seats() {
            let kept = terms.occupants.get(seat.index()).copied();
            referee.seat(seat, kept.unwrap_or(Occupant::Computer(Level::Normal)));
            referee.set_name(seat, self.name(seat).cloned());
        }
        referee.history.flagged = self.out_of_time() & referee.seating().all();
        let refused = actions.iter().find_map(|(seat, text)| {
            let made = if text == RESIGNS {
                referee
                    .check_playing(*seat)
                    .map_err(Error::from)
                    .and_then(|()| referee.leave_all([*seat]))
            } else {
                referee.apply(*seat, text).map(drop)
            };
            made.err().map(|error| (text.clone(), error))
        });
        if refused.is_none() && referee.status().outcome().is_none() {
            referee.ending.clone_from(&self.ending);
        }
        Ok(Revised { referee, refused })
    }
}
