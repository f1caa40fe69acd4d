//! An offset from one cell to another.

use strata_geometry::{Cell, Grid};

/// An offset from one cell to another.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Leap {
    /// To the first seat's right.
    pub x: i16,
    /// Away from the first seat.
    pub y: i16,
    /// Up.
    pub z: i16,
}

impl Leap {
    /// The offset with these parts.
    pub const fn new(x: i16, y: i16, z: i16) -> Self {
        Self { x, y, z }
    }

    /// The offset of `to` from `from`.
    pub fn between(from: Cell, to: Cell) -> Self {
        Self::new(to.x - from.x, to.y - from.y, to.level - from.level)
    }

    /// The same leap so many times over.
    pub fn times(self, times: i16) -> Self {
        Self::new(self.x * times, self.y * times, self.z * times)
    }

    /// Where it leads from `cell`, on a board or off it.
    pub fn after(self, cell: Cell) -> Cell {
        Cell::new(cell.x + self.x, cell.y + self.y, cell.level + self.z)
    }

    /// Whether `grid` has room for it.
    pub fn fits(self, grid: Grid) -> bool {
        self.x.abs() < grid.columns()
            && self.y.abs() < grid.rows()
            && usize::from(self.z.unsigned_abs()) < grid.levels().len()
    }

    /// Its lengths along the three axes, longest first.
    pub fn shape(self) -> [i16; 3] {
        let mut lengths = [self.x.abs(), self.y.abs(), self.z.abs()];
        lengths.sort_unstable_by(|a, b| b.cmp(a));
        lengths
    }

    /// Whether it follows a line of neighbouring cells, as a queen does.
    pub fn is_straight(self) -> bool {
        let [longest, rest @ ..] = self.shape();
        rest.iter().all(|&length| length == 0 || length == longest)
    }

    /// The offsets of the cells on the way. Each step goes along the axes that have farthest to go, so
    /// a knight's is along its long side.
    pub fn passes(self) -> impl Iterator<Item = Self> + Clone {
        (1..self.shape()[0]).rev().map(move |left| {
            let gone = |part: i16| part.signum() * (part.abs() - left).max(0);
            Self::new(gone(self.x), gone(self.y), gone(self.z))
        })
    }

    /// The leaps with the same lengths in every order and with every sign.
    pub(crate) fn images(self) -> Vec<Self> {
        let Self { x: a, y: b, z: c } = self;
        let orders = [[a, b, c], [a, c, b], [b, a, c], [b, c, a], [c, a, b], [c, b, a]];
        let signed = |[x, y, z]: [i16; 3]| {
            let sign = |signs: i16, bit: i16| 1 - 2 * (signs >> bit & 1);
            (0..8).map(move |it| Self::new(x * sign(it, 0), y * sign(it, 1), z * sign(it, 2)))
        };
        let mut images: Vec<Self> = orders.into_iter().flat_map(signed).collect();
        images.sort_unstable();
        images.dedup();
        images
    }

    /// What it adds to a cell's [index](Grid::index).
    pub(crate) fn delta(self, grid: Grid) -> i32 {
        (i32::from(self.z) * i32::from(grid.rows()) + i32::from(self.y)) * i32::from(grid.columns())
            + i32::from(self.x)
    }
}
