//! Any chess-like game on a flat or a layered board, from a short file of rules.
//!
//! Comments such as `FY-10` name the rule that a line enforces.

// Only inlined code is compiled with the bit instructions that are picked at run time.
#![allow(clippy::inline_always)]

mod chess_name;
mod computer;
mod config;
mod display;
mod editor;
mod file;
mod game;
pub mod import;
mod notation;
mod options;
mod rulebook;
mod rules;

pub use config::FairyChess;
pub use options::Options;
pub use rules::endings::State;
pub use rules::position::Move;

strata_sdk::register!(FairyChess);
