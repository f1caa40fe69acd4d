//! Whose move it is, or how the game ended.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::{Seat, Seats};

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

    /// `winner` has won. The `reason` is a few words, such as "checkmate".
    #[inline]
    pub fn won(winner: Seat, reason: impl Into<Cow<'static, str>>) -> Self {
        Self::Over(Outcome::new(Some(winner), reason))
    }

    /// Nobody has won. The `reason` is a few words, such as "stalemate".
    #[inline]
    pub fn drawn(reason: impl Into<Cow<'static, str>>) -> Self {
        Self::Over(Outcome::new(None, reason))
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
    /// `None` in a draw.
    pub winner: Option<Seat>,
    /// A few words. Self-play counts games by this text, so keep it free of numbers that vary.
    pub reason: Cow<'static, str>,
}

impl Outcome {
    /// A win for `winner`, or a draw without one.
    #[inline]
    pub fn new(winner: Option<Seat>, reason: impl Into<Cow<'static, str>>) -> Self {
        Self { winner, reason: reason.into() }
    }
}
