//! The ships of a draft, as tokens, brushes and fields.

use strata_sdk::editor::{Brush, Field, Stroke};
use strata_sdk::geometry::hex::Facing;
use strata_sdk::scene::{Icon, Token};
use strata_sdk::{Cell, TwoSides, names};

use crate::Side;
use crate::display;
use crate::file::id_of;
use crate::ships::{Class, Ships};

pub(super) fn ship_classes(ships: &Ships) -> impl Iterator<Item = &Class> {
    ships.classes.iter().filter(|class| class.is_ship())
}

/// The class that `name` means.
pub(super) fn class<'a>(ships: &'a Ships, name: &str) -> Option<&'a Class> {
    names::find(&id_of(name), ships.classes.iter().map(|class| &class.id))
        .map(|it| &ships.classes[it])
}

/// A craft of the class `name`, which the file of ships may lack.
pub(super) fn token(
    ships: &Ships,
    side: Side,
    name: &str,
    at: Cell,
    facing: Option<Facing>,
) -> Token {
    let class = class(ships, name);
    let icon = class.map_or_else(|| Icon::Path(display::CONTACT.to_owned()), display::icon);
    let name = class.map_or(name, |class| &class.name);
    let mut token = Token::new(at, side.seat(), name, icon, name.chars().next().unwrap_or('?'));
    (token.facing, token.small) =
        (facing.map(Facing::degrees), class.is_some_and(|it| !it.is_ship()));
    token
}

/// A brush for each class of ship and each side, whose id is the two as words.
pub(super) fn brushes(ships: &Ships, side: Side) -> impl Iterator<Item = Brush> {
    ship_classes(ships).map(move |class| {
        let token = token(ships, side, &class.id, Cell::new(0, 0, 0), None);
        Brush::piece(format!("{} {}", side.word(), class.id), side.to_string(), token)
            .stroke(Stroke::Click)
    })
}

/// The side and the rest of a brush's or a field's id.
pub(super) fn sided(id: &str) -> Option<(Side, &str)> {
    let (side, rest) = id.split_once(' ')?;
    Some((Side::BOTH.into_iter().find(|known| known.word() == side)?, rest))
}

/// The choice of a ship's class.
pub(super) fn class_field(ships: &Ships, id: String, ship: &Token) -> Field {
    Field::choice(id, "Class", &ship.name, ship_classes(ships).map(|class| &class.name)).at(ship.at)
}
