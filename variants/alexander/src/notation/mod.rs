//! Actions, maps and positions as text.

mod actions;
mod drawing;
mod entries;
mod position;
mod sheet;
mod soundness;
mod writing;

pub(crate) use actions::{read_action, write_action};
pub(crate) use drawing::{SIGNS, read_drawing, sign_of};
pub(crate) use position::read_position;
pub(crate) use sheet::Sheet;
pub(crate) use writing::write_position;
