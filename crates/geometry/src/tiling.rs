//! Steps, leaps, rays and lines of sight, alike among squares and hexes.

use crate::hex::{Facing, Hex, Hexagon};
use crate::{Cell, Direction, Grid, Topology};

/// A board of squares or hexes, with levels: a [`Grid`] or a [`Hexagon`].
///
/// ```
/// use strata_geometry::hex::Hexagon;
/// use strata_geometry::{Cell, Grid, Tiling, Topology};
///
/// let (cube, middle) = (Grid::new(5, 5, 1..=5), Cell::new(2, 2, 3));
/// assert_eq!((cube.neighbours(middle).count(), cube.leaps(middle, [2, 1, 0]).len()), (26, 24));
///
/// let (hexes, middle) = (Hexagon::new(3, 0..=0), Cell::new(3, 3, 0));
/// assert_eq!(hexes.within(middle, 2).count(), 19);
/// assert!(!hexes.sees(middle, Cell::new(6, 3, 0), |cell| cell.x == 5));
/// ```
pub trait Tiling: Topology<Place = Cell> + sealed::Sealed {
    /// The smallest box that holds every cell.
    fn bounds(self) -> Grid;

    /// The rows as they lie on the screen, from the top: the last one first among squares, and the first
    /// one first among hexes.
    fn rows_from_top(self) -> impl Iterator<Item = i16>;

    /// The ways to the cells that touch one, on its level and on those above and below: 26 among squares,
    /// and 20 among hexes.
    fn directions(self) -> impl Iterator<Item = Direction> + Clone;

    /// The fewest steps between two cells, where a step on a slant is one.
    fn distance(self, from: Cell, to: Cell) -> u32;

    /// The cells that a leap from `cell` lands on, in every turn and mirror image of `leap`.
    ///
    /// Among squares its three parts go along any three axes, so `[2, 1, 0]` is a knight's. Among hexes it is
    /// so many ahead, so many after a turn of 60 degrees, and so many levels.
    fn leaps(self, cell: Cell, leap: [i16; 3]) -> Vec<Cell>;

    /// The cell that is one `direction` from `cell`, if it is on the board.
    #[inline]
    fn step(self, cell: Cell, direction: Direction) -> Option<Cell> {
        self.bounds().step(cell, direction).filter(|&next| self.has(next))
    }

    /// The cells from `cell`, which is left out, to the edge of the board.
    fn ray(self, cell: Cell, direction: Direction) -> impl Iterator<Item = Cell> + Clone {
        std::iter::successors(self.step(cell, direction), move |&cell| self.step(cell, direction))
    }

    /// As [`Tiling::ray`], as far as the first cell that `stops` it, which is included.
    fn slide(
        self,
        cell: Cell,
        direction: Direction,
        mut stops: impl FnMut(Cell) -> bool,
    ) -> impl Iterator<Item = Cell> {
        let mut is_stopped = false;
        self.ray(cell, direction).take_while(move |&cell| {
            let goes_on = !is_stopped;
            is_stopped = is_stopped || stops(cell);
            goes_on
        })
    }

    /// The cells within this [distance](Tiling::distance) of `centre`, and that itself.
    fn within(self, centre: Cell, range: u32) -> impl Iterator<Item = Cell> + Clone {
        let (grid, reach) = (self.bounds(), i16::try_from(range).unwrap_or(i16::MAX));
        let span = move |middle: i16, first: i16, last: i16| {
            middle.saturating_sub(reach).max(first)..=middle.saturating_add(reach).min(last)
        };
        let (columns, rows) =
            (span(centre.x, 0, grid.columns() - 1), span(centre.y, 0, grid.rows() - 1));
        let levels = span(centre.level, *grid.levels().start(), *grid.levels().end());
        let rows = levels.flat_map(move |level| rows.clone().map(move |y| (y, level)));
        rows.flat_map(move |(y, level)| columns.clone().map(move |x| Cell::new(x, y, level)))
            .filter(move |&cell| self.has(cell) && self.distance(centre, cell) <= range)
    }

    /// Whether no cell that `blocks` lies on the straight line between `from` and `to`. Where the line runs
    /// along an edge, the cells on both sides must block. So sight is the same in both directions, and in
    /// every mirror image.
    fn sees(self, from: Cell, to: Cell, mut blocks: impl FnMut(Cell) -> bool) -> bool {
        let steps = i64::from(self.distance(from, to));
        (1..steps).all(|step| {
            // The point of the line, in units of 1/steps, and the cells at the corners of its box.
            let point = [(from.x, to.x), (from.y, to.y), (from.level, to.level)]
                .map(|(start, end)| i64::from(start) * (steps - step) + i64::from(end) * step);
            let is_between = |axis: usize| point[axis] % steps != 0;
            let corners =
                (0..8).filter(|bits| (0..3).all(|axis| bits >> axis & 1 == 0 || is_between(axis)));
            let (mut nearest, mut is_clear) = (i64::MAX, false);
            for bits in corners {
                let at = [0, 1, 2].map(|axis| point[axis].div_euclid(steps) + (bits >> axis & 1));
                let [x, y, level] = [0, 1, 2].map(|axis| at[axis] * steps - point[axis]);
                let gap = Self::square_length(x, y) + level * level;
                let cell = Cell::new(at[0] as i16, at[1] as i16, at[2] as i16);
                if gap <= nearest && self.has(cell) {
                    (nearest, is_clear) = (gap, gap == nearest && is_clear || !blocks(cell));
                }
            }
            is_clear
        })
    }

