//! What an expert's transports have planned.

use std::collections::BTreeMap;

use strata_sdk::geometry::SparseMap;

use crate::grid::{Size, Spot};
use crate::piece::Id;

/// How many steps away each square is.
pub(super) type Soundings = SparseMap<Option<u16>, Size>;

/// Where a transport is to take troops aboard, and when it can leave with them.
#[derive(Clone, Copy)]
pub(super) struct Pickup {
    pub(super) time: u32,
    pub(super) at: Spot,
}

/// What the transports have settled today.
#[derive(Default)]
pub(super) struct Timetable {
    /// The transport that each piece is to meet, and where.
    pub(super) meetings: BTreeMap<Id, (Id, Spot)>,
    /// How many each had aboard when it chose its course, and where that leads.
    pub(super) courses: BTreeMap<Id, (usize, Spot)>,
    /// The island that each is bound for, and the armies that it has promised there.
    pub(super) landings: BTreeMap<Id, (usize, usize)>,
    /// The steps on foot from a square to the rest of its island, and onto the water beside that.
    pub(super) walks: BTreeMap<Spot, Soundings>,
}
