//! The `strata` binary, used as people and scripts use it.

mod alexander;
mod commands;
mod configuration;
mod docs;
mod engine;
mod feudal;
mod home;
mod plugins;
mod server;
mod simulate;
mod star_cruiser;
mod terminal;
