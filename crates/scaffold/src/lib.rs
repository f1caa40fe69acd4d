//! The files of a new variant, for `strata new-variant` and `cargo xtask new-variant`, and the source for
//! `strata site`. Nothing is built.
//!
//! This crate is internal to Strata, and may change in any release.

mod changes;
mod manifest;
mod name;
mod site;
mod source;

pub use changes::Changes;
pub use manifest::with_dependency;
pub use name::{Home, Name};
pub use site::unpack_site_source;
pub use source::Source;

/// The source of the SDK and the conformance kit as a workspace, by path. It is empty in a build from a registry.
static SDK: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/sdk.rs"));
/// The same for the modules of a site.
static SITE: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/site.rs"));
