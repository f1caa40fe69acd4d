//! A test that stops once the answer is known: the generalised sequential probability ratio test.
//!
//! Its unit is a rotation, the two games in which the players have each seat once. So neither a seat's edge
//! nor a shared opening upsets its error rates, and it needs no model of draws.

use std::fmt;
use std::str::FromStr;

use crate::statistics::Frequencies;

/// The chance of each of the two wrong answers.
pub(crate) const ERROR_RATE: f64 = 0.05;
/// A win is two points, and a rotation two games.
const MOST_POINTS: i64 = 4;
const MOST_ELO: f64 = 1_000.0;

/// Two leads in Elo to decide between. Its text is `LOW,HIGH`, or `HIGH` alone if the low one is 0.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Leads {
    pub(crate) low: f64,
    pub(crate) high: f64,
}

/// A question about a game of two seats.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Test {
    /// By which of these does the first player lead the second?
    Player(Leads),
    /// By which of these does the first seat lead the second?
    Seat(Leads),
}

/// The lead that the games favour beyond doubt.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Answer {
    Low,
    High,
}

impl Test {
    pub(crate) fn leads(self) -> Leads {
        let (Self::Player(leads) | Self::Seat(leads)) = self;
        leads
    }
}

impl Leads {
    pub(crate) fn ratio(self, points: &Frequencies) -> f64 {
        let likelihood = |elo: f64| {
            let mean = MOST_POINTS as f64 / (1.0 + 10_f64.powf(-elo / 400.0));
            points.log_likelihood(mean, 0..=MOST_POINTS)
        };
        likelihood(self.high) - likelihood(self.low)
    }
}

impl Answer {
    /// The ratio, up or down, at which the test stops: Wald's.
    pub(crate) fn bound() -> f64 {
        ((1.0 - ERROR_RATE) / ERROR_RATE).ln()
    }

    pub(crate) fn at(ratio: f64) -> Option<Self> {
        (ratio.abs() >= Self::bound()).then_some(if ratio > 0.0 { Self::High } else { Self::Low })
    }
}

impl fmt::Display for Leads {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.low, self.high)
    }
}

impl FromStr for Leads {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let read = |text: &str| {
            text.trim().parse().ok().filter(|elo: &f64| elo.abs() <= MOST_ELO).ok_or_else(|| {
                format!("expected two leads in Elo from -{MOST_ELO} to {MOST_ELO}, such as `0,20`")
            })
        };
        let (low, high) = text.split_once(',').unwrap_or(("0", text));
        let (low, high) = (read(low)?, read(high)?);
        if low >= high {
            return Err(format!("the second lead must be above the first, which is {low}"));
        }
        Ok(Self { low, high })
    }
}

#[cfg(test)]
mod tests {
    use strata_variant::{Dice, Seed};

    use super::*;

    /// The share of 400 tests that answer `High`, when each game of a rotation has these chances in a
    /// thousand of a win and of a draw.
    fn highs(games: [(u32, u32); 2]) -> f64 {
        let (leads, mut dice) = (Leads { low: 0.0, high: 70.4 }, Dice::new(Seed(1)));
        let mut test = || {
            let mut points = Frequencies::default();
            loop {
                let game = |(wins, draws)| {
                    let roll = dice.below(1000);
                    i64::from(roll < wins) + i64::from(roll < wins + draws)
                };
                points.add(games.map(game).iter().sum(), 1);
                if let Some(answer) = Answer::at(leads.ratio(&points)) {
                    break answer;
                }
            }
        };
        (0..400).filter(|_| test() == Answer::High).count() as f64 / 400.0
    }

    /// A lead of 70.4 is a score of 60%.
    #[test]
    fn one_answer_in_twenty_is_wrong_with_draws_or_a_seats_edge() {
        let errors = [
            highs([(500, 0), (500, 0)]),
            1.0 - highs([(600, 0), (600, 0)]),
            highs([(550, 400), (50, 400)]),
            1.0 - highs([(650, 300), (200, 400)]),
        ];
        assert!(errors.iter().all(|rate| (0.01..0.075).contains(rate)), "{errors:?}");
    }

    #[test]
    fn games_that_all_end_alike_are_decided_but_not_at_once() {
        for (points, expected) in [(4, Answer::High), (2, Answer::Low), (0, Answer::Low)] {
            let answer = |rotations| {
                let mut seen = Frequencies::default();
                seen.add(points, rotations);
                Answer::at(Leads { low: 0.0, high: 20.0 }.ratio(&seen))
            };
            assert_eq!([answer(10), answer(60)], [None, Some(expected)]);
        }
    }
}
