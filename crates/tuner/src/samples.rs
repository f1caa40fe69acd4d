//! What the games teach: for each quiet position, how the sides differed and how it came out.

use std::collections::{BTreeMap, VecDeque};

use strata_variant::{Weights, points};

use crate::games::{Game, Names, Turn};
use crate::regression::{Group, Prior, Regression, Row};
use crate::worth::{Census, Worths};

/// A position's target is this much the next one's, and for the rest what its own search expected. So it is steadier
/// than the result alone, and still rests on that.
const HINDSIGHT: f32 = 0.94;
/// A game's positions are so alike that together they count as no more than this many.
const POSITIONS_PER_GAME: f32 = 6.0;
/// The oldest games make way for new ones beyond this many amounts, which is some 400 MB.
const MOST_AMOUNTS: usize = 50_000_000;
/// The features after these keep their guesses, as a fit's time grows with the cube of their number.
const MOST_FEATURES: usize = 1_500;
/// How far a feature that is in play is expected to change the logarithm of the odds, beyond its guess.
const SURPRISE: f64 = 0.15;

#[derive(Default)]
pub(crate) struct Samples {
    features: Names,
    /// For each feature, its weight when it was first met.
    guesses: Vec<f64>,
    /// The latest fit.
    fitted: Vec<f64>,
    groups: VecDeque<Group>,
    amounts: usize,
    census: Census,
    games: u64,
}

impl Samples {
    pub(crate) fn games(&self) -> u64 {
        self.games
    }

    pub(crate) fn worths(&self) -> Worths {
        self.census.worths()
    }

    pub(crate) fn add(&mut self, game: &Game) {
        self.games += 1;
        self.census.add(game);
        let mut indices = BTreeMap::new();
        for (&own, &weight) in &game.weights {
            let index = self.features.index(&game.names[own as usize]);
            self.guesses
                .extend((index as usize == self.guesses.len()).then_some(f64::from(weight)));
            indices.extend(((index as usize) < MOST_FEATURES).then_some((own, index)));
        }
        let is_quiet =
            |at: usize| game.turns.get(at + 1).is_some_and(|next| !game.turns[at].loses_to(next));
        // In a game where nearly every turn takes something, all count.
        let is_wild =
            5 * (0..game.turns.len()).filter(|&at| is_quiet(at)).count() < game.turns.len();
        let (scale, mut rows) = (1.0 / points(std::f32::consts::E), Vec::new());
        let mut scores = game.scores.clone();
        for (at, turn) in game.turns.iter().enumerate().rev() {
            scores = turn.target(scores);
            let Some(scores) = scores.as_ref().filter(|_| is_wild || is_quiet(at)) else {
                continue;
            };
            let amounts = |side: usize| {
                turn.features[side]
                    .iter()
                    .filter_map(|(own, amount)| Some((*indices.get(own)?, scale * amount)))
            };
            rows.extend(Row::between_sides(scores, amounts));
        }
        self.amounts += rows.iter().map(Row::len).sum::<usize>();
        self.groups.push_back(Group::new(rows, POSITIONS_PER_GAME));
        while self.amounts > MOST_AMOUNTS
            && let Some(oldest) = self.groups.pop_front()
        {
            self.amounts -= oldest.rows.iter().map(Row::len).sum::<usize>();
        }
    }

    /// The weights that fit best, with those of `start` for features that never came up.
    pub(crate) fn fit(&mut self, start: &Weights, threads: usize) -> Weights {
        let size = self.guesses.len().min(MOST_FEATURES);
        let regression = Regression { groups: self.groups.make_contiguous(), size, threads };
        let prior = |(&mean, amount): (&f64, f64)| Prior {
            mean,
            deviation: (SURPRISE / amount).max(mean.abs() / 3.0),
        };
        let priors: Vec<_> =
            self.guesses.iter().zip(regression.typical_amounts()).map(prior).collect();
        self.fitted.extend_from_slice(&self.guesses[self.fitted.len()..size]);
        self.fitted = regression.fit(&priors, self.fitted.clone());
        // Four places are more than play can tell apart, and keep the file short.
        let learned = self.fitted.iter().map(|weight| ((weight * 1e4).round() / 1e4) as f32);
        let kept = start.iter().map(|(name, weight)| (name.to_owned(), weight));
        kept.chain(self.features.all.iter().cloned().zip(learned)).collect()
    }
}

impl Turn {
    /// Whether some side has fewer of a piece at `next`.
    pub(crate) fn loses_to(&self, next: &Self) -> bool {
        let loses = |(now, then): (&BTreeMap<u32, f32>, &BTreeMap<u32, f32>)| {
            now.iter().any(|(kind, count)| then.get(kind).is_none_or(|left| left < count))
        };
        self.pieces.iter().zip(&next.pieces).any(loses)
    }

    /// What each side could expect here, from what it could at the `next` turn.
    fn target(&self, next: Option<Vec<f32>>) -> Option<Vec<f32>> {
        let own = self.prospect.and_then(|own| match (self.pieces.len(), self.side) {
            (1, _) => Some(vec![own]),
            (2, 0) => Some(vec![own, 1.0 - own]),
            (2, _) => Some(vec![1.0 - own, own]),
            _ => None,
        });
        let blend = |(own, next): (f32, f32)| own + HINDSIGHT * (next - own);
        match (own, next) {
            _ if self.is_random => None,
            (Some(own), Some(next)) => Some(own.into_iter().zip(next).map(blend).collect()),
            (own, next) => own.or(next),
        }
    }
}
