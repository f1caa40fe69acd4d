//! Flying Circus, by Ralph Betza: chess on the ground, with bombers and interceptors above it.
//!
//! Comments such as `FC-10` name the rule that a line enforces.

// Only inlined code is compiled with the bit instructions that are picked at run time.
#![allow(clippy::inline_always)]

mod armies;
mod computer;
mod config;
mod display;
mod game;
mod notation;
mod options;
mod pieces;
mod rulebook;
mod rules;

pub use armies::Army;
#[cfg(any(test, feature = "tuning"))]
pub use computer::tuning;
pub use config::FlyingCircus;
pub use options::Options;
pub use pieces::Side;
pub use rules::endings::State;
pub use rules::moves::Action;

strata_sdk::register!(FlyingCircus);
