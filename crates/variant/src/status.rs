//! Whose move it is, or how the game ended.

use std::borrow::Cow;
use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::{Seat, Seats};

/// What stands in a list of actions for a resignation after which the game goes on.
#[doc(hidden)]
pub const RESIGNS: &str = "(resigns)";

/// Whose move it is, or how the game ended.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// Any of these seats, one at least, may act next.
    ToAct(Seats),
    /// The game has ended.
    Over(Outcome),
}

impl Status {
    /// `seat` alone is to act.
    #[inline]
    pub fn to_act(seat: Seat) -> Self {
        Self::ToAct(seat.into())
    }

    /// `winner` has won, and so has its team. The `reason` is a few words, such as "checkmate".
    #[inline]
    pub fn won(winner: Seat, reason: impl Into<Cow<'static, str>>) -> Self {
        Self::Over(Outcome::new(Some(winner), reason))
    }

    /// Nobody has won. The `reason` is a few words, such as "stalemate". Where all play on one
    /// side, this is their loss.
    #[inline]
    pub fn drawn(reason: impl Into<Cow<'static, str>>) -> Self {
        Self::Over(Outcome::new(None, reason))
    }

    /// See [`Outcome::ranked`].
    pub fn ranked<S: Ord>(
        scores: impl IntoIterator<Item = S>,
        reason: impl Into<Cow<'static, str>>,
    ) -> Self {
        Self::Over(Outcome::ranked(scores, reason))
    }

    /// The seats that may act: none once the game is over.
    #[inline]
    pub fn seats(&self) -> Seats {
        match self {
            Self::ToAct(seats) => *seats,
            Self::Over(_) => Seats::NONE,
        }
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<&Outcome> {
        match self {
            Self::ToAct(_) => None,
            Self::Over(outcome) => Some(outcome),
        }
    }
}

/// How a game ended.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outcome {
    /// The winner, or the first seat of those that win together. `None` in a draw.
    pub winner: Option<Seat>,
    /// A few words. Self-play counts games by this text, so keep it free of numbers that vary.
    pub reason: Cow<'static, str>,
    /// The seats in each place, from the first. Empty if there is only the winner and the rest.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ranking: Vec<Seats>,
}

impl Outcome {
    /// A win for `winner`, or a draw without one.
    #[inline]
    pub fn new(winner: Option<Seat>, reason: impl Into<Cow<'static, str>>) -> Self {
        Self { winner, reason: reason.into(), ranking: Vec::new() }
    }

    /// The seats ranked by `scores`, one for each seat, where more is better. Equal scores share a place,
    /// and a shared first place is a draw unless it is one team's.
    ///
    /// ```
    /// use strata_variant::{Outcome, Seat};
    ///
    /// let outcome = Outcome::ranked([3, 7, 3], "most hills");
    /// assert_eq!((outcome.winner, outcome.place(Seat::FIRST)), (Some(Seat::SECOND), 2));
    /// ```
    pub fn ranked<S: Ord>(
        scores: impl IntoIterator<Item = S>,
        reason: impl Into<Cow<'static, str>>,
    ) -> Self {
        let ranking = Seats::grouped(scores.into_iter().map(Reverse));
        let alone = ranking.first().filter(|first| first.count() == 1);
        Self { winner: alone.and_then(|first| first.first()), reason: reason.into(), ranking }
    }

    /// The place of `seat`, from 1. After two seats in first place comes the second.
    pub fn place(&self, seat: Seat) -> usize {
        if self.ranking.is_empty() {
            return 1 + usize::from(self.winner.is_some_and(|winner| winner != seat));
        }
        1 + self.ranking.iter().take_while(|place| !place.contains(seat)).count()
    }

    /// Those of `seats` in each place that any of them has, from the best.
    pub fn places(&self, seats: Seats) -> Vec<Seats> {
        let all = Seats::grouped((0..Seat::LIMIT).map(|index| self.place(Seat::new(index))));
        all.into_iter().map(|place| place & seats).filter(|place| !place.is_empty()).collect()
    }

    /// The seats that have won: none in a draw.
    pub fn winners(&self) -> Seats {
        let first = |winner: Seat| self.ranking.first().copied().unwrap_or(winner.into());
        self.winner.map_or(Seats::NONE, first)
    }
}
