//! The texts that chess-like games share: a FEN's fields, and a move as books print it.

mod board;
mod editor;
mod fields;
mod spelling;

pub use board::{read_board, write_board};
pub use editor::editor;
pub use fields::{Fault, Fields};
pub use spelling::{is_marked_as_blacks, plain};
