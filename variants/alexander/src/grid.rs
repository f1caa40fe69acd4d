//! The squares of the world, and the ways between them.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};
use strata_sdk::words::{Keyword, Word, Words};
use strata_sdk::{Cell, CellMap, Grid, Topology};

/// No world has more columns or rows.
pub(crate) const LONGEST_SIDE: u8 = 250;

/// Where a square is. They sort row by row.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Spot {
    pub(crate) y: u8,
    pub(crate) x: u8,
}

impl Spot {
    pub(crate) fn cell(self) -> Cell {
        Cell::new(self.x.into(), self.y.into(), 0)
    }

    /// The steps between the two, on a slant or not.
    pub(crate) fn distance(self, other: Self) -> u8 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }

    /// Tells apart squares at one distance: the straighter, the less.
    pub(crate) fn slant(self, other: Self) -> u8 {
        self.x.abs_diff(other.x).min(self.y.abs_diff(other.y))
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cell().fmt(f)
    }
}

impl FromStr for Spot {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        Size { columns: LONGEST_SIDE, rows: LONGEST_SIDE }.read(name)
    }
}

impl Word for Spot {
    const WHAT: &str = "a square such as `b3`, or a way such as `ne`";
}

impl Serialize for Spot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Clockwise from the north, which is up the rows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Words)]
pub(crate) enum Way {
    #[words("n")]
    North,
    #[words("ne")]
    NorthEast,
    #[words("e")]
    East,
    #[words("se")]
    SouthEast,
    #[words("s")]
    South,
    #[words("sw")]
    SouthWest,
    #[words("w")]
    West,
    #[words("nw")]
    NorthWest,
}

impl Way {
    pub(crate) fn offset(self) -> (i8, i8) {
        [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)][self as usize]
    }

    pub(crate) fn degrees(self) -> u16 {
        45 * self as u16
    }

    /// AL-35: whether `to` lies within 45 degrees of this way out of `from`.
    pub(crate) fn covers(self, from: Spot, to: Spot) -> bool {
        let (east, north) = (i32::from(self.offset().0), i32::from(self.offset().1));
        let (x, y) = (i32::from(to.x) - i32::from(from.x), i32::from(to.y) - i32::from(from.y));
        let (along, across) = (x * east + y * north, x * north - y * east);
        along > 0 && across.abs() <= along
    }
}

/// The extent of a world.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub(crate) struct Size {
    pub(crate) columns: u8,
    pub(crate) rows: u8,
}

impl Size {
    pub(crate) fn grid(self) -> Grid {
        Grid::new(self.columns.into(), self.rows.into(), 0..=0)
    }

    pub(crate) fn spot(self, cell: Cell) -> Option<Spot> {
        self.grid().contains(cell).then_some(Spot { x: cell.x as u8, y: cell.y as u8 })
    }

    /// The square that `name` names.
    pub(crate) fn read(self, name: &str) -> Result<Spot, String> {
        name.parse().ok().and_then(|cell| self.spot(cell)).ok_or_else(|| {
            let last = Spot { x: self.columns - 1, y: self.rows - 1 };
            format!("`{}` is not a square from a1 to {last}", name.escape_debug())
        })
    }

    pub(crate) fn spots(self) -> impl Iterator<Item = Spot> + Clone {
        (0..self.rows).flat_map(move |y| (0..self.columns).map(move |x| Spot { y, x }))
    }

    #[inline]
    pub(crate) fn step(self, from: Spot, way: Way) -> Option<Spot> {
        let (east, north) = way.offset();
        let (x, y) = (from.x.wrapping_add_signed(east), from.y.wrapping_add_signed(north));
        (x < self.columns && y < self.rows).then_some(Spot { y, x })
    }

    /// The eight neighbours, or as many as there are.
    #[inline]
    pub(crate) fn around(self, spot: Spot) -> impl Iterator<Item = Spot> + Clone {
        Way::all().filter_map(move |way| self.step(spot, way))
    }

    /// Every square within `range` of `centre`, and that itself.
    pub(crate) fn within(self, centre: Spot, range: u8) -> impl Iterator<Item = Spot> + Clone {
        let span = move |middle: u8, count: u8| {
            middle.saturating_sub(range)..middle.saturating_add(range).min(count - 1) + 1
        };
        let row = move |y| span(centre.x, self.columns).map(move |x| Spot { y, x });
        span(centre.y, self.rows).flat_map(row)
    }
}

impl Topology for Size {
    type Place = Spot;

    #[inline]
    fn count(self) -> usize {
        usize::from(self.columns) * usize::from(self.rows)
    }

    fn places(self) -> impl Iterator<Item = Spot> + Clone {
        self.spots()
    }

    #[inline]
    fn index(self, Spot { x, y }: Spot) -> Option<usize> {
        let index = usize::from(y) * usize::from(self.columns) + usize::from(x);
        (x < self.columns && y < self.rows).then_some(index)
    }

    #[inline]
    fn neighbours(self, spot: Spot) -> impl Iterator<Item = Spot> + Clone {
        self.around(spot)
    }
}

/// Something for each square.
pub(crate) type Plane<T> = CellMap<T, Size>;

/// The entries of `sorted` within `range` of `centre`, in order.
pub(crate) fn entries_within<T>(
    sorted: &[(Spot, T)],
    centre: Spot,
    range: u8,
) -> impl Iterator<Item = &(Spot, T)> {
    let first = sorted.partition_point(|(at, _)| at.y < centre.y.saturating_sub(range));
    let rows =
        sorted[first..].iter().take_while(move |(at, _)| at.y <= centre.y.saturating_add(range));
    rows.filter(move |(at, _)| at.distance(centre) <= range)
}

/// The least that `rank` gives for an entry of `sorted`. The first part of a rank must be at least the
/// entry's distance from `centre`, so that the far entries need not be looked at.
pub(crate) fn least_near<T, R: Ord>(
    sorted: &[(Spot, T)],
    centre: Spot,
    rank: impl Fn(Spot, &T) -> Option<(u8, R)>,
) -> Option<(u8, R)> {
    let ranges = [6, 12, 24, 64, u8::MAX].into_iter();
    ranges.skip(if sorted.len() < 32 { 4 } else { 0 }).find_map(|range| {
        let ranks =
            entries_within(sorted, centre, range).filter_map(|(at, entry)| rank(*at, entry));
        ranks.min().filter(|&(least, _)| least <= range)
    })
}

/// The keys of `map` within `range` of `centre`, in order.
pub(crate) fn keys_within<T>(
    map: &BTreeMap<Spot, T>,
    centre: Spot,
    range: u8,
) -> impl Iterator<Item = Spot> + Clone {
    let first = Spot { y: centre.y.saturating_sub(range), x: 0 };
    let last = Spot { y: centre.y.saturating_add(range), x: u8::MAX };
    map.range(first..=last).map(|(&at, _)| at).filter(move |at| at.distance(centre) <= range)
}
