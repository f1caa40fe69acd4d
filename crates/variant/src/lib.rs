//! What the author of a variant implements: the [`Game`] trait, and the types that it speaks in.

mod dice;
pub mod drawing;
mod error;
pub mod files;
mod game;
mod info;
mod knowledge;
mod log;
pub mod names;
mod perft;
mod player;
pub mod printed;
pub mod rulebook;
pub mod scene;
mod seat;
mod sides;
mod status;
mod steps;

pub use dice::{Dice, ParseSeedError, Seed};
pub use error::{OptionError, PositionError, Refusal};
pub use files::file_option;
pub use game::Game;
pub use info::{Info, NoOptions, OptionValues, Preset};
pub use knowledge::{Hidden, Knowledge, Open, Secrets, View};
pub use log::{Effect, Event, Log};
pub use player::{Level, Player};
pub use rulebook::Rulebook;
pub use scene::Scene;
pub use seat::{Audience, Seat, Seats, Viewer};
pub use sides::{BySide, TwoSides};
pub use status::{Outcome, Status};
pub use steps::{Cue, Pick, Step};
