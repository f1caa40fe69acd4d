//! The armies and the eight kinds of man.

use std::fmt;

use serde::Serialize;
use strata_sdk::words::{Keyword, Words};

use crate::board::Way;
use crate::side::Side;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub(crate) enum Army {
    King,
    Prince,
    Duke,
}

impl Army {
    pub(crate) const ALL: [Self; 3] = [Self::King, Self::Prince, Self::Duke];
    pub(crate) const WITH_CASTLES: [Self; 2] = [Self::King, Self::Duke];

    pub(crate) fn royal(self) -> Kind {
        [Kind::King, Kind::Prince, Kind::Duke][self as usize]
    }

    pub(crate) fn word(self) -> &'static str {
        self.royal().word()
    }

    /// FE-1: the most men of `kind` that the army may have.
    pub(crate) fn quota(self, kind: Kind) -> usize {
        const QUOTAS: [[usize; 5]; 3] = [[2, 8, 9, 3, 2], [11, 4, 7, 2, 0], [5, 6, 11, 1, 1]];
        match Kind::RANKS.iter().position(|&rank| rank == kind) {
            Some(rank) => QUOTAS[self as usize][rank],
            None => usize::from(kind == self.royal()),
        }
    }
}

impl fmt::Display for Army {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}'s", self.word())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Words)]
pub(crate) enum Kind {
    King,
    Prince,
    Duke,
    Knight,
    Axeman,
    Pikeman,
    Squire,
    Archer,
}

impl Kind {
    /// Those that a roster chooses among.
    pub(crate) const RANKS: [Self; 5] =
        [Self::Knight, Self::Axeman, Self::Pikeman, Self::Squire, Self::Archer];

    pub(crate) fn plural(self) -> String {
        self.word()
            .strip_suffix("man")
            .map_or_else(|| format!("{self}s"), |stem| format!("{stem}men"))
    }

    /// "a knight", "an archer", "the king".
    pub(crate) fn one(self) -> String {
        let article = match self {
            Self::King | Self::Prince | Self::Duke => "the",
            Self::Axeman | Self::Archer => "an",
            _ => "a",
        };
        format!("{article} {self}")
    }

    pub(crate) fn letter(self) -> char {
        ['K', 'P', 'D', 'N', 'X', 'I', 'S', 'A'][self as usize]
    }

    pub(crate) fn with_letter(letter: char) -> Option<Self> {
        Self::all().find(|kind| kind.letter() == letter.to_ascii_uppercase())
    }

    /// The army that he leads, if he is a royal.
    pub(crate) fn leads(self) -> Option<Army> {
        Army::ALL.into_iter().find(|army| army.royal() == self)
    }

    #[inline]
    pub(crate) fn is_royal(self) -> bool {
        matches!(self, Self::King | Self::Prince | Self::Duke)
    }

    #[inline]
    pub(crate) fn gait(self) -> Gait {
        if matches!(self, Self::Prince | Self::Duke | Self::Knight) {
            Gait::Riding
        } else {
            Gait::Walking
        }
    }

    /// FE-10, FE-11, FE-13: the longest straight move along `way`. A squire has none.
    #[inline]
    pub(crate) fn range(self, way: Way) -> u8 {
        const ANY: [u8; 2] = [u8::MAX; 2];
        const RANGES: [[u8; 2]; 8] = [[2, 2], ANY, ANY, ANY, [1, 12], [12, 1], [0, 0], [3, 3]];
        RANGES[self as usize][usize::from(way.is_diagonal())]
    }

    /// FE-14
    #[inline]
    pub(crate) fn can_take(self, victim: Self) -> bool {
        victim != Self::Prince || self.gait() == Gait::Riding
    }
}

/// What the terrain asks of a man.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Gait {
    Walking,
    Riding,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub(crate) struct Man {
    pub(crate) side: Side,
    pub(crate) kind: Kind,
    pub(crate) army: Army,
    /// Whether he has acted in this turn, or was taken prisoner in it.
    pub(crate) is_spent: bool,
}

impl Man {
    pub(crate) fn new(side: Side, kind: Kind, army: Army) -> Self {
        Self { side, kind, army, is_spent: false }
    }
}
