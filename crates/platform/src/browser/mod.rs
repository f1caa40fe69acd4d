//! The functions that a WebAssembly module imports from the page's worker, and those that it exports to it.

#![allow(unsafe_code)]

mod instant;
mod memory;
mod panics;

pub use instant::Instant;
pub use memory::take_bytes;
pub use panics::catch_panic;
