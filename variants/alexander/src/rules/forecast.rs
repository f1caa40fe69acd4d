//! Trying an action out on what one side knows, by the code that would carry it out.

use strata_sdk::{Dice, Log, Seed};

use super::{Rules, Turn};
use crate::action::{Deed, Verb};
use crate::holdings::City;
use crate::{Alexander, State};

pub(crate) struct Forecast {
    game: Alexander,
    state: State,
}

impl Forecast {
    /// The enemy stands still and its guns miss, so no chance is left in a move.
    pub(crate) fn new(rules: Rules<'_>) -> Self {
        let mut game = rules.game.clone();
        game.options.anti_aircraft_percent = 0;
        Self { game, state: State::around(rules.view, rules.specs, rules.view.guess_world()) }
    }

    /// Shows `look` how the side to move would stand after `deed`, which is legal. After `end`, that is
    /// at its next dawn.
    pub(crate) fn after<T>(&self, deed: Deed, look: impl FnOnce(Rules<'_>) -> T) -> T {
        let (mut state, mut dice, mut log) =
            (self.state.clone(), Dice::new(Seed(0)), Log::silent());
        let mut turn = Turn::new(&self.game, &mut state, &mut dice, &mut log);
        match deed {
            // It stays where it is until tomorrow.
            Deed::Piece(id, Verb::Skip) => turn.spend(id, u8::MAX),
            Deed::Piece(id, verb) => turn.command(id, verb),
            Deed::Site(..) => {}
            Deed::Proceed => turn.proceed(false),
            Deed::End => {
                turn.proceed(true);
                turn.burn_idle_fuel();
                // A new piece could take the number of one that was lost.
                turn.view_mut().cities.values_mut().for_each(|city| *city = City::default());
                turn.dawn();
            }
        }
        look(turn.rules())
    }
}
