//! The table as a folder for any static host: the client, the pages and data that can be written in advance, and the
//! WebAssembly modules. `docs/site.md` is the manual.
//!
//! A [`Compiler`] builds the [`Modules`], [`Folder::new`] puts them with all the rest, and [`Folder::write`] saves it.
//!
//! This crate is internal to Strata, and may change in any release.

mod compiler;
mod content;
mod folder;

pub use compiler::{Compiler, Modules, Package};
pub use folder::Folder;
