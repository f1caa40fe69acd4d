//! The commands that print a result and end.

pub(crate) mod check;
pub(crate) mod config;
pub(crate) mod docs;
pub(crate) mod list;
pub(crate) mod perft;
pub(crate) mod replay;
pub(crate) mod rules;
pub(crate) mod simulate;
