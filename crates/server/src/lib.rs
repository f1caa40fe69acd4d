//! The table in the browser: an HTTP API over games that are kept in SQLite, which serves the client too.
//!
//! [`Server::open`] takes the port and the database, and [`Server::run`] answers requests.
//!
//! This crate is internal to Strata, and may change in any release.

mod access;
mod addresses;
mod analyses;
mod app;
mod computer;
mod connections;
mod error;
mod game;
mod games;
mod guard;
mod handle;
mod limits;
mod owner;
mod problem;
mod random;
mod routes;
mod server;
mod services;
mod store;
mod timekeeping;
mod uptime;
mod watching;
mod workers;

pub use error::Error;
pub use owner::{export, invite};
pub use server::{Server, Settings};
pub use watching::Builds;
