//! The extent of space, and reading the names of its points and facings.

use strata_sdk::geometry::hex::{Facing, Hexagon, Point};
use strata_sdk::names;

pub(crate) const SPACE: Hexagon = Hexagon::new(24, -6..=6);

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
