//! Variants with their types erased, so that one front end can play them all.
//!
//! [`Variant`] and [`Play`] speak only in text and plain data, which is what lets a plugin stand
//! behind them. Each call is a whole decision: search runs inside, compiled for the game.
//!
//! Depend on `strata-games-sdk`, which re-exports what authors need. The rest may change in any release.

mod budget;
mod drafts;
mod erased;
mod error;
mod guard;
mod limits;
mod linked;
mod messages;
mod options;
mod selection;
mod typed;

pub use budget::Budget;
pub use drafts::{DraftView, edit};
pub use erased::{Play, Variant};
pub use error::Error;
pub use guard::guard;
pub use linked::{Registration, linked, linked_packages};
pub use messages::{
    Applied, Description, Draft, Edited, Line, Listed, Reading, Setup, Study, Suggestion, Thinking,
    Tuning,
};
pub use options::{OptionKind, OptionSpec};
pub use selection::{Selection, Variants};
pub use strata_search::Search;
pub use typed::erase;

#[doc(hidden)]
pub use inventory as __inventory;
