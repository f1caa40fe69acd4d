//! Who plays, who watches, and who is told.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A place at the table: an index into [`Info::seats`](crate::Info::seats).
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(transparent)]
pub struct Seat(u8);

impl Seat {
    /// The first seat.
    pub const FIRST: Self = Self(0);
    /// The second seat.
    pub const SECOND: Self = Self(1);
    /// The most seats that a game can have.
    pub const LIMIT: usize = 32;

    /// The seat at `index`, which is below [`Seat::LIMIT`].
    #[inline]
    pub const fn new(index: usize) -> Self {
        debug_assert!(index < Self::LIMIT);
        Self(index as u8)
    }

    /// This seat's place in the list of seats.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The other seat of a game for two.
    #[inline]
    pub const fn opponent(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// A set of seats.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seats(u32);

impl Seats {
    /// No seat.
    pub const NONE: Self = Self(0);

    /// Whether `seat` is in the set.
    #[inline]
    pub fn contains(self, seat: Seat) -> bool {
        self.0.unbounded_shr(seat.0.into()) & 1 != 0
    }

    /// The first seat in the set.
    #[inline]
    pub fn first(self) -> Option<Seat> {
        (self.0 != 0).then_some(Seat(self.0.trailing_zeros() as u8))
    }

    /// How many seats are in the set.
    #[inline]
    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The seats in order.
    pub fn iter(self) -> impl Iterator<Item = Seat> {
        (0..Seat::LIMIT).map(Seat::new).filter(move |&seat| self.contains(seat))
    }
}

impl From<Seat> for Seats {
    #[inline]
    fn from(seat: Seat) -> Self {
        Self(1_u32.unbounded_shl(seat.0.into()))
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        Self(seats.into_iter().fold(0, |bits, seat| bits | Self::from(seat).0))
    }
}

/// Someone who looks at a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Viewer {
    /// A player, who knows what that seat knows.
    Seat(Seat),
    /// An onlooker, who knows only what is public.
    Spectator,
}

impl From<Seat> for Viewer {
    #[inline]
    fn from(seat: Seat) -> Self {
        Self::Seat(seat)
    }
}

/// Who learns of an event.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Audience {
    /// Every seat, and spectators.
    Everyone,
    /// These seats alone.
    Only(Seats),
    /// Spectators alone, where each seat is told more in an event of its own.
    Spectators,
}

impl Audience {
    /// Whether `viewer` is told.
    pub fn includes(self, viewer: Viewer) -> bool {
        match (self, viewer) {
            (Self::Everyone, _) | (Self::Spectators, Viewer::Spectator) => true,
            (Self::Only(seats), Viewer::Seat(seat)) => seats.contains(seat),
            (Self::Only(_), Viewer::Spectator) | (Self::Spectators, Viewer::Seat(_)) => false,
        }
    }
}

impl From<Seat> for Audience {
    fn from(seat: Seat) -> Self {
        Self::Only(seat.into())
    }
}

impl From<Viewer> for Audience {
    fn from(viewer: Viewer) -> Self {
        match viewer {
            Viewer::Seat(seat) => seat.into(),
            Viewer::Spectator => Self::Spectators,
        }
    }
}

impl From<Seats> for Audience {
    fn from(seats: Seats) -> Self {
        Self::Only(seats)
    }
}
