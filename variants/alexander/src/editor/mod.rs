//! Making maps and positions by pointing at the board.

mod map;
mod position;
mod rows;

pub(crate) use self::map::MapEditor;
pub(crate) use self::position::PositionEditor;
