//! A variant's rulebook as Markdown or HTML. [`Book`] runs its examples, so that a page shows what the
//! rules really do.
//!
//! This crate is internal to Strata, and may change in any release.

mod book;
pub mod example;
mod html;
mod markdown;
pub mod site;

pub use book::{Book, Error, Gaps};
pub use html::{STYLE, html_of};
pub use markdown::Pictures;
