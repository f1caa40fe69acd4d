//! The six ways to point, and the six sectors around whatever points.

use std::fmt;
use std::ops::BitOr;

use serde::{Deserialize, Serialize};

use super::Hex;

/// One of the six sides of a hex.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "i32", from = "i32")]
pub struct Facing(u8);

impl Facing {
    /// Along the row, the way that `q` grows.
    pub const EAST: Self = Self(0);
    /// Every facing, clockwise from the east.
    pub const ALL: [Self; 6] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// Its place in [`Facing::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its point of the compass: `e`, `se`, `sw`, `w`, `nw` or `ne`.
    pub const fn name(self) -> &'static str {
        ["e", "se", "sw", "w", "nw", "ne"][self.index()]
    }

    /// Degrees clockwise from the north.
    pub const fn degrees(self) -> u16 {
        (90 + 60 * self.0 as u16) % 360
    }

    /// The step that it takes.
    #[inline]
    pub const fn offset(self) -> Hex {
        let (q, r) = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)][self.index()];
        Hex::new(q, r)
    }

    /// The facing after a turn through `sides` hexsides: clockwise, or if negative the other way.
    #[inline]
    pub const fn turned(self, sides: i32) -> Self {
        Self((self.0 + sides.rem_euclid(6) as u8) % 6)
    }

    /// The fewest hexsides to turn through to `other`.
    #[inline]
    pub fn turns_to(self, other: Self) -> u8 {
        let apart = self.0.abs_diff(other.0);
        apart.min(6 - apart)
    }

    /// Where `other` lies for something that faces this way on `hex`: in one sector, in the two whose
    /// boundary it is on, or in all six if it is the same hex.
    #[inline]
    pub fn sectors(self, hex: Hex, other: Hex) -> Sectors {
        // Twice the dot product with each facing's step. The sector is that of the greatest.
        let (q, r) = hex.towards(other);
        let products = [2 * q + r, q + 2 * r, r - q, -2 * q - r, -q - 2 * r, q - r];
        let greatest = products.into_iter().fold(0, i32::max);
        let bits = (0..6).fold(0, |bits, side| bits | u8::from(products[side] == greatest) << side);
        Sectors(bits).turned(-i32::from(self.0))
    }
}

impl From<i32> for Facing {
    fn from(sides: i32) -> Self {
        Self::EAST.turned(sides)
    }
}

impl From<Facing> for i32 {
    fn from(facing: Facing) -> Self {
        facing.0.into()
    }
}

impl fmt::Display for Facing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Some of the six 60° sectors around something that has a facing, such as a firing arc.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Sectors(u8);

impl Sectors {
    /// Straight ahead: F.
    pub const FORE: Self = Self(1);
    /// Ahead on the right: FS.
    pub const FORE_STARBOARD: Self = Self(1 << 1);
    /// Behind on the right: AS.
    pub const AFT_STARBOARD: Self = Self(1 << 2);
    /// Straight behind: A.
    pub const AFT: Self = Self(1 << 3);
    /// Behind on the left: AP.
    pub const AFT_PORT: Self = Self(1 << 4);
    /// Ahead on the left: FP.
    pub const FORE_PORT: Self = Self(1 << 5);
    /// The whole circle.
    pub const ALL: Self = Self(0b11_1111);

    /// Whether the two have a sector in common.
    #[inline]
    pub const fn meet(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The same shape, `sides` sectors further clockwise.
    #[inline]
    pub const fn turned(self, sides: i32) -> Self {
        let doubled = (self.0 as u16) << sides.rem_euclid(6);
        Self((doubled | doubled >> 6) as u8 & Self::ALL.0)
    }
}

impl BitOr for Sectors {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// `F`, `F and FS`, or `all`.
impl fmt::Display for Sectors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::ALL {
            return f.write_str("all");
        }
        let names = ["F", "FS", "AS", "A", "AP", "FP"].into_iter().enumerate();
        let held: Vec<_> = names.filter(|(side, _)| self.0 >> side & 1 == 1).collect();
        f.write_str(&held.iter().map(|(_, name)| *name).collect::<Vec<_>>().join(" and "))
    }
}
