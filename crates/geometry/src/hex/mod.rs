//! Hexes with signed levels: distance, range, facings and arcs, all in integers.
//!
//! ```
//! use strata_geometry::hex::{Aspect, Facing, Point, Sectors};
//!
//! let (ship, observer) = (Point::new(0, 0, -2), Point::new(8, 0, 1));
//! assert_eq!(ship.range(observer), 9);
//! assert_eq!(ship.sectors(Facing::EAST, observer), Sectors::FORE);
//! assert_eq!(ship.aspect(Facing::EAST, observer), Aspect::Radial);
//! ```

mod facing;
mod hexagon;
mod point;

pub use facing::{Facing, Sectors};
pub use hexagon::Hexagon;
pub use point::{Aspect, ParsePointError, Point, range};

use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

/// A hex of the plane, in axial coordinates. `q` grows to the east, and `r` to the south-east.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Hex {
    /// Its place along its row.
    pub q: i16,
    /// Its row.
    pub r: i16,
}

impl Hex {
    /// The middle of the plane.
    pub const ORIGIN: Self = Self::new(0, 0);

    /// The hex at `q` of row `r`.
    pub const fn new(q: i16, r: i16) -> Self {
        Self { q, r }
    }

    /// The fewest steps from here to `other`.
    #[inline]
    pub fn distance(self, other: Self) -> u32 {
        let (q, r) = self.towards(other);
        q.unsigned_abs().max(r.unsigned_abs()).max((q + r).unsigned_abs())
    }

    /// The neighbour that lies ahead.
    #[inline]
    pub fn step(self, facing: Facing) -> Self {
        self + facing.offset()
    }

    /// This hex, carried clockwise around the origin by `sides` sixths of a circle.
    pub fn rotated(self, sides: i32) -> Self {
        (0..sides.rem_euclid(6)).fold(self, |Self { q, r }, _| Self::new(-r, q + r))
    }

    /// Every hex within `radius` steps, row by row.
    pub fn around(self, radius: i16) -> impl Iterator<Item = Self> + Clone {
        (-radius..=radius).flat_map(move |r| {
            let row = (-radius).max(-radius - r)..=radius.min(radius - r);
            row.map(move |q| self + Self::new(q, r))
        })
    }

    /// The facing that points most nearly at `other`; of two, the one that [`Facing::ALL`] has first.
    pub fn bearing(self, other: Self) -> Facing {
        let sectors = Facing::EAST.sectors(self, other);
        let is_towards =
            |facing: &Facing| sectors.meet(Sectors::FORE.turned(facing.index() as i32));
        Facing::ALL.into_iter().find(is_towards).unwrap_or(Facing::EAST)
    }

    /// The difference of the coordinates, which cannot overflow.
    #[inline]
    fn towards(self, other: Self) -> (i32, i32) {
        (i32::from(other.q) - i32::from(self.q), i32::from(other.r) - i32::from(self.r))
    }
}

impl Add for Hex {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.q + other.q, self.r + other.r)
    }
}

impl Sub for Hex {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.q - other.q, self.r - other.r)
    }
}
