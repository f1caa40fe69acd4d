//! The `strata` binary, used as people and scripts use it.

mod alexander;
mod commands;
mod computer;
mod configuration;
mod disks;
mod docs;
mod editor;
mod engine;
mod feudal;
mod home;
mod installing;
mod limits;
mod mutated;
mod pgn;
mod plugins;
mod released;
mod rules_files;
mod saved_files;
mod seats;
mod server;
mod signals;
mod simulate;
mod star_cruiser;
mod terminal;
mod typed;
mod uci;
