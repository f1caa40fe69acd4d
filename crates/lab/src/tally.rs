//! The figures of a series.

use std::collections::BTreeMap;

/// What came of some games.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// How many were played.
    pub games: u64,
    /// The wins of each player.
    pub wins: Vec<u64>,
    /// How many nobody won.
    pub draws: u64,
    /// The wins of each seat.
    pub seat_wins: Vec<u64>,
    /// The turns of all the games together.
    pub turns: u64,
    /// How many ended for each reason.
    pub reasons: BTreeMap<String, u64>,
    /// What the variant counts, by name.
    pub counters: BTreeMap<String, Counter>,
}

/// How often something happened in some games.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counter {
    /// The times that each player did it.
    pub by_player: Vec<u64>,
    /// The games in which anyone did.
    pub games: u64,
}

impl Counter {
    /// The times that anyone did it.
    pub fn total(&self) -> u64 {
        self.by_player.iter().sum()
    }
}

impl Tally {
    pub(crate) fn new(seats: usize) -> Self {
        Self { wins: vec![0; seats], seat_wins: vec![0; seats], ..Self::default() }
    }

    pub(crate) fn merged(mut self, other: Self) -> Self {
        self.games += other.games;
        self.draws += other.draws;
        self.turns += other.turns;
        let ours = self.wins.iter_mut().chain(&mut self.seat_wins);
        for (ours, theirs) in ours.zip(other.wins.iter().chain(&other.seat_wins)) {
            *ours += theirs;
        }
        for (reason, count) in other.reasons {
            *self.reasons.entry(reason).or_default() += count;
        }
        for (name, theirs) in other.counters {
            let ours = self.counter(name);
            ours.games += theirs.games;
            ours.by_player.iter_mut().zip(theirs.by_player).for_each(|(ours, more)| *ours += more);
        }
        self
    }

    pub(crate) fn counter(&mut self, name: String) -> &mut Counter {
        let none = || Counter { by_player: vec![0; self.wins.len()], games: 0 };
        self.counters.entry(name).or_insert_with(none)
    }

    /// How many turns a game lasts on average.
    pub fn mean_turns(&self) -> f64 {
        self.turns as f64 / self.games.max(1) as f64
    }
}
