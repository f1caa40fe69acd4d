//! Grids with levels, and the arithmetic that games do on them.
//!
//! A [`Grid`] has squares and a [`hex::Hexagon`] hexes. On either, a [`CellMap`] holds a value for each [`Cell`];
//! [`Tiling`] gives steps, leaps, rays and sight; and [`Topology`] gives floods and cheapest paths. [`bits`] is
//! for an 8 x 8 board that has to be searched fast.
//!
//! Depend on `strata-games-sdk`, which re-exports what authors need. The rest may change in any release.

pub mod bits;
mod cell;
mod cell_map;
mod direction;
mod grid;
pub mod hex;
mod lines;
mod tiling;
mod topology;

pub use cell::{Cell, ParseCellError};
pub use cell_map::CellMap;
pub use direction::Direction;
pub use grid::Grid;
pub use lines::Lines;
pub use tiling::Tiling;
pub use topology::{Paths, SparseMap, Topology};
