//! What each piece is worth: how far having one more of it moves the odds of winning.
//!
//! It is fitted to the games' results alone, with nothing but the counts of pieces. So it takes in all that a piece
//! usually brings, such as its mobility, and owes nothing to any guess.

use serde::Serialize;
use strata_variant::points;

use crate::Estimate;
use crate::games::{Game, Names, Turn};
use crate::regression::{Group, Prior, Regression, Row};

/// So many of the first indices stand for the sides themselves, as one may have an edge.
const SIDES: u32 = 8;
/// No more kinds than this are told apart.
const MOST_KINDS: usize = 100;
/// With fewer games in which the sides differed in a piece, nothing is said of it.
const FEWEST_GAMES: usize = 20;
/// No game counts as more than this many.
const BALANCES_PER_GAME: f32 = 20.0;
/// The half-width of a 95% interval, in standard errors.
const Z: f64 = 1.96;

/// What the pieces are worth.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Worths {
    /// The piece that counts as 1: the commonest that is clearly worth having. Without one, figures are in points.
    pub unit: Option<String>,
    /// Each kind that a side has had, from the most valuable.
    pub pieces: Vec<PieceWorth>,
}

/// What one kind of piece is worth.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct PieceWorth {
    /// The name of its tokens.
    pub name: String,
    /// `None` if it is never lost, or the sides too seldom differed in it.
    pub worth: Option<Estimate>,
    /// In how many games one side had more of it than another, at a quiet point.
    pub games: usize,
    /// Whether any side ever lost one.
    pub is_ever_lost: bool,
}

/// The counts of pieces in the games so far.
#[derive(Default)]
pub(crate) struct Census {
    kinds: Names,
    /// For each kind, its number summed over all turns, and whether one was ever lost.
    seen: Vec<(f64, bool)>,
    groups: Vec<Group>,
}

impl Census {
    pub(crate) fn add(&mut self, game: &Game) {
        let mut index = |own: u32| {
            Some(self.kinds.index(&game.names[own as usize]))
                .filter(|&at| (at as usize) < MOST_KINDS)
        };
        let mut indices = vec![None; game.names.len()];
        for (turn, next) in game.turns.iter().zip(game.turns.iter().skip(1)) {
            for (now, then) in turn.pieces.iter().zip(&next.pieces) {
                for (&own, &count) in now {
                    indices[own as usize] = indices[own as usize].or_else(|| index(own));
                    let Some(at) = indices[own as usize].map(|at| at as usize) else { continue };
                    self.seen.resize(self.seen.len().max(at + 1), (0.0, false));
                    self.seen[at].0 += f64::from(count);
                    self.seen[at].1 |= then.get(&own).is_none_or(|&left| left < count);
                }
            }
        }
        // A game that was given up was no nearer a win for one side than for another.
        let sides = game.turns.first().map_or(0, |turn| turn.pieces.len());
        let scores = game.scores.clone().unwrap_or_else(|| vec![0.5; sides]);
        let fair = &game.turns
            [game.turns.iter().rposition(|turn| turn.is_random).map_or(0, |at| at + 1)..];
        let is_quiet = |run: &&[Turn]| run.windows(2).all(|pair| !pair[0].loses_to(&pair[1]));
        let is_wild = 5 * fair.windows(4).filter(is_quiet).count() < fair.len();
        let scale = 1.0 / points(std::f32::consts::E);
        // A balance of pieces counts once however long it lasts, or dead draws would outweigh the rest.
        let mut balances: Vec<_> = fair
            .windows(4)
            .filter(|run| is_wild || is_quiet(run))
            .map(|run| &run[1].pieces)
            .collect();
        balances.dedup();
        let rows = balances.into_iter().flat_map(|pieces| {
            let counts = |side: usize| {
                let own = pieces[side].iter();
                let own = own.filter_map(|(&own, count)| {
                    Some((SIDES + indices[own as usize]?, scale * count))
                });
                own.chain([(side as u32, scale)])
            };
            Row::between_sides(&scores, counts)
        });
        self.groups.push(Group::new(rows.collect(), BALANCES_PER_GAME));
    }

    pub(crate) fn worths(&self) -> Worths {
        let (first, size) = (SIDES as usize, SIDES as usize + self.seen.len());
        let (regression, priors) = (
            Regression { groups: &self.groups, size, threads: 1 },
            vec![Prior { mean: 0.0, deviation: 30.0 }; size],
        );
        let weights = regression.fit(&priors, vec![0.0; size]);
        let covariance = regression.covariance(&priors, &weights);
        let games = |at: usize| {
            self.groups.iter().filter(|it| it.rows.iter().any(|row| row.has(at as u32))).count()
        };
        let is_known = |at: usize| self.seen[at - first].1 && games(at) >= FEWEST_GAMES;
        // With a less certain unit, a ratio to it could be anything.
        let is_clear =
            |&at: &usize| is_known(at) && weights[at] > 2.0 * Z * covariance[at][at].sqrt();
        let unit = (first..size)
            .filter(is_clear)
            .max_by(|&a, &b| self.seen[a - first].0.total_cmp(&self.seen[b - first].0));
        let estimate = |at: usize| {
            let (value, variance) = unit.map_or((weights[at], covariance[at][at]), |unit| {
                // The delta method.
                let ratio = weights[at] / weights[unit];
                let spread = covariance[at][at] - 2.0 * ratio * covariance[at][unit]
                    + ratio * ratio * covariance[unit][unit];
                (ratio, spread / (weights[unit] * weights[unit]))
            });
            let reach = Z * variance.max(0.0).sqrt();
            Estimate { value, low: value - reach, high: value + reach }
        };
        let piece = |at: usize| PieceWorth {
            name: self.kinds.all[at - first].clone(),
            worth: is_known(at).then(|| estimate(at)),
            games: games(at),
            is_ever_lost: self.seen[at - first].1,
        };
        let mut pieces: Vec<_> = (first..size).map(piece).collect();
        let value = |piece: &PieceWorth| piece.worth.map_or(f64::NEG_INFINITY, |worth| worth.value);
        pieces.sort_by(|one, other| value(other).total_cmp(&value(one)));
        Worths { unit: unit.map(|at| self.kinds.all[at - first].clone()), pieces }
    }
}
