//! Actions and positions as text.

mod actions;
mod entry;
mod position;
mod writing;

pub(crate) use actions::{gun_word, read_action, write_action};
pub(crate) use position::read_position;
pub(crate) use writing::write_position;
