//! Reading and writing actions and positions.

mod actions;
mod position;
mod rolls;
mod seats;
mod writing;

pub(crate) use self::actions::{read_act, read_deployment};
pub(crate) use self::position::{entries, land_of, read_position, sheet_of};
pub(crate) use self::rolls::Entry;
pub(crate) use self::writing::write_position;
