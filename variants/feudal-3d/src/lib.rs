//! Feudal 3D, by John Cartan and Bill Lortz: two armies of 51 over hills, forests and canyons.
//!
//! Comments such as `FE-22` name the rule that a line enforces.

mod action;
mod battle;
mod board;
mod castles;
mod computer;
mod deployment;
mod game;
mod map;
mod men;
mod notation;
mod options;
mod reason;
mod roster;
mod rulebook;
mod state;
mod table;
mod tally;
mod terrain;

pub use action::Action;
pub use game::Feudal;
pub use options::{Deployment, Options};
pub use roster::Roster;
pub use state::{Known, State};

strata_sdk::register!(Feudal);
