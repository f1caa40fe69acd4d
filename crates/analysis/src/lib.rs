//! Analysis of a game or a position: a tree of variations, and the computer's opinion of them.
//!
//! An [`Analysis`] has no I/O, clock, threads or randomness. It only speeds up and checks a tree that its
//! client keeps, so its owner may drop it at any time. Requests and replies are plain data, which
//! `docs/analysis.md` describes.
//!
//! This crate is internal to Strata, and may change in any release.

mod analysis;
mod computer;
mod moves;
mod opening;
mod overview;
mod positions;
mod showing;
mod tree;

use schemars::SchemaGenerator;

pub use analysis::Analysis;
pub use computer::{Advice, GraphRequest, Judge, LinesRequest, Point, Search};
pub use moves::{Added, MovesRequest};
pub use opening::check_available;
pub use overview::Overview;
pub use showing::{CheckRequest, NodeRequest, PositionRequest, PositionView, StepsRequest};

/// Adds the schema of each reply to `generator`.
pub fn describe_replies(generator: &mut SchemaGenerator) {
    generator.subschema_for::<Overview>();
    generator.subschema_for::<Added>();
    generator.subschema_for::<PositionView>();
    generator.subschema_for::<Advice>();
    generator.subschema_for::<Point>();
}
