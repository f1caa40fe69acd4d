//! The Universal Chess Interface, for every game that has a
//! [`chess_name`](strata_registry::Variant::chess_name).
//!
//! [`serve()`] makes Strata an engine. A [`Client`] drives another program that is one, and an [`Engine`]
//! keeps clients to play in a referee's games.
//!
//! This crate is internal to Strata, and may change in any release.

mod client;
mod games;
mod lines;
mod serve;

pub use client::{Answer, Client, Engine, Error, Seated, end_all_engines};
pub use serve::serve;
pub use strata_catalog::{Limit, Program};
