//! The two sides.

use std::fmt;
use std::ops::{Index, IndexMut};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strata_sdk::{Seat, Viewer, names};

/// One of the two sides.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    /// The aliens, who take the first phase of each turn.
    Intruder,
    /// The defenders of the system.
    Native,
}

impl Side {
    pub(crate) const ALL: [Self; 2] = [Self::Intruder, Self::Native];

    pub(crate) fn of(seat: Seat) -> Self {
        if seat == Seat::FIRST { Self::Intruder } else { Self::Native }
    }

    /// `None` for a spectator.
    pub(crate) fn viewing(viewer: Viewer) -> Option<Self> {
        match viewer {
            Viewer::Seat(seat) => Some(Self::of(seat)),
            Viewer::Spectator => None,
        }
    }

    pub(crate) fn seat(self) -> Seat {
        Seat::new(self as usize)
    }

    pub(crate) fn enemy(self) -> Self {
        Self::ALL[1 - self as usize]
    }

    pub(crate) fn word(self) -> &'static str {
        ["intruder", "native"][self as usize]
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&names::capitalized(self.word()))
    }
}

/// Something for each side.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub(crate) struct BySide<T>(pub(crate) [T; 2]);

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}
