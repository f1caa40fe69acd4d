//! The features that any scene has: how many tokens of each kind a seat has, and where they stand.

use strata_geometry::Cell;
use strata_variant::scene::{Board, Token};
use strata_variant::{Features, Scene, Seat, Seats};

use crate::Survey;

/// Tokens of further kinds count as one kind. Only a game that names each piece has so many.
const MOST_KINDS: usize = 200;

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
    const ALL: [(Self, &str); 5] = [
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
    middle: Point,
    /// From the middle to a corner, along the axes.
    radius: f32,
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
fn apart(one: Point, other: Point) -> f32 {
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

#[derive(Clone)]
pub(super) struct Kind {
    name: String,
    is_leader: bool,
    /// The index of each term's feature.
    pub(super) features: [usize; 5],
}

/// The kinds of token that have been met.
#[derive(Clone, Default)]
pub(super) struct Tokens(Vec<Kind>);

impl Tokens {
    #[inline]
    pub(super) fn kind(&mut self, name: &str, survey: &Survey, features: &mut Features) -> &Kind {
        let known = self.0.iter().position(|kind| kind.name == name);
        let index = known.unwrap_or_else(|| self.meet(name, survey, features));
        &self.0[index]
    }

    #[cold]
    fn meet(&mut self, name: &str, survey: &Survey, features: &mut Features) -> usize {
        if self.0.len() > MOST_KINDS {
            return MOST_KINDS;
        }
        let name = if self.0.len() == MOST_KINDS { "other piece" } else { name };
        let features = Term::ALL.map(|(term, words)| {
            let guess = if survey.has_evaluation { 0.0 } else { survey.guess(name, term) };
            features.index(&format!("{name}{words}"), guess)
        });
        self.0.push(Kind { name: name.to_owned(), is_leader: survey.is_leader(name), features });
        self.0.len() - 1
    }

    /// Adds the features of the tokens of `seat`, whose side has the seats `allies`.
    pub(super) fn add(
        &mut self,
        scene: &Scene,
        (seat, allies): (Seat, Seats),
        survey: &Survey,
        features: &mut Features,
    ) {
        let (layout, bearing) = (&survey.layout, &survey.bearings[seat]);
        let mut rivals = pieces(scene).filter(|it| it.side.is_some_and(|it| !allies.contains(it)));
        let quarry = survey
            .has_leaders
            .then(|| rivals.find(|token| self.kind(&token.name, survey, features).is_leader));
        let quarry = quarry.flatten().map(|token| layout.point(token.at));
        for token in pieces(scene).filter(|token| token.side == Some(seat)) {
            let point = layout.point(token.at);
            let advance = bearing.advance(point);
            let amounts = [
                1.0,
                1.0 - 2.0 * apart(point, layout.middle) / layout.radius,
                advance,
                (advance * advance) * (advance * advance),
                quarry.map_or(0.0, |quarry| 1.0 - apart(point, quarry) / layout.radius),
            ];
            let indices = self.kind(&token.name, survey, features).features;
            indices.into_iter().zip(amounts).for_each(|(at, amount)| features.add_at(at, amount));
        }
    }
}
