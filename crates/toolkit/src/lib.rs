//! Optional help for the author of a variant: actions as words, positions as text, editors, fog, turns and tallies.
//!
//! Depend on `strata-games-sdk`, which re-exports what authors need. The rest may change in any release.

pub mod chess;
pub mod drawing;
pub mod editing;
mod memory;
pub mod positions;
mod tally;
mod turn;
pub mod words;

pub use memory::Memory;
pub use tally::Tally;
pub use turn::Turn;
