//! Everything that the author of a variant needs: implement [`Game`], then [`register!`] it.

pub use strata_geometry::{self as geometry, Cell, Direction, Grid};
pub use strata_registry::{self as registry, register};
pub use strata_search as search;
pub use strata_variant::{
    Audience, Dice, Effect, Event, Game, Hidden, Info, Knowledge, Level, Log, NoOptions, Open,
    OptionError, OptionValues, Outcome, Pick, Player, PositionError, Preset, Refusal, Scene, Seat,
    Seats, Secrets, Seed, Status, Step, View, Viewer, names, scene,
};