    /// The cells within `range` that are [seen](Tiling::sees) from `from`, where ground blocks the view if its
    /// `height` is above that of both ends.
    fn seen_from<H: Ord>(
        self,
        from: Cell,
        range: u32,
        height: impl Fn(Cell) -> H,
    ) -> impl Iterator<Item = Cell> {
        self.within(from, range).filter(move |&to| {
            let ends = height(from).max(height(to));
            self.sees(from, to, |by| height(by) > ends)
        })
    }
}

mod sealed {
    pub trait Sealed {
        /// The square of the true length of an offset within a level.
        fn square_length(x: i64, y: i64) -> i64;
    }

    impl Sealed for crate::Grid {
        fn square_length(x: i64, y: i64) -> i64 {
            x * x + y * y
        }
    }

    impl Sealed for crate::hex::Hexagon {
        fn square_length(x: i64, y: i64) -> i64 {
            x * x + x * y + y * y
        }
    }
}

/// The cells of `board` at these `offsets` from `cell`, each once.
fn landings(board: impl Tiling, cell: Cell, offsets: impl Iterator<Item = [i16; 3]>) -> Vec<Cell> {
    let land = |[x, y, level]: [i16; 3]| board.step(cell, Direction { x, y, level });
    let mut cells: Vec<Cell> = offsets.filter_map(land).filter(|&to| to != cell).collect();
    cells.sort_unstable();
    cells.dedup();
    cells
}

impl Topology for Grid {
    type Place = Cell;

    fn count(self) -> usize {
        self.len()
    }

    fn places(self) -> impl Iterator<Item = Cell> + Clone {
        self.cells()
    }

    #[inline]
    fn index(self, cell: Cell) -> Option<usize> {
        self.index(cell)
    }

    fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        self.directions().filter_map(move |direction| self.step(cell, direction))
    }
}

impl Tiling for Grid {
    fn bounds(self) -> Grid {
        self
    }

    fn rows_from_top(self) -> impl Iterator<Item = i16> {
        (0..self.rows()).rev()
    }

    fn directions(self) -> impl Iterator<Item = Direction> + Clone {
        Direction::all()
    }

    fn distance(self, from: Cell, to: Cell) -> u32 {
        from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)).max(from.level.abs_diff(to.level)).into()
    }

    fn leaps(self, cell: Cell, [a, b, c]: [i16; 3]) -> Vec<Cell> {
        let orders = [[a, b, c], [a, c, b], [b, a, c], [b, c, a], [c, a, b], [c, b, a]];
        let signed = |parts: [i16; 3]| {
            (0..8)
                .map(move |signs| [0, 1, 2].map(|axis| parts[axis] * (1 - 2 * (signs >> axis & 1))))
        };
        landings(self, cell, orders.into_iter().flat_map(signed))
    }
}

impl Topology for Hexagon {
    type Place = Cell;

    fn count(self) -> usize {
        before_row(self, 2 * self.radius() + 1) * self.levels().len()
    }

    fn places(self) -> impl Iterator<Item = Cell> + Clone {
        self.points().map(move |point| self.cell(point))
    }

    #[inline]
    fn index(self, cell: Cell) -> Option<usize> {
        let (radius, levels) = (self.radius(), self.levels());
        let row = (0..=2 * radius).contains(&cell.y).then(|| radius - cell.y)?;
        let columns = row.max(0)..=2 * radius + row.min(0);
        (columns.contains(&cell.x) && levels.contains(&cell.level)).then(|| {
            let below = usize::from(cell.level.abs_diff(*levels.start()))
                * before_row(self, 2 * radius + 1);
            below + before_row(self, cell.y) + (cell.x - columns.start()) as usize
        })
    }

    fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        let count = if self.levels().len() > 1 { usize::MAX } else { Facing::ALL.len() };
        self.directions().take(count).filter_map(move |direction| self.step(cell, direction))
    }
}

/// How many hexes of one level are in the rows before `y`.
#[inline]
fn before_row(hexagon: Hexagon, y: i16) -> usize {
    let (radius, y) = (hexagon.radius() as usize, y as usize);
    let narrowing = y.saturating_sub(radius + 1);
    y * (2 * radius + y + 1) / 2 - narrowing * (narrowing + 1)
}

impl Tiling for Hexagon {
    fn bounds(self) -> Grid {
        self.bounds()
    }

    fn rows_from_top(self) -> impl Iterator<Item = i16> {
        0..self.bounds().rows()
    }

    fn directions(self) -> impl Iterator<Item = Direction> + Clone {
        let ring = |level| {
            Facing::ALL.map(Facing::offset).map(|Hex { q, r }| Direction { x: q, y: r, level })
        };
        [0, 1, -1].into_iter().flat_map(ring).chain([Direction::UP, Direction::DOWN])
    }

    fn distance(self, from: Cell, to: Cell) -> u32 {
        let flat = Hex::new(from.x, from.y).distance(Hex::new(to.x, to.y));
        flat.max(from.level.abs_diff(to.level).into())
    }

    fn leaps(self, cell: Cell, [a, b, level]: [i16; 3]) -> Vec<Cell> {
        let turns =
            (0..6).flat_map(|sides| [(a, b), (b, a)].map(|(q, r)| Hex::new(q, r).rotated(sides)));
        landings(self, cell, turns.flat_map(|Hex { q, r }| [[q, r, level], [q, r, -level]]))
    }
}
