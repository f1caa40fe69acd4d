//! Computer players.

use std::fmt;
use std::time::Instant;

use serde::{Deserialize, Serialize};

use crate::{Dice, Game, Seat, View};

/// How well the computer plays. A level is a budget of work, not of time, so seeded games repeat.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    /// Any listed action.
    Random,
    /// For a beginner.
    Easy,
    /// A sound opponent that answers at once.
    Normal,
    /// The best that a few seconds allow.
    Hard,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Self; 4] = [Self::Random, Self::Easy, Self::Normal, Self::Hard];

    /// The name that people type.
    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A computer player in one seat of one game.
///
/// It may keep plans from one call to the next, but must cope with any view: a game can be resumed,
/// taken back, or played in part by someone else.
pub trait Player<G: Game>: Send {
    /// A legal action for `seat`; `None` only if it has none.
    ///
    /// With a `deadline`, the player may think until then instead of keeping to its budget of work.
    /// Without one it never looks at the clock.
    fn choose(
        &mut self,
        game: &G,
        view: &View<G>,
        seat: Seat,
        dice: &mut Dice,
        deadline: Option<Instant>,
    ) -> Option<G::Action>;
}
