//! The kinds of piece, and of what engineers build.

use serde::Serialize;
use strata_sdk::words::{Keyword, Words};

/// AL-11: within a domain, a kind covers those after it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Words)]
pub(crate) enum Kind {
    Infantry,
    Army,
    Artillery,
    Engineer,
    Ranger,
    Spy,
    Battleship,
    Destroyer,
    Carrier,
    Transport,
    Submarine,
    Fighter,
    Helicopter,
    Tanker,
    Bomber,
    Bomb,
    Tank,
    Charge,
}

/// Where a kind belongs. Stores never move by themselves.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Words)]
pub(crate) enum Domain {
    Land,
    #[words("ships")]
    Sea,
    #[words("aircraft")]
    Air,
    #[words("stores")]
    Store,
}

/// AL-8.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Words)]
pub(crate) enum Layer {
    Surface,
    Air,
}

/// What an engineer can build.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Words)]
pub(crate) enum Project {
    Road,
    Bridge,
    Dump,
    Mine,
    #[words("anti-aircraft")]
    Flak,
    Battery,
    Radar,
    Canal,
}

impl Kind {
    pub(crate) const COUNT: usize = Self::ALL.len();
    /// As a city lists them.
    pub(crate) const PRODUCTS: [Self; Self::COUNT] = [
        Self::Army,
        Self::Infantry,
        Self::Ranger,
        Self::Artillery,
        Self::Engineer,
        Self::Spy,
        Self::Fighter,
        Self::Helicopter,
        Self::Bomber,
        Self::Tanker,
        Self::Transport,
        Self::Destroyer,
        Self::Submarine,
        Self::Carrier,
        Self::Battleship,
        Self::Bomb,
        Self::Tank,
        Self::Charge,
    ];

    #[inline]
    pub(crate) fn domain(self) -> Domain {
        match self {
            kind if kind <= Self::Spy => Domain::Land,
            kind if kind <= Self::Submarine => Domain::Sea,
            kind if kind <= Self::Bomber => Domain::Air,
            _ => Domain::Store,
        }
    }

    /// AL-16, AL-17.
    pub(crate) fn is_stealthy(self) -> bool {
        matches!(self, Self::Ranger | Self::Submarine)
    }

    pub(crate) fn is_warship(self) -> bool {
        self.domain() == Domain::Sea && self != Self::Transport
    }

    /// AL-15, AL-26.
    pub(crate) fn carries(self, cargo: Self) -> bool {
        match self {
            Self::Transport => cargo.domain() == Domain::Land,
            Self::Helicopter => {
                matches!(cargo, Self::Infantry | Self::Ranger | Self::Engineer | Self::Spy)
            }
            Self::Bomber => matches!(cargo, Self::Ranger | Self::Bomb | Self::Tank),
            Self::Submarine => cargo == Self::Spy,
            Self::Carrier => matches!(cargo, Self::Fighter | Self::Helicopter),
            Self::Ranger | Self::Spy | Self::Engineer => cargo == Self::Charge,
            _ => false,
        }
    }

    /// What players call it, where one word is too few.
    pub(crate) fn name(self) -> &'static str {
        if self == Self::Tank { "fuel tank" } else { self.word() }
    }
}

impl Layer {
    pub(crate) fn other(self) -> Self {
        if self == Self::Air { Self::Surface } else { Self::Air }
    }
}

impl Project {
    /// What players call it, where one word is too few.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Dump => "fuel dump",
            Self::Flak => "anti-aircraft gun",
            _ => self.word(),
        }
    }
}
