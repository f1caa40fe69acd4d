//! Chance that repeats: the same seed gives the same rolls on every machine and in every release.

use std::fmt;
use std::str::FromStr;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

use crate::Seat;

/// The number that all chance in a game derives from. Whoever knows it can foresee every roll.
///
/// It is serialized as a decimal string, since JSON and TOML numbers are too narrow.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Seed(pub u128);

impl Seed {
    /// The seed of game `number` of a series that is played under this one.
    pub fn of_game(self, number: u64) -> Self {
        let mut dice = Dice::stream(self, Purpose::Series, 0, number);
        Self(u128::from(dice.word()) << 64 | u128::from(dice.word()))
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Seed {
    type Err = ParseSeedError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self).map_err(|_| ParseSeedError)
    }
}

impl From<Seed> for String {
    fn from(seed: Seed) -> Self {
        seed.to_string()
    }
}

impl TryFrom<String> for Seed {
    type Error = ParseSeedError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

/// A text that is not a seed.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("a seed is a whole number, from 0 and below 2^128")]
#[non_exhaustive]
pub struct ParseSeedError;

/// A stream of random numbers.
#[derive(Debug, Clone)]
pub struct Dice {
    words: ChaCha8Rng,
    rolls: u64,
}

/// Keeps the streams of one seed apart. Saved games depend on these numbers.
#[derive(Clone, Copy)]
enum Purpose {
    Start = 0,
    Action = 1,
    Player = 2,
    Series = 3,
}

impl Dice {
    /// The dice that set a game up. Tests can use them for anything.
    pub fn new(seed: Seed) -> Self {
        Self::stream(seed, Purpose::Start, 0, 0)
    }

    /// The dice of the action that has `number` others before it.
    pub fn for_action(seed: Seed, number: u64) -> Self {
        Self::stream(seed, Purpose::Action, 0, number)
    }

    /// The dice of a computer player, which tell nothing of the game's own. `number` counts that
    /// seat's actions alone, since it may not know how many the others made.
    pub fn for_player(seed: Seed, seat: Seat, number: u64) -> Self {
        Self::stream(seed, Purpose::Player, seat.index() as u8, number)
    }

    fn stream(seed: Seed, purpose: Purpose, seat: u8, number: u64) -> Self {
        let mut key = [0; 32];
        key[..16].copy_from_slice(&seed.0.to_le_bytes());
        key[16..18].copy_from_slice(&[purpose as u8, seat]);
        let mut words = ChaCha8Rng::from_seed(key);
        words.set_stream(number);
        Self { words, rolls: 0 }
    }

    /// A number from 0 to `bound - 1`, each as likely as the others; 0 if `bound` is 0.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        self.rolls += 1;
        loop {
            // The high half of the product is the number. Low halves under 2^32 mod `bound` would
            // favour some numbers, so they are rolled again.
            let product = u64::from(self.words.next_u32()) * u64::from(bound);
            let low = product as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }

    /// A roll of one die, from 1 to `sides`.
    #[inline]
    pub fn roll(&mut self, sides: u32) -> u32 {
        self.below(sides) + 1
    }

    /// True `chances` times `out_of`.
    #[inline]
    pub fn chance(&mut self, chances: u32, out_of: u32) -> bool {
        self.below(out_of) < chances
    }

    /// One of `items`, if there is any.
    #[inline]
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len() as u32) as usize)
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }

    /// 64 random bits.
    #[inline]
    pub fn word(&mut self) -> u64 {
        self.rolls += 1;
        self.words.next_u64()
    }

    /// How many numbers have been drawn.
    pub fn rolls(&self) -> u64 {
        self.rolls
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rolls(mut dice: Dice) -> [u32; 8] {
        std::array::from_fn(|_| dice.roll(100))
    }

    /// Every saved game with dice replays by these numbers.
    #[test]
    fn streams_never_change() {
        assert_eq!(rolls(Dice::new(Seed(7))), [18, 77, 92, 47, 45, 1, 6, 31]);
        assert_eq!(rolls(Dice::for_action(Seed(7), 3)), [45, 17, 92, 78, 73, 55, 41, 97]);
    }

    #[test]
    fn streams_of_one_seed_differ() {
        let seed = Seed(7);
        let mut streams = vec![
            rolls(Dice::new(seed)),
            rolls(Dice::for_action(seed, 0)),
            rolls(Dice::for_action(seed, 1)),
            rolls(Dice::for_player(seed, Seat::FIRST, 0)),
            rolls(Dice::for_player(seed, Seat::SECOND, 0)),
            rolls(Dice::new(seed.of_game(0))),
        ];
        streams.sort_unstable();
        streams.dedup();
        assert_eq!(streams.len(), 6);
    }

    #[test]
    fn a_bound_that_does_not_divide_the_word_is_still_fair() {
        let mut dice = Dice::new(Seed(1));
        // Without the second roll, multiples of three would come up half the time.
        let multiples = (0..30_000).filter(|_| dice.below(3 << 30).is_multiple_of(3)).count();
        assert!((9_700..10_300).contains(&multiples), "{multiples}");
    }

    #[test]
    fn nothing_is_picked_from_nothing() {
        assert_eq!(Dice::new(Seed(1)).pick::<u8>(&[]), None);
    }
}
