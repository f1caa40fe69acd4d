//! Who plays, who watches, and who is told.

use std::cell::Cell;
use std::ops::{BitAnd, BitOr, Index, IndexMut, Sub};

use schemars::JsonSchema;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

/// A place at the table: an index into a game's [`Seating`](crate::Seating). It indexes a `Vec`, an
/// array or a slice too.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, JsonSchema)]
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

thread_local! {
    /// How many seats there are while a position is read. Serde has no other way to tell a field that.
    static READABLE: Cell<usize> = const { Cell::new(Seat::LIMIT) };
}

/// Runs `read`, in which a [`Seat`] that is not one of the first `count` does not deserialize.
#[doc(hidden)]
pub fn reading_among<T>(count: usize, read: impl FnOnce() -> T) -> T {
    struct Restore(usize);

    impl Drop for Restore {
        fn drop(&mut self) {
            READABLE.set(self.0);
        }
    }

    let _restore = Restore(READABLE.replace(count));
    read()
}

impl<'de> Deserialize<'de> for Seat {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let index = u8::deserialize(deserializer)?;
        check_readable(index.into()).map(|()| Self(index))
    }
}

impl<'de> Deserialize<'de> for Seats {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bits = u32::deserialize(deserializer)?;
        check_readable(bits.checked_ilog2().unwrap_or(0) as usize).map(|()| Self(bits))
    }
}

fn check_readable<E: Error>(index: usize) -> Result<(), E> {
    let last = READABLE.get().saturating_sub(1);
    let stray = || E::custom(format!("there is no seat {index}; the seats are 0 to {last}"));
    if index <= last { Ok(()) } else { Err(stray()) }
}

macro_rules! index_by_seat {
    ($($list:ty),+) => {$(
        impl<T> Index<Seat> for $list {
            type Output = T;

            #[inline]
            fn index(&self, seat: Seat) -> &T {
                &self[seat.index()]
            }
        }

        impl<T> IndexMut<Seat> for $list {
            #[inline]
            fn index_mut(&mut self, seat: Seat) -> &mut T {
                &mut self[seat.index()]
            }
        }
    )+};
}
index_by_seat!([T], Vec<T>);

/// A set of seats. `|`, `&` and `-` combine two.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize)]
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

    /// Whether it has no seat.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The seats in order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Seat> + Clone {
        std::iter::successors(self.first(), move |&seat| self.after(seat))
    }

    /// The first seat of the set that comes later than `seat`.
    #[inline]
    pub fn after(self, seat: Seat) -> Option<Seat> {
        Self(self.0 & u32::MAX.unbounded_shl(u32::from(seat.0) + 1)).first()
    }

    /// The seats that have equal keys, from the least key up. `keys` has one for each seat.
    pub(crate) fn grouped<K: Ord>(keys: impl IntoIterator<Item = K>) -> Vec<Self> {
        let mut keyed: Vec<_> = keys.into_iter().zip((0..Seat::LIMIT).map(Seat::new)).collect();
        keyed.sort();
        let groups = keyed.chunk_by(|one, other| one.0 == other.0);
        groups.map(|group| group.iter().map(|&(_, seat)| seat).collect()).collect()
    }
}

impl<S: Into<Self>> BitOr<S> for Seats {
    type Output = Self;

    #[inline]
    fn bitor(self, other: S) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl BitAnd for Seats {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl<S: Into<Self>> Sub<S> for Seats {
    type Output = Self;

    #[inline]
    fn sub(self, other: S) -> Self {
        Self(self.0 & !other.into().0)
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

impl Viewer {
    /// The viewer's seat; `None` for a spectator.
    #[inline]
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Seat(seat) => Some(seat),
            Self::Spectator => None,
        }
    }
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
