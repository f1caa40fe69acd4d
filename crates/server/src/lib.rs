//! The table in the browser: an HTTP API over games that are kept in SQLite, and the client for it.
//!
//! [`Server::open`] takes the port and the database, and [`Server::run`] answers requests.

mod access;
mod addresses;
mod app;
mod computer;
mod connections;
mod error;
mod game;
mod games;
mod guard;
mod handle;
mod limits;
mod offer;
mod opening;
mod owner;
mod problem;
mod replies;
mod routes;
mod seating;
mod secret;
mod server;
mod services;
mod sight;
mod store;
mod workers;

pub use error::Error;
pub use owner::{export, invite};
pub use server::{Server, Settings};
