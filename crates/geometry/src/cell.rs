//! A place on a grid with levels, and its name.

use std::fmt::{self, Write};
use std::str::FromStr;

use schemars::JsonSchema;
use serde::de::value::MapAccessDeserializer;
use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

/// A place on a grid with levels.
///
/// Its name is a column letter, a row number and, off level 0, `^` and the level. The columns after
/// `z` are `aa`, `ab` and so on.
///
/// ```
/// use strata_geometry::Cell;
///
/// assert_eq!(Cell::new(3, 0, 2).to_string(), "d1^2");
/// assert_eq!("AA10".parse(), Ok(Cell::new(26, 9, 0)));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, JsonSchema)]
pub struct Cell {
    /// The column, from 0 at the left.
    pub x: i16,
    /// The row, from 0 at the first seat's edge.
    pub y: i16,
    /// The level, from 0 at the ground.
    pub level: i16,
}

impl Cell {
    /// The cell in column `x` and row `y` of `level`.
    pub const fn new(x: i16, y: i16, level: i16) -> Self {
        Self { x, y, level }
    }

    /// The letters of this cell's column: `a` for column 0.
    pub fn column_name(self) -> String {
        let mut letters = Vec::new();
        let mut rest = i32::from(self.x);
        while rest >= 0 {
            letters.push(char::from(b'a' + (rest % 26) as u8));
            rest = rest / 26 - 1;
        }
        letters.into_iter().rev().collect()
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match u8::try_from(self.x) {
            // Most names are written on a hot path, and need no allocation.
            Ok(x @ ..26) => f.write_char((b'a' + x).into())?,
            _ => f.write_str(&self.column_name())?,
        }
        write!(f, "{}", i32::from(self.y) + 1)?;
        if self.level != 0 {
            write!(f, "^{}", self.level)?;
        }
        Ok(())
    }
}

impl FromStr for Cell {
    type Err = ParseCellError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        parse(text).ok_or_else(|| ParseCellError(text.to_owned()))
    }
}

/// From its fields, or from its name.
impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(FieldsOrName)
    }
}

struct FieldsOrName;

impl<'de> Visitor<'de> for FieldsOrName {
    type Value = Cell;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a cell")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Cell, E> {
        name.parse().map_err(E::custom)
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Cell, A::Error> {
        #[derive(Deserialize)]
        struct Fields {
            x: i16,
            y: i16,
            level: i16,
        }

        let Fields { x, y, level } = Fields::deserialize(MapAccessDeserializer::new(fields))?;
        Ok(Cell { x, y, level })
    }
}

/// A text that is not the name of a cell.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ParseCellError(String);

impl fmt::Display for ParseCellError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}` is not a cell, such as `b3` or `b3^2`", self.0)
    }
}

impl std::error::Error for ParseCellError {}

fn parse(text: &str) -> Option<Cell> {
    let (square, level) = match text.split_once('^') {
        Some((square, level)) => (square, level.parse().ok()?),
        None => (text, 0),
    };
    let (letters, digits) = square.split_at(square.find(|c: char| c.is_ascii_digit())?);
    let column = letters.bytes().try_fold(0_i16, |column, letter| {
        let place = letter.is_ascii_alphabetic().then(|| letter.to_ascii_lowercase() - b'a' + 1)?;
        column.checked_mul(26)?.checked_add(place.into())
    })?;
    let row: i16 = digits.parse().ok()?;
    (column > 0 && row > 0).then(|| Cell::new(column - 1, row - 1, level))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_parse_back() {
        for x in [0, 25, 26, 51, 52, 701, 702] {
            for level in [-6, 0, 8] {
                let cell = Cell::new(x, 95, level);
                assert_eq!(cell.to_string().parse(), Ok(cell));
            }
        }
    }

    #[test]
    fn other_texts_are_refused() {
        for text in ["", "a", "1", "a0", "a1^", "a1^x", "é1", "a-1", "zzzz1", "a99999", "a1 "] {
            assert!(text.parse::<Cell>().is_err(), "{text}");
        }
    }
}
