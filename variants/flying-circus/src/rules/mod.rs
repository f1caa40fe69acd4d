//! The position, its legal moves, and how a game ends.

pub(crate) mod air_cell;
pub(crate) mod armies;
pub(crate) mod endings;
pub(crate) mod ground;
pub(crate) mod hashing;
pub(crate) mod movegen;
pub(crate) mod moves;
pub(crate) mod position;
pub(crate) mod refusals;
pub(crate) mod sky;
pub(crate) mod tally;
