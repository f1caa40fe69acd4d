//! Alexander, by John Cartan and Paul Nicholson: conquest by land, air and sea, with stacking.
//!
//! Each side's [`View`] lives in the [`State`] and holds that side's own pieces. What is legal, and
//! what an order plans, is worked out by `Rules`, which has one view and nothing else. Only a `Turn`
//! touches more than one side. Comments such as `AL-12` name the rule that a line enforces.

mod action;
mod computer;
mod config;
mod contacts;
mod display;
mod editor;
mod forces;
mod game;
mod grid;
mod guess;
mod handicap;
mod holdings;
mod kinds;
mod notation;
mod options;
mod piece;
mod rulebook;
mod rules;
mod secrets;
mod sheet;
mod side;
mod specs;
mod square;
mod standing;
mod state;
mod tally;
mod view;
mod world;

pub use action::Action;
pub use config::Alexander;
pub use handicap::Lack;
pub use options::{Options, Parachute, Refuelling, StackScope};
pub use state::State;
pub use view::View;

strata_sdk::register!(Alexander);
