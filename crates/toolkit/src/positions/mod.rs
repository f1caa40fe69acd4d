//! Positions as JSON, from a state's `Serialize` and `Deserialize`.
//!
//! It is the state as `serde_json` writes it, but for boards and cells:
//!
//! | in the state | in the text |
//! |---|---|
//! | a [`Cell`](strata_geometry::Cell) | its name: `"b3^2"` |
//! | a [`Seat`](strata_variant::Seat) | its index: `0` |
//! | a [`CellMap`](strata_geometry::CellMap) | its cells by name, and `*` for all the rest: `{"*": null, "b3": 0}` |
//! | one whose values are `None`, digits or letters | or else a [drawing](crate::drawing), with `.` for `None` |
//!
//! Whoever writes one by hand may leave out a field of the state, which then is as in the opening; and `*`,
//! which then is empty: `null`, `[]`, `0` or `false`. Each map has the board of the one in its place in the
//! opening. JSON has no place for a map whose keys are cells, so use a `CellMap` or a list of pairs.

mod editor;
mod layers;
mod maps;
mod reading;

pub use editor::{Settle, editor};
use serde::Serialize;
use serde::de::DeserializeOwned;
use strata_variant::{Game, Knowledge, PositionError, Viewer, catch_panic};

/// The text of `state`.
///
/// # Panics
///
/// If JSON cannot hold it.
pub fn write(state: &impl Serialize) -> String {
    let value = serde_json::to_value(state);
    let mut value = value.unwrap_or_else(|error| {
        panic!("the state cannot be JSON: {error}; in place of a map with such keys, use a `CellMap` or a list of pairs")
    });
    maps::shorten(&mut value, 0);
    value.to_string()
}

/// The state that `text` describes, after `settle` has checked it or filled in what follows from the rest.
/// A state that the game could not show or play on is refused.
pub fn read<G: Game<State: Serialize + DeserializeOwned>>(
    game: &G,
    text: &str,
    settle: impl FnOnce(&G, &mut G::State) -> Result<(), PositionError>,
) -> Result<G::State, PositionError> {
    let mut state = reading::parse(game, text)?;
    // Serde knows nothing of what else the rules take for granted.
    let tried = catch_panic(|| {
        settle(game, &mut state)?;
        try_out(game, &state).map_err(PositionError::new)
    });
    tried.unwrap_or_else(|_| {
        Err(PositionError::new(
            "the rules cannot play it; check its cells and the lengths of its lists",
        ))
    })?;
    Ok(state)
}

/// Asks of `state` what the front ends will.
fn try_out<G: Game>(game: &G, state: &G::State) -> Result<(), String> {
    let (seating, status) = (game.seating(), game.status(state));
    for viewer in seating.seats().map(Viewer::Seat).chain([Viewer::Spectator]) {
        game.scene(&G::Knowledge::view(game, state, viewer), viewer).check()?;
    }
    for seat in status.seats().iter() {
        let mut actions = Vec::new();
        game.actions(&G::Knowledge::view(game, state, seat.into()), seat, &mut actions);
        if actions.is_empty() {
            return Err(format!("{} is to act, but has no action", seating.name(seat)));
        }
    }
    Ok(())
}

/// Inside an `impl Game` whose `State` is `Serialize` and `Deserialize`, this writes `write_position` and
/// `read_position`, in [this format](crate::positions), and a `position_editor` for those.
///
/// It may be given a function or a closure that checks a state which was read, or fills in what follows from
/// the rest: `fn(&Self, &mut Self::State) -> Result<(), PositionError>`.
#[macro_export]
macro_rules! positions_as_json {
    () => {
        $crate::positions_as_json!(|_, _| Ok(()));
    };
    ($settle:expr) => {
        fn write_position(&self, state: &Self::State) -> String {
            $crate::positions::write(state)
        }

        fn read_position(
            &self,
            text: &str,
        ) -> ::std::result::Result<Self::State, ::strata_sdk::PositionError> {
            $crate::positions::read(self, text, $settle)
        }

        fn position_editor(&self) -> Option<Box<dyn ::strata_sdk::editor::Editor + '_>> {
            Some($crate::positions::editor(self, $settle))
        }
    };
}
