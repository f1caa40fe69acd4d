//! Making scenarios and positions by pointing at the board.

mod position;
mod scenario;
mod tables;
mod tokens;

pub(crate) use self::position::PositionEditor;
pub(crate) use self::scenario::ScenarioEditor;
