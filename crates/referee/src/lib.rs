//! One game in progress: whose turn it is, what each seat has been told, undo, and the record.
//!
//! This crate is internal to Strata, and may change in any release.

mod adviser;
mod allowance;
mod computer;
mod history;
mod lookahead;
mod name;
mod occupant;
mod part;
mod ranking;
mod record;
mod referee;
mod repeating;
mod report;
mod resigning;
mod revising;
mod setup;
mod showing;
mod undo;

pub use adviser::Adviser;
pub use allowance::Allowance;
pub use history::{Logged, Made, make};
pub use lookahead::Lookahead;
pub use name::{Name, NameError, one_line};
pub use occupant::{Occupant, ParseOccupantError};
pub use record::{Opened, RECORD_FORMAT, fill_outline};
pub use referee::{Referee, check_length};
pub use report::{Report, Verdict};
pub use revising::Revised;
pub use showing::{latest_turns, mark_recent};
