//! Driving another program that is an engine.

mod declared;
mod engine;
mod process;
mod protocol;

pub use engine::{Engine, Seated};
pub use process::end_all_engines;
pub use protocol::{Answer, Client, Error};
