//! How chess-like pieces move, in Ralph Betza's notation, on flat and layered boards.
//!
//! [`Moves`] is one piece's moves, read from a text. It walks any board, and says in words how it moves.
//! For speed, a [`Table`] compiles it for one board into sets of cells.
//!
//! ```
//! use strata_betza::{Moves, Occupant};
//! use strata_geometry::{Cell, Grid};
//!
//! let archbishop: Moves = "BN".parse()?;
//! let board = Grid::new(8, 8, 0..=0);
//! let targets = archbishop.targets(board, Cell::new(0, 0, 0), false, |_| Occupant::Nobody);
//! assert_eq!(targets.len(), 7 + 2);
//! assert_eq!(
//!     archbishop.describe(board),
//!     "Slides any distance diagonally. Leaps two cells one way and one across."
//! );
//! # Ok::<(), strata_betza::ParseMovesError>(())
//! ```
//!
//! Depend on `strata-games-sdk`, which re-exports what authors need. The rest may change in any release.

// Only inlined code is compiled with the bit instructions that a caller picks at run time.
#![allow(clippy::inline_always)]

mod directions;
mod leap;
mod mobility;
mod moves;
mod notation;
mod stride;
mod tables;
mod words;

pub use leap::Leap;
pub use moves::{Moves, Occupant};
pub use notation::ParseMovesError;
pub use stride::{Manner, Stride};
pub use tables::{CellSet, Guard, Table, Wide};
