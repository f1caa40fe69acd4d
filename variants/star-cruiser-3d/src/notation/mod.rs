//! Actions and positions as text.

mod actions;
mod entry;
mod position;
mod writing;

use strata_sdk::geometry::hex::{Facing, Point};
use strata_sdk::names;

pub(crate) use actions::{gun_word, read_action, write_action};
pub(crate) use position::read_position;
pub(crate) use writing::write_position;

use crate::rules::SPACE;

pub(crate) fn read_facing(word: &str) -> Result<Facing, String> {
    let known = Facing::ALL.map(Facing::name);
    let found = names::find(word, known).map(|index| Facing::ALL[index]);
    found.ok_or_else(|| {
        format!("`{}` is not a facing: {}", word.escape_debug(), names::one_of(&known))
    })
}

/// A point of space.
pub(crate) fn read_point(word: &str) -> Result<Point, String> {
    let point: Point =
        word.replace(char::is_control, " ").parse().map_err(|error| format!("{error}"))?;
    let (radius, top) = (SPACE.radius(), *SPACE.levels().end());
    SPACE.contains(point).then_some(point).ok_or_else(|| {
        format!(
            "{point} is outside space, which is {radius} hexes and {top} levels from the origin"
        )
    })
}
