//! 3D Star Cruiser, by Bryn Monnery: starships hunt each other above and below the ecliptic.
//!
//! Comments such as `SC-12` name the rule that a line enforces.

mod action;
mod computer;
mod config;
mod counters;
mod craft;
mod display;
mod editor;
mod file;
mod game;
mod name;
mod notation;
mod options;
mod plot;
mod points;
mod rulebook;
mod rules;
mod scenario;
mod secrets;
mod ships;
mod side;
mod space;
mod state;
mod tally;

pub use action::Action;
pub use config::StarCruiser;
pub use options::Options;
pub use plot::Plot;
pub use side::Side;
pub use state::State;

strata_sdk::register!(StarCruiser);
