//! Actions and positions as text.

mod actions;
mod entries;
mod position;
mod soundness;
mod writing;

pub(crate) use actions::read_action;
pub(crate) use position::{read_position, world_of};
pub(crate) use writing::write_position;
