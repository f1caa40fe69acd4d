//! Positions and moves as text.

mod fen;
mod naming;
mod reading;

pub(crate) use fen::{read_position, write_position};
pub(crate) use naming::name_move;
pub(crate) use reading::read_move;
