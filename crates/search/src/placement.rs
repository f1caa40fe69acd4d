//! Where tokens stand on a board, in the terms that the evaluation counts.

use strata_geometry::Cell;
use strata_variant::Scene;
use strata_variant::scene::{Board, Token};

/// What is summed over the tokens of one kind.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Term {
    Count,
    /// From -1 in a corner to 1 in the middle.
    Centre,
    /// From 0 where the seat's pieces start to 1 where its rivals' do.
    Advance,
    /// The fourth power of that.
    FarAdvance,
    /// From 1 beside a rival's leader to -1 across the board. A leader is a single piece that is never lost.
    Pursuit,
}

impl Term {
    pub(crate) const ALL: [(Self, &str); 5] = [
        (Self::Count, ""),
        (Self::Centre, ", central"),
        (Self::Advance, ", advanced"),
        (Self::FarAdvance, ", far advanced"),
        (Self::Pursuit, ", near the enemy leader"),
    ];
}

type Point = [f32; 3];

/// The pieces and the sites.
pub(crate) fn pieces(scene: &Scene) -> impl Iterator<Item = &Token> + Clone {
    scene.tokens.iter().chain(&scene.sites)
}

/// Where a board's cells lie.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Layout {
    board: Board,
    pub(crate) middle: Point,
    /// From the middle to a corner, along the axes.
    pub(crate) radius: f32,
}

impl Layout {
    pub(crate) fn new(board: Board) -> Self {
        let (bounds, mut layout) = (board.bounds(), Self { board, middle: [0.0; 3], radius: 1.0 });
        let first = Cell::new(0, 0, *bounds.levels().start());
        let last = Cell::new(bounds.columns() - 1, bounds.rows() - 1, *bounds.levels().end());
        layout.middle = layout.mean([first, last].into_iter()).unwrap_or_default();
        layout.radius = apart(layout.point(first), layout.middle).max(1.0);
        layout
    }

    #[inline]
    pub(crate) fn point(&self, cell: Cell) -> Point {
        let (x, y) = self.board.position(cell);
        [x as f32, y as f32, cell.level.into()]
    }

    pub(crate) fn mean(&self, cells: impl Iterator<Item = Cell>) -> Option<Point> {
        let add = |(sum, count): (Point, f32), cell| {
            let point = self.point(cell);
            ([0, 1, 2].map(|axis| sum[axis] + point[axis]), count + 1.0)
        };
        let (sum, count) = cells.fold(([0.0; 3], 0.0), add);
        (count > 0.0).then(|| sum.map(|total| total / count))
    }
}

#[inline]
pub(crate) fn apart(one: Point, other: Point) -> f32 {
    (one[0] - other[0]).abs() + (one[1] - other[1]).abs() + (one[2] - other[2]).abs()
}

/// Which way is forward for a seat. The default has no such way.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Bearing {
    home: Point,
    /// Divided by the square of its length.
    way: Point,
}

impl Bearing {
    pub(crate) fn between(home: Point, goal: Point) -> Self {
        let way = [0, 1, 2].map(|axis| goal[axis] - home[axis]);
        let square: f32 = way.iter().map(|part| part * part).sum();
        // Pieces that start mingled have no front.
        if square < 2.0 { Self::default() } else { Self { home, way: way.map(|it| it / square) } }
    }

    /// [`Term::Advance`].
    #[inline]
    pub(crate) fn advance(&self, point: Point) -> f32 {
        let along = |axis: usize| (point[axis] - self.home[axis]) * self.way[axis];
        (along(0) + along(1) + along(2)).clamp(-0.2, 1.2)
    }
}
