//! One game in progress: whose turn it is, what each seat has been told, undo, and the record.

mod history;
mod occupant;
mod record;
mod referee;
mod report;

pub use history::{Logged, Made};
pub use occupant::{Occupant, ParseOccupantError};
pub use record::{Opened, RECORD_FORMAT};
pub use referee::Referee;
pub use report::{Report, Verdict};
