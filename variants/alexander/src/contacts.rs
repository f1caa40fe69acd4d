//! What a side knows of the enemy's pieces: AL-4, AL-11 and AL-20.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use crate::grid::{Plane, Size, Spot};
use crate::kinds::{Kind, Layer};
use crate::side::Side;

/// A mark or a spy's report is kept for this many days.
pub(crate) const MEMORY: u16 = 10;

/// The top piece of one layer of a square, or the mark of where one was.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub(crate) struct Contact {
    pub(crate) side: Side,
    pub(crate) kind: Kind,
    pub(crate) seen: Seen,
    /// AL-19.
    pub(crate) has_dropped: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub(crate) enum Seen {
    Now,
    /// In sight, and it has come during the enemy's day, so it will stop the orders of those near it.
    Newly,
    /// Last on this day.
    On(u16),
}

impl Contact {
    /// Whether meeting a piece of that `side` and `kind` there would be nothing new on `day`.
    pub(crate) fn accounts_for(self, side: Side, kind: Kind, day: u16) -> bool {
        (self.side, self.kind) == (side, kind) && !matches!(self.seen, Seen::On(then) if then < day)
    }

    pub(crate) fn is_in_sight(self) -> bool {
        !matches!(self.seen, Seen::On(_))
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Contacts {
    all: BTreeMap<(Spot, Layer), Contact>,
    /// Whether `all` has each layer of each square. Most have nothing, and are asked about often.
    has: Plane<[bool; 2]>,
}

impl Contacts {
    pub(crate) fn new(size: Size) -> Self {
        Self { all: BTreeMap::new(), has: Plane::filled(size, [false; 2]) }
    }

    #[inline]
    pub(crate) fn get(&self, spot: Spot, layer: Layer) -> Option<Contact> {
        self.has[spot][layer as usize].then(|| self.all[&(spot, layer)])
    }

    /// The kind of the top piece that is in sight there.
    #[inline]
    pub(crate) fn top(&self, spot: Spot, layer: Layer) -> Option<Kind> {
        self.get(spot, layer).filter(|contact| contact.is_in_sight()).map(|contact| contact.kind)
    }

    pub(crate) fn set(&mut self, spot: Spot, layer: Layer, contact: Option<Contact>) {
        self.has[spot][layer as usize] = contact.is_some();
        match contact {
            Some(contact) => self.all.insert((spot, layer), contact),
            None => self.all.remove(&(spot, layer)),
        };
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (Spot, Layer, Contact)> + Clone {
        self.all.iter().map(|(&(spot, layer), &contact)| (spot, layer, contact))
    }

    /// Those within `range` of `centre`, in the same order.
    pub(crate) fn within(
        &self,
        centre: Spot,
        range: u8,
    ) -> impl Iterator<Item = (Spot, Layer, Contact)> {
        let first = Spot { y: centre.y.saturating_sub(range), x: 0 };
        let rows = self.all.range((first, Layer::Air.min(Layer::Surface))..);
        rows.map(|(&(spot, layer), &contact)| (spot, layer, contact))
            .take_while(move |(at, ..)| at.y <= centre.y.saturating_add(range))
            .filter(move |(at, ..)| at.distance(centre) <= range)
    }
}

impl Serialize for Contacts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

/// What a spy found in one layer of a square.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub(crate) struct Report {
    pub(crate) at: Spot,
    pub(crate) layer: Layer,
    pub(crate) day: u16,
    /// Whose the pieces are, if there are any.
    pub(crate) side: Option<Side>,
    /// From the top down, with cargo and hidden pieces.
    pub(crate) pieces: Vec<Kind>,
    /// What the enemy's city there is building.
    pub(crate) product: Option<Kind>,
}
