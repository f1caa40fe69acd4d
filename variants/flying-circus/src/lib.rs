//! Flying Circus, by Ralph Betza: chess on the ground, with bombers and interceptors above it.
//!
//! Comments such as `FC-10` name the rule that a line enforces.

// Only inlined code is compiled with the bit instructions that are picked at run time.
#![allow(clippy::inline_always)]

mod computer;
mod endings;
mod events;
mod game;
mod ground;
mod movegen;
mod moves;
mod notation;
mod options;
mod pieces;
mod position;
mod refusals;
mod rulebook;
mod scene;
mod sky;
mod tally;

#[cfg(any(test, feature = "tuning"))]
pub use computer::tuning;
pub use endings::State;
pub use game::FlyingCircus;
pub use moves::Action;
pub use options::Options;
pub use pieces::Side;

strata_sdk::register!(FlyingCircus);
