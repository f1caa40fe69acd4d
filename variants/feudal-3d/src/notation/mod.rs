//! Reading and writing actions and positions.

mod actions;
mod numbering;
mod position;
mod rolls;
mod sheet;
mod writing;

pub(crate) use self::actions::{read_act, read_deployment};
pub(crate) use self::position::read_position;
pub(crate) use self::rolls::write_roll;
pub(crate) use self::sheet::{Drawing, Line, Sheet};
pub(crate) use self::writing::write_position;
