//! The files of a new variant, for `strata new-variant` and `cargo xtask new-variant`. Nothing is built.
//!
//! This crate is internal to Strata, and may change in any release.

mod changes;
mod manifest;
mod name;
mod source;

pub use changes::Changes;
pub use manifest::with_dependency;
pub use name::{Home, Name};
pub use source::Source;

/// The source of the SDK and the conformance kit as a workspace, by path. It is empty in a build from a registry.
const SDK: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/sdk.rs"));
