//! Draws a scene as SVG or as text for a terminal.
//!
//! This crate is internal to Strata, and may change in any release.

mod diagram;
mod extent;
pub mod icons;
mod stack;
pub mod svg;
pub mod text;

pub use diagram::Diagram;
pub use extent::is_sparse;
pub use stack::Stack;
