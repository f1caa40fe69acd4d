//! Counting what a seat does, for the lab.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::words::Keyword;

/// A count for each value of `K`. Index it to read or add to one.
///
/// ```
/// use strata_sdk::prelude::*;
///
/// #[derive(Clone, Copy, Words)]
/// enum Feat {
///     MenLost,
///     Captures,
/// }
///
/// let mut tally = Tally::default();
/// tally[Feat::Captures] += 2;
/// assert_eq!(tally.counters(), [("men lost".to_owned(), 0), ("captures".to_owned(), 2)]);
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub struct Tally<K>(Vec<u32>, #[serde(skip)] PhantomData<K>);

impl<K: Keyword> Tally<K> {
    /// The sum of all the counts.
    pub fn total(&self) -> u64 {
        self.0.iter().copied().map(u64::from).sum()
    }

    /// Each count under its word, with spaces for hyphens, as [`Game::counters`](strata_variant::Game::counters)
    /// returns them.
    pub fn counters(&self) -> Vec<(String, u64)> {
        self.counters_as(|key| Some(key.word().replace('-', " ")))
    }

    /// The count of each key that `name` has a name for.
    pub fn counters_as(&self, name: impl Fn(K) -> Option<String>) -> Vec<(String, u64)> {
        K::all().filter_map(|key| Some((name(key)?, self[key].into()))).collect()
    }
}

/// It takes no memory until something is counted, so a state that has one is as quick to copy.
impl<K> Default for Tally<K> {
    fn default() -> Self {
        Self(Vec::new(), PhantomData)
    }
}

impl<K: Keyword> Index<K> for Tally<K> {
    type Output = u32;

    #[inline]
    fn index(&self, key: K) -> &u32 {
        self.0.get(key.index()).unwrap_or(&0)
    }
}

impl<K: Keyword> IndexMut<K> for Tally<K> {
    #[inline]
    fn index_mut(&mut self, key: K) -> &mut u32 {
        self.0.resize(K::ALL.len(), 0);
        &mut self.0[key.index()]
    }
}
