//! Feudal 3D, by John Cartan and Bill Lortz: two armies of 51 over hills, forests and canyons.
//!
//! Comments such as `FE-22` name the rule that a line enforces.

mod action;
mod armies;
mod board;
mod castles;
mod computer;
mod config;
mod display;
mod editor;
mod game;
mod lineup;
mod map;
mod men;
mod notation;
mod options;
mod reason;
mod roster;
mod rulebook;
mod rules;
mod secrets;
mod sheet;
mod side;
mod site;
mod state;
mod tally;
mod teams;
mod terrain;

pub use action::Action;
pub use config::Feudal;
pub use options::{Deployment, Options};
pub use roster::Roster;
pub use state::{Known, State};

strata_sdk::register!(Feudal);
