//! A hex at a level, and what lies between two of them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Facing, Hex, Sectors};

/// The straight-line distance over `hexes` in the plane and `levels` across it, to the nearest whole
/// number. Each is below 2^31.
#[inline]
pub fn range(hexes: u32, levels: u32) -> u32 {
    let square = u64::from(hexes).pow(2) + u64::from(levels).pow(2);
    let root = square.isqrt();
    // The true root is past `root` and a half if the square is past `root² + root + ¼`.
    (root + u64::from(square > root * root + root)) as u32
}

/// A hex, at a level above or below the plane. Its name is `q,r,level`, such as `8,-2,+1`.
/// `(8, -2, 1)` is read too.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Point {
    /// Where it is in the plane.
    pub hex: Hex,
    /// How far above the plane it is. A level is as tall as a hex is wide.
    pub level: i16,
}

/// Which side of itself something shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Aspect {
    /// Its bow or its stern.
    Radial,
    /// A flank, its back or its belly.
    Lateral,
}

impl Point {
    /// Hex `q`, `r` at `level`.
    pub const fn new(q: i16, r: i16, level: i16) -> Self {
        Self { hex: Hex::new(q, r), level }
    }

    /// The difference in level.
    #[inline]
    pub fn levels_to(self, other: Self) -> u32 {
        self.level.abs_diff(other.level).into()
    }

    /// The [`range`] to `other`.
    #[inline]
    pub fn range(self, other: Self) -> u32 {
        range(self.hex.distance(other.hex), self.levels_to(other))
    }

    /// Whether the range to `other` is `reach` at most. It takes no root, and nothing is within a
    /// negative reach.
    #[inline]
    pub fn is_within(self, reach: i32, other: Self) -> bool {
        let (hexes, levels) = (self.hex.distance(other.hex), self.levels_to(other));
        let square = i64::from(hexes).pow(2) + i64::from(levels).pow(2);
        reach >= 0 && square <= i64::from(reach) * (i64::from(reach) + 1)
    }

    /// Where `other` lies for something here with this `facing`. Height makes no difference.
    #[inline]
    pub fn sectors(self, facing: Facing, other: Self) -> Sectors {
        facing.sectors(self.hex, other.hex)
    }

    /// What something here with this `facing` shows to `observer`. It is radial only from strictly
    /// inside the fore or the aft sector, and from more hexes away than levels.
    #[inline]
    pub fn aspect(self, facing: Facing, observer: Self) -> Aspect {
        let is_end_on = matches!(self.sectors(facing, observer), Sectors::FORE | Sectors::AFT);
        if is_end_on && self.hex.distance(observer.hex) > self.levels_to(observer) {
            Aspect::Radial
        } else {
            Aspect::Lateral
        }
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.level > 0 { "+" } else { "" };
        write!(f, "{},{},{sign}{}", self.hex.q, self.hex.r, self.level)
    }
}

impl FromStr for Point {
    type Err = ParsePointError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let inside = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
        let numbers = inside.unwrap_or(text).split(',');
        let numbers: Result<Vec<i16>, _> =
            numbers.map(|number| number.trim().replace(['−', '–'], "-").parse()).collect();
        match numbers.as_deref() {
            Ok(&[q, r, level]) => Ok(Self::new(q, r, level)),
            _ => Err(ParsePointError(text.to_owned())),
        }
    }
}

/// A text that is not the name of a point.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ParsePointError(String);

impl fmt::Display for ParsePointError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}` is not a hex and a level, such as `8,-2,+1`", self.0)
    }
}

impl std::error::Error for ParsePointError {}

impl fmt::Display for Aspect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Radial => "radial",
            Self::Lateral => "lateral",
        })
    }
}
