//! Everything that the author of a variant needs: implement [`Game`], then [`register!`] it.
//!
//! `cargo xtask new-variant NAME` writes a whole small game to start from.

pub use strata_geometry::{self as geometry, Cell, CellMap, Direction, Grid};
pub use strata_search as search;
pub use strata_variant::{
    Audience, BySide, Cue, Dice, Effect, Event, Game, Hidden, Info, Knowledge, Level, Log,
    NoOptions, Open, OptionError, OptionValues, Outcome, Pick, Player, PositionError, Preset,
    Refusal, Rulebook, Scene, Seat, Seats, Secrets, Seed, Status, Step, TwoSides, View, Viewer,
    drawing, file_option, files, names, printed, rulebook, scene,
};
#[doc(hidden)]
pub use {strata_plugin as __plugin, strata_registry as __registry};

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
