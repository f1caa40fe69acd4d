//! What the author of a variant implements: the [`Game`] trait, and the types that it speaks in.
//!
//! Depend on `strata-games-sdk`, which re-exports what authors need. The rest may change in any release.

mod dice;
pub mod editor;
mod error;
pub mod files;
mod game;
mod info;
mod log;
pub mod names;
pub mod printed;
pub mod rulebook;
pub mod scene;
mod seat;
mod seating;
mod sides;
mod status;

pub use dice::{Dice, ParseSeedError, Seed};
pub use error::{OptionError, PositionError, Refusal};
pub use files::file_option;
pub use game::Game;
pub use game::features::{Feature, Features, Weights, points, prospect};
pub use game::knowledge::{Hidden, Knowledge, Open, Secrets, View};
pub use game::player::{Choice, Effort, Level, Player, Stop, Variation};
pub use game::steps::{Cue, Pick, Step};
pub use info::{Info, NoOptions, OptionValues, Preset};
pub use log::{Effect, Event, Log};
pub use rulebook::Rulebook;
pub use scene::Scene;
pub use seat::{Audience, Seat, Seats, Viewer, reading_among};
pub use seating::{Seating, Team};
pub use sides::{BySide, TwoSides};
pub use status::{Outcome, RESIGNS, Status};
pub use strata_platform::{Instant, catch_panic};
