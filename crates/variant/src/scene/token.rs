//! The pieces, with their pictures and colours.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strata_geometry::Cell;

use super::Panel;
use crate::Seat;

/// The colour of a side. They take turns being light and dark, so that two differ by more than hue.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the colours are what their names say")]
pub enum Colour {
    White,
    Black,
    Yellow,
    Red,
    Teal,
    Navy,
    Blue,
    Brown,
    /// Nobody's. Also any colour that the reader does not know.
    #[serde(other)]
    Grey,
}

impl Colour {
    /// The seats' colours, in the order in which seats get them.
    pub const ALL: &[Self] = &[
        Self::White,
        Self::Black,
        Self::Yellow,
        Self::Red,
        Self::Teal,
        Self::Navy,
        Self::Blue,
        Self::Brown,
    ];
}

/// A piece.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
#[expect(clippy::struct_excessive_bools, reason = "each says something of its own")]
pub struct Token {
    /// Where it is.
    pub at: Cell,
    /// Whose it is; `None` if nobody's.
    pub side: Option<Seat>,
    /// What kind of piece it is, in the players' words.
    pub name: String,
    /// Its picture.
    pub icon: Icon,
    /// What a terminal shows. Let the sides differ, by case for instance, since colour may be off.
    pub letter: char,
    /// Which way it points, in degrees clockwise from up the rows. A piece that points lies flat on
    /// the table, seen from above.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub facing: Option<u16>,
    /// Whether it has had its move, and so is drawn faint.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub spent: bool,
    /// A letter or two to show on it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub badge: Option<String>,
    /// What else to tell a player who points at it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
    /// The cells that it threatens, to mark for a player who points at it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub reach: Vec<Cell>,
    /// The name that it keeps through the game and that no other piece has, where pieces have names.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tag: Option<String>,
    /// How far it is on its way to the next level, in hundredths: up, or if negative down.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rising: Option<i8>,
    /// Whether it is a lesser thing than the pieces proper, and so is drawn small.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub small: bool,
    /// Its own figures, to show beside the board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sheet: Option<Panel>,
    /// Whether it is in the air over its cell, and not on the surface.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub aloft: bool,
    /// Whether it is under the surface of its cell.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub submerged: bool,
    /// The tag of the piece that carries it, or of the site that shelters it. It is then no
    /// part of the stack.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub inside: Option<String>,
    /// The tag of the piece that leads its group, if it is in one. The leader has its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub group: Option<String>,
}

impl Token {
    /// A piece of `side`.
    pub fn new(
        at: Cell,
        side: impl Into<Option<Seat>>,
        name: impl Into<String>,
        icon: Icon,
        letter: char,
    ) -> Self {
        Self {
            at,
            side: side.into(),
            name: name.into(),
            icon,
            letter,
            facing: None,
            spent: false,
            badge: None,
            detail: None,
            reach: Vec::new(),
            tag: None,
            rising: None,
            small: false,
            sheet: None,
            aloft: false,
            submerged: false,
            inside: None,
            group: None,
        }
    }

    /// Sets the badge.
    pub fn badge(self, badge: impl std::fmt::Display) -> Self {
        Self { badge: Some(badge.to_string()), ..self }
    }

    /// Sets the facing.
    pub fn facing(self, degrees: u16) -> Self {
        Self { facing: Some(degrees % 360), ..self }
    }
}

/// The picture of a piece: one of a stock set, or the variant's own.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the stock icons are what their names say")]
pub enum Icon {
    King,
    Queen,
    Rook,
    Bishop,
    Knight,
    Pawn,
    Bomber,
    Fighter,
    Ring,
    Cross,
    Star,
    Axe,
    Spear,
    Bow,
    Shield,
    Banner,
    Flag,
    Soldier,
    Parachute,
    Tank,
    Eye,
    Spade,
    Helicopter,
    Tanker,
    Freighter,
    Destroyer,
    Submarine,
    Carrier,
    Battleship,
    Bomb,
    Drum,
    Dynamite,
    City,
    Cannon,
    Dish,
    Flak,
    Mine,
    Archbishop,
    Chancellor,
    Amazon,
    Unicorn,
    Nightrider,
    Grasshopper,
    Elephant,
    Camel,
    Zebra,
    Ferz,
    Wazir,
    Dabbaba,
    Commoner,
    Duck,
    /// The `d` attribute of an SVG path that is filled with the side's colour, in a 100 x 100 box.
    Path(String),
    /// Also any icon that the reader does not know.
    #[serde(other)]
    Disc,
}
