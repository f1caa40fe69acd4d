//! The flat grid, as indices that a step only adds to.
//!
//! Every map is laid out with the same stride and a margin of two cells, so a squire's leap from any
//! cell stays in the arrays, and a spot knows its own name.

use std::fmt;
use std::ops::Add;

use serde::Serialize;
use strata_sdk::{Cell, CellMap, Grid, Topology};

use crate::side::Side;

const STRIDE: i16 = 64;
const MARGIN: i16 = 2;
pub(crate) const MOST_COLUMNS: usize = (STRIDE - 2 * MARGIN) as usize;
pub(crate) const MOST_ROWS: usize = 120;

/// A cell of the board or of its margin.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub(crate) struct Spot(u16);

impl Spot {
    pub(crate) fn new(x: i16, y: i16) -> Self {
        Self(((y + MARGIN) * STRIDE + x + MARGIN) as u16)
    }

    pub(crate) fn x(self) -> i16 {
        self.0 as i16 % STRIDE - MARGIN
    }

    pub(crate) fn y(self) -> i16 {
        self.0 as i16 / STRIDE - MARGIN
    }

    pub(crate) fn cell(self) -> Cell {
        Cell::new(self.x(), self.y(), 0)
    }

    /// The cells along `way`, without this one and without end.
    #[inline]
    pub(crate) fn ray(self, way: Way) -> impl Iterator<Item = Self> {
        (1..).map(move |steps| self.stepped(way, steps))
    }

    #[inline]
    pub(crate) fn stepped(self, way: Way, steps: u8) -> Self {
        Self(self.0.wrapping_add_signed(way.offset() * i16::from(steps)))
    }

    /// The way to `other` and the number of steps, if they are on a line.
    pub(crate) fn line_to(self, other: Self) -> Option<(Way, u8)> {
        let (x, y) = (other.x() - self.x(), other.y() - self.y());
        let way = Way::ALL.into_iter().find(|way| way.parts() == (x.signum(), y.signum()))?;
        (x == 0 || y == 0 || x.abs() == y.abs()).then(|| (way, self.distance(other)))
    }

    /// In king's steps.
    pub(crate) fn distance(self, other: Self) -> u8 {
        (self.x() - other.x()).abs().max((self.y() - other.y()).abs()) as u8
    }
}

impl Add<Way> for Spot {
    type Output = Self;

    #[inline]
    fn add(self, way: Way) -> Self {
        self.stepped(way, 1)
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cell().fmt(f)
    }
}

impl fmt::Debug for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// One of the eight directions, counted clockwise from up the rows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Way(u8);

impl Way {
    pub(crate) const NORTH: Self = Self(0);
    pub(crate) const EAST: Self = Self(2);
    pub(crate) const ALL: [Self; 8] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];
    pub(crate) const ORTHOGONAL: [Self; 4] = [Self(0), Self(2), Self(4), Self(6)];

    #[inline]
    pub(crate) const fn index(self) -> usize {
        (self.0 & 7) as usize
    }

    /// This way in a set of ways.
    #[inline]
    pub(crate) const fn bit(self) -> u8 {
        1 << self.index()
    }

    #[inline]
    pub(crate) const fn is_diagonal(self) -> bool {
        self.0 & 1 == 1
    }

    /// Turned clockwise by this many eighths of a circle.
    #[inline]
    pub(crate) const fn turned(self, eighths: i8) -> Self {
        Self(self.0.wrapping_add_signed(eighths) & 7)
    }

    #[inline]
    pub(crate) const fn reversed(self) -> Self {
        self.turned(4)
    }

    pub(crate) const fn degrees(self) -> u16 {
        self.0 as u16 * 45
    }

    /// The change of column and of row.
    pub(crate) const fn parts(self) -> (i16, i16) {
        [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)][self.index()]
    }

    #[inline]
    const fn offset(self) -> i16 {
        [STRIDE, STRIDE + 1, 1, 1 - STRIDE, -STRIDE, -STRIDE - 1, -1, STRIDE - 1][self.index()]
    }
}

/// The size of a map.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub(crate) struct Size {
    pub(crate) columns: i16,
    pub(crate) rows: i16,
}

impl Size {
    pub(crate) fn grid(self) -> Grid {
        Grid::new(self.columns, self.rows, 0..=0)
    }

    pub(crate) fn spot(self, cell: Cell) -> Option<Spot> {
        self.grid().contains(cell).then(|| Spot::new(cell.x, cell.y))
    }

    pub(crate) fn spots(self) -> impl Iterator<Item = Spot> {
        (0..self.rows).flat_map(move |y| (0..self.columns).map(move |x| Spot::new(x, y)))
    }

    pub(crate) fn half(self, side: Side) -> impl Iterator<Item = Spot> {
        self.spots().filter(move |&spot| self.depth(side, spot) > 0)
    }

