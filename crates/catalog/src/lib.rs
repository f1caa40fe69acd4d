//! Configuration: which variants are on, with what options, and the presets and plugins beside them.
//!
//! [`Sources`] says which files to read, and [`Catalog::load`] turns them into one [`Entry`] for each
//! variant.

mod build;
mod catalog;
mod entry;
mod layer;
mod schema;
mod sources;
pub mod text;

pub use catalog::{Catalog, Error};
pub use entry::{Entry, Kind, Origin, Setting};
pub use sources::{Sources, data_directory, expand_home};
