//! Self-play: many seeded games between computer players, and what came of them.

mod series;
mod tally;

pub use series::{Error, Series};
pub use tally::{Counter, Tally};
