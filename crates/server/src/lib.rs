//! The table in the browser: an HTTP API over games that are kept in SQLite, and the client for it.
//!
//! [`Server::open`] takes the port and the database, and [`Server::run`] answers requests.

mod company;
mod computer;
mod game;
mod guard;
mod hall;
mod limits;
mod offer;
mod opening;
mod problem;
mod routes;
mod secret;
mod server;
mod sight;
mod store;

pub use server::{Error, Server, Settings, export};
