//! Positions and moves as text.

pub(crate) mod fen;
mod naming;
mod reading;
mod written;

pub(crate) use naming::{name_move, write_move};
pub(crate) use reading::read_move;
pub(crate) use written::read_cell;
