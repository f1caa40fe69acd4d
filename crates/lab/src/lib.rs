//! Self-play: many seeded games between computer players, and what came of them.
//!
//! An [`Experiment`] says what to play, in one [`Arm`] or several. Its [`Run`] plays on many threads and
//! hands the games back in order, so that nothing which is made of them depends on the threads: a row of a
//! [`Sheet`] for each, and the [`Results`] as [`Table`]s and [`Findings`], as JSON or as a web page.
//!
//! This crate is internal to Strata, and may change in any release.

mod census;
mod difference;
mod experiment;
mod findings;
mod game;
mod json;
mod pace;
mod player;
mod points;
mod pool;
mod report;
mod results;
mod rotations;
mod run;
mod schedule;
mod sequential;
mod sheet;
mod statistics;
mod tables;
mod tally;
mod verdict;
mod watch;

pub use experiment::{Arm, Error, Experiment, Limits};
pub use findings::{Finding, Findings};
pub use game::{Failure, Played};
pub use player::Player;
pub use report::REPORT_START;
pub use results::{Results, Round};
pub use run::Run;
pub use sequential::{Leads, Test};
pub use sheet::{SHEET_START, Sheet};
pub use tables::{Figure, Table};
