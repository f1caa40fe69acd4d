//! Everything that the author of a variant needs: implement [`Game`], then [`register!`] it.
//!
//! `cargo xtask new-variant NAME` writes a whole small game to start from. This is the least that a game has:
//!
//! ```
//! use strata_sdk::rulebook::{Example, Origin, Rule};
//! use strata_sdk::scene::{Icon, Token};
//! use strata_sdk::{Cell, Dice, Game, Grid, Info, Log, NoOptions, Open, OptionError, PositionError};
//! use strata_sdk::{Rulebook, Scene, Seat, Status, Viewer};
//!
//! /// Two players push one disc along a track, and whoever brings it to the end wins.
//! struct Push;
//!
//! impl Game for Push {
//!     type Options = NoOptions;
//!     /// The disc's column, and how many pushes there have been.
//!     type State = (i16, u32);
//!     type Action = Cell;
//!     type Knowledge = Open;
//!
//!     fn info() -> Info {
//!         Info::new("push", "Push", ["left", "right"])
//!     }
//!     fn new(_: NoOptions) -> Result<Self, OptionError> {
//!         Ok(Self)
//!     }
//!     fn start(&self, _: &mut Dice) -> (i16, u32) {
//!         (0, 0)
//!     }
//!     fn status(&self, &(disc, pushes): &(i16, u32)) -> Status {
//!         let seat = |push: u32| Seat::new(push as usize % 2);
//!         if disc == 7 { Status::won(seat(pushes + 1), "home") } else { Status::to_act(seat(pushes)) }
//!     }
//!     fn turn(&self, &(_, pushes): &(i16, u32)) -> u32 {
//!         pushes / 2 + 1
//!     }
//!     fn actions(&self, &(disc, _): &(i16, u32), _: Seat, actions: &mut Vec<Cell>) {
//!         actions.extend((disc + 1..=7).take(2).map(|x| Cell::new(x, 0, 0)));
//!     }
//!     fn apply(&self, state: &mut (i16, u32), _: Seat, to: &Cell, _: &mut Dice, _: &mut Log) {
//!         *state = (to.x, state.1 + 1);
//!     }
//!     fn write_action(&self, to: &Cell) -> String {
//!         to.to_string()
//!     }
//!     fn write_position(&self, (disc, pushes): &(i16, u32)) -> String {
//!         format!("{disc} {pushes}")
//!     }
//!     fn read_position(&self, text: &str) -> Result<(i16, u32), PositionError> {
//!         let read = |(disc, pushes): (&str, &str)| disc.parse().ok().zip(pushes.parse().ok());
//!         let state = text.split_once(' ').and_then(read).filter(|(disc, _)| (0..8).contains(disc));
//!         state.ok_or_else(|| PositionError::at(text, text, "expected a column and a count"))
//!     }
//!     fn scene(&self, &(disc, _): &(i16, u32), _: Viewer) -> Scene {
//!         let mut scene = Scene::new(Grid::new(8, 1, 0..=0));
//!         scene.tokens.push(Token::new(Cell::new(disc, 0, 0), None, "disc", Icon::Disc, 'o'));
//!         scene
//!     }
//!     fn rulebook(&self) -> Rulebook {
//!         let rule = Rule::new("PU-1", "Pushing", Origin::Ruling, "Push the disc one cell or two.");
//!         let rules = [rule.example(Example::new("Two cells.").play("c1"))];
//!         Rulebook::default().aim("Bring the disc to h1.").chapter("Play", rules)
//!     }
//! }
//!
//! strata_sdk::register!(Push);
//!
//! let mut actions = Vec::new();
//! Push.actions(&(6, 3), Seat::SECOND, &mut actions);
//! assert_eq!(actions, [Cell::new(7, 0, 0)]);
//! ```
//!
//! [`scene`] has what a game can show, [`rulebook`] how its rules are written down, and [`Secrets`] how it
//! hides things.

pub use strata_betza as betza;
pub use strata_geometry::{self as geometry, Cell, CellMap, Direction, Grid, Tiling, Topology};
pub use strata_search as search;
pub use strata_toolkit::{
    Memory, Tally, Turn, actions_as_words, chess, drawing, positions, positions_as_json,
    positions_as_rows, words,
};
pub use strata_variant::{
    Audience, BySide, Choice, Cue, Dice, Effect, Effort, Event, Feature, Features, Game, Hidden,
    Info, Instant, Knowledge, Level, Log, NoOptions, Open, OptionError, OptionValues, Outcome,
    Pick, Player, PositionError, Preset, Refusal, Rulebook, Scene, Seat, Seating, Seats, Secrets,
    Seed, Status, Step, Stop, Team, TwoSides, Variation, View, Viewer, Weights, file_option, files,
    names, printed, rulebook, scene,
};
#[doc(hidden)]
pub use {strata_plugin as __plugin, strata_registry as __registry};

/// Making positions and files by pointing at the board: see [`Editor`](editor::Editor).
pub mod editor {
    pub use strata_toolkit::editing::{Patch, clear, each_fault, group, offset_of};
    pub use strata_variant::editor::{
        Brush, Canvas, Command, Edit, Editor, Fault, Field, FieldKind, Stroke,
    };
}

/// All that a small game uses: `use strata_sdk::prelude::*`.
///
/// The derives of `serde` and `schemars` need those crates among the game's own dependencies.
pub mod prelude {
    pub use std::borrow::Cow;

    pub use schemars::JsonSchema;
    pub use serde::{Deserialize, Serialize};

    pub use crate::geometry::Lines;
    pub use crate::geometry::hex::Hexagon;
    pub use crate::rulebook::{Example, Origin, Rule};
    pub use crate::scene::{
        Colour, Icon, Land, Look, Overlay, Panel, Terrain, Theme, Token, Tone, Visibility,
    };
    pub use crate::words::{Keyword, Objection, Word, Words};
    pub use crate::{
        Cell, CellMap, Dice, Direction, Effect, Event, Features, Game, Grid, Hidden, Info, Instant,
        Level, Log, Memory, NoOptions, Open, OptionError, Outcome, Pick, Player, PositionError,
        Refusal, Rulebook, Scene, Seat, Seating, Seats, Secrets, Seed, Status, Step, Tally, Tiling,
        Topology, Turn, Viewer, actions_as_words, positions_as_json, positions_as_rows, register,
    };
}

/// Makes the listed games known to Strata. Use it once in a crate.
///
/// A program that links the crate finds them by itself. Built as a `cdylib` with
/// `--cfg strata_plugin`, the same source is a plugin. That is a `cfg` and not a Cargo feature because
/// two crates with the plugin's symbols cannot be linked together, and features get unified.
///
/// Under `cfg(test)` it registers nothing, so that unit tests compile only what they use.
#[macro_export]
macro_rules! register {
    ($($game:ty),+ $(,)?) => {
        $(
            #[cfg(not(test))]
            $crate::__registry::register!($game);
            // Without this, a private game would count as dead code.
            #[cfg(test)]
            const _: () = _ = $crate::__registry::Registration::of::<$game>;
        )+
        #[cfg(all(strata_plugin, not(test)))]
        $crate::__plugin::export!($($game),+);
    };
}
