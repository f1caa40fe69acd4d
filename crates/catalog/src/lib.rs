//! Configuration: which variants are on, with what options, and the presets, plugins and engines beside them.
//!
//! [`Sources`] says which files to read, and [`Catalog::load`] turns them into one [`Entry`] for each
//! variant.
//!
//! This crate is internal to Strata, and may change in any release.

// A browser has no configuration to load, only a snapshot.
#![cfg_attr(target_family = "wasm", allow(dead_code))]

mod catalog;
mod entry;
pub mod files;
mod layer;
mod program;
mod rules_file;
mod schema;
mod sources;
mod tuning;

pub use catalog::{Catalog, Error, Snapshot};
pub use entry::{Entry, Kind, Origin, Setting};
pub use program::{Limit, Program};
pub use sources::{Sources, data_directory, expand_home, installed_plugins, plugin_directory};
pub use tuning::{Learned, Tunings};