    /// How far `spot` lies in the half of `side`: 1 in the row at the centre line, and 0 or less
    /// outside that half.
    pub(crate) fn depth(self, side: Side, spot: Spot) -> i16 {
        match side {
            Side::Blue => self.rows / 2 - spot.y(),
            Side::Brown => spot.y() + 1 - (self.rows + 1) / 2,
        }
    }

    /// Where a half turn of the map takes `spot`.
    pub(crate) fn opposite(self, spot: Spot) -> Spot {
        Spot::new(self.columns - 1 - spot.x(), self.rows - 1 - spot.y())
    }
}

/// The spots of a map and of its margin.
impl Topology for Size {
    type Place = Spot;

    fn count(self) -> usize {
        ((self.rows + 2 * MARGIN) * STRIDE) as usize
    }

    fn places(self) -> impl Iterator<Item = Spot> + Clone {
        (0..self.count() as u16).map(Spot)
    }

    /// No rule forms a spot beyond the margin, so this adds no test to a [`Layer`]'s own.
    #[inline]
    fn index(self, spot: Spot) -> Option<usize> {
        Some(spot.0.into())
    }

    #[inline]
    fn neighbours(self, spot: Spot) -> impl Iterator<Item = Spot> + Clone {
        Way::ALL.into_iter().map(move |way| spot + way)
    }
}

pub(crate) type Layer<T> = CellMap<T, Size>;

/// A set of spots, a word for each row.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Spots(Box<[u64]>);

impl Spots {
    pub(crate) fn none(size: Size) -> Self {
        Self(vec![0; (size.rows + 2 * MARGIN) as usize].into())
    }

    #[inline]
    pub(crate) fn contains(&self, spot: Spot) -> bool {
        self.0[usize::from(spot.0 / 64)] >> (spot.0 % 64) & 1 == 1
    }

    /// Returns whether it is new.
    #[inline]
    pub(crate) fn insert(&mut self, spot: Spot) -> bool {
        let is_new = !self.contains(spot);
        self.0[usize::from(spot.0 / 64)] |= 1 << (spot.0 % 64);
        is_new
    }

    #[inline]
    pub(crate) fn remove(&mut self, spot: Spot) {
        self.0[usize::from(spot.0 / 64)] &= !(1 << (spot.0 % 64));
    }

    /// Becomes the same as `other`, which is of the same map.
    #[inline]
    pub(crate) fn copy(&mut self, other: &Self) {
        self.0.copy_from_slice(&other.0);
    }

    /// Adds all that steps lead to, a row at a time. `exits` has for each way the cells of the board that
    /// may be left by it, unless they are `closed`.
    pub(crate) fn flood(&mut self, exits: &[Self; 8], closed: &Self) {
        let mut rows: Vec<usize> = (0..self.0.len()).filter(|&row| self.0[row] != 0).collect();
        while let Some(row) = rows.pop() {
            for (way, exits) in Way::ALL.into_iter().zip(exits) {
                let (across, up) = way.parts();
                let next = row.wrapping_add_signed(up.into());
                let leaving = self.0[row] & exits.0[row] & !closed.0[row];
                let new = leaving.rotate_left(across.rem_euclid(STRIDE) as u32) & !self.0[next];
                if new != 0 {
                    self.0[next] |= new;
                    rows.push(next);
                }
            }
        }
    }

    /// Row by row.
    #[inline]
    pub(crate) fn iter(&self) -> impl Iterator<Item = Spot> {
        spots_of(self.0.iter().copied())
    }

    /// The spots that are in just one of the two sets.
    #[inline]
    pub(crate) fn differences(&self, other: &Self) -> impl Iterator<Item = Spot> {
        spots_of(self.0.iter().zip(&other.0).map(|(one, other)| one ^ other))
    }
}

#[inline]
fn spots_of(rows: impl Iterator<Item = u64>) -> impl Iterator<Item = Spot> {
    let (mut rows, mut rest, mut row) = (rows.enumerate(), 0_u64, 0);
    std::iter::from_fn(move || {
        while rest == 0 {
            (row, rest) = rows.next()?;
        }
        let spot = Spot(row as u16 * 64 + rest.trailing_zeros() as u16);
        rest &= rest - 1;
        Some(spot)
    })
}

/// Each leap, as its orthogonal step and its diagonal one.
pub(crate) const LEAPS: [(Way, Way); 8] = {
    let mut leaps = [(Way::NORTH, Way::NORTH); 8];
    let mut index = 0;
    while index < 8 {
        let first = Way::ORTHOGONAL[index / 2];
        leaps[index] = (first, first.turned(if index % 2 == 0 { -1 } else { 1 }));
        index += 1;
    }
    leaps
};

pub(crate) fn read_spot(size: Size, word: &str) -> Result<Spot, String> {
    let cell = word.parse().map_err(|_| format!("`{word}` is not a cell, such as `c3`"))?;
    let last = Spot::new(size.columns - 1, size.rows - 1);
    size.spot(cell)
        .ok_or_else(|| format!("`{word}` is off the board, which runs from a1 to {last}"))
}
