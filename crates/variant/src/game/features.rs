//! What a position is judged by, and how much each part of that counts.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// What a lead of one point adds to the natural logarithm of the odds.
const ODDS_PER_POINT: f32 = 0.625;

/// The share of a win that a lead of so many `points` is worth: 0.5 for none, and 0.65 for one. A point is
/// about a pawn.
pub fn prospect(points: f32) -> f32 {
    // `libm` rounds alike on every platform.
    1.0 / (1.0 + libm::expf(-ODDS_PER_POINT * points))
}

/// How many points make the odds `times` as good.
pub fn points(times: f32) -> f32 {
    libm::logf(times) / ODDS_PER_POINT
}

/// The points that `strata tune` found one unit of each named feature to be worth. Cheap to clone.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Weights(Arc<BTreeMap<String, f32>>);

impl Weights {
    /// The weight of the feature `name`, if one was learned.
    pub fn get(&self, name: &str) -> Option<f32> {
        self.0.get(name).copied()
    }

    /// Whether nothing was learned.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each name with its weight, in the order of the names.
    pub fn iter(&self) -> impl Iterator<Item = (&str, f32)> {
        self.0.iter().map(|(name, &weight)| (name.as_str(), weight))
    }
}

impl FromIterator<(String, f32)> for Weights {
    fn from_iter<I: IntoIterator<Item = (String, f32)>>(pairs: I) -> Self {
        Self(Arc::new(pairs.into_iter().collect()))
    }
}

/// Takes what [`Game::features`](crate::Game::features) says of one seat.
///
/// ```
/// let mut features = strata_variant::Features::default();
/// features.add("gold", 3.0, 0.5);
/// features.add("wounds", 1.0, -2.0);
/// assert_eq!(features.total(), -0.5);
/// ```
#[derive(Debug, Clone, Default)]
pub struct Features {
    learned: Weights,
    all: Vec<Feature>,
    by_name: HashMap<String, usize>,
    /// Features tend to come in the same order, so this one is tried before any lookup.
    next: usize,
    is_complete: bool,
}

/// One thing that counts for or against a seat.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Feature {
    /// What the game calls it.
    pub name: String,
    /// How much of it the seat has.
    pub amount: f32,
    /// The points for one unit: as learned, or else as guessed.
    pub weight: f32,
}

impl Features {
    /// Says that the seat has `amount` more of the feature `name`. One unit of it counts as `guess` points
    /// until `strata tune` has learned better. A point is about a pawn, and a guess may be 0.
    ///
    /// The first guess for a name stands. An amount or a guess that is not finite counts as 0.
    #[inline]
    pub fn add(&mut self, name: &str, amount: f32, guess: f32) {
        let is_next = self.all.get(self.next).is_some_and(|feature| feature.name == name);
        let index = if is_next { self.next } else { self.index(name, guess) };
        self.add_at(index, amount);
        self.next = index + 1;
    }

    /// Says that the game's own features are all that count, so that no scene is drawn for the usual ones.
    pub fn leave_out_the_usual(&mut self) {
        self.is_complete = true;
    }

    /// The sum of each amount times its weight.
    pub fn total(&self) -> f32 {
        self.all.iter().map(|feature| feature.amount * feature.weight).sum()
    }

    /// Every feature that has been named, in the order of their first mention.
    pub fn all(&self) -> &[Feature] {
        &self.all
    }

    #[doc(hidden)]
    pub fn weighed_by(learned: Weights) -> Self {
        Self { learned, ..Self::default() }
    }

    #[doc(hidden)]
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// The place of `name` in [`Features::all`], where it stays.
    #[doc(hidden)]
    pub fn index(&mut self, name: &str, guess: f32) -> usize {
        self.by_name.get(name).copied().unwrap_or_else(|| {
            let weight = finite(self.learned.get(name).unwrap_or(guess));
            self.by_name.insert(name.to_owned(), self.all.len());
            self.all.push(Feature { name: name.to_owned(), amount: 0.0, weight });
            self.all.len() - 1
        })
    }

    #[doc(hidden)]
    #[inline]
    pub fn add_at(&mut self, index: usize, amount: f32) {
        self.all[index].amount += finite(amount);
    }

    /// Sets every amount to 0.
    #[doc(hidden)]
    pub fn clear(&mut self) {
        self.next = 0;
        self.all.iter_mut().for_each(|feature| feature.amount = 0.0);
    }
}

fn finite(number: f32) -> f32 {
    if number.is_finite() { number } else { 0.0 }
}
