//! Grids with levels, and the arithmetic that games do on them.
//!
//! [`Grid`], [`Cell`] and [`Direction`] serve a board of any size. [`bits`] is for an 8 x 8 board
//! that has to be searched fast, and [`hex`] for one of hexes.
//!
//! Depend on `strata-sdk`, which re-exports what authors need. The rest may change in any release.

pub mod bits;
mod cell;
mod cell_map;
mod direction;
mod grid;
pub mod hex;

pub use cell::{Cell, ParseCellError};
pub use cell_map::CellMap;
pub use direction::Direction;
pub use grid::Grid;
