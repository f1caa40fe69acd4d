//! The `strata` binary, used as people and scripts use it.

mod commands;
mod configuration;
mod engine;
mod home;
mod terminal;
