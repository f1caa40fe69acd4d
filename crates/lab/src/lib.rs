//! Self-play: many seeded games between computer players, and what came of them.
//!
//! An [`Experiment`] says what to play, in one [`Arm`] or several. Its [`Run`] plays on many threads and
//! hands the games back in order, so that nothing which is made of them depends on the threads: a row of a
//! [`Sheet`] for each, and the [`Results`] as [`Table`]s, as JSON or as a web page.
//!
//! This crate is internal to Strata, and may change in any release.

mod experiment;
mod game;
mod json;
mod pool;
mod report;
mod results;
mod run;
mod sheet;
mod statistics;
mod tables;
mod tally;

pub use experiment::{Arm, Error, Experiment};
pub use game::{Failure, Played};
pub use report::REPORT_START;
pub use results::{Results, Round};
pub use run::Run;
pub use sheet::{SHEET_START, Sheet};
pub use tables::{Figure, Table};
