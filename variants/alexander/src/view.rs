//! What one side knows.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};
use strata_sdk::{Memory, Seats};

use crate::contacts::{Contact, Contacts, Report};
use crate::forces::Forces;
use crate::grid::{Size, Spot};
use crate::holdings::{Battery, City, Post};
use crate::kinds::Layer;
use crate::side::Side;
use crate::square::Square;

/// All that one side knows: its own pieces and cities, its chart, and what it has seen of the enemy.
#[derive(Debug, Clone, Serialize)]
pub struct View {
    /// Whose it is. A spectator has an empty one of Red's.
    pub(crate) side: Side,
    /// How many sides began the game, and which of them are out (AL-47).
    pub(crate) sides: usize,
    pub(crate) out: Seats,
    pub(crate) day: u16,
    pub(crate) to_move: Side,
    /// Each square as it was last seen, and whether a piece, a city or a structure sees it now.
    #[serde(serialize_with = "as_runs")]
    pub(crate) chart: Memory<Square, Size>,
    pub(crate) forces: Forces,
    pub(crate) cities: BTreeMap<Spot, City>,
    pub(crate) posts: BTreeMap<Spot, Post>,
    pub(crate) contacts: Contacts,
    /// In the order of their squares and layers.
    pub(crate) reports: Vec<Report>,
    /// AL-7: the days that the side has ended without a city.
    pub(crate) homeless: u8,
}

impl View {
    /// One that has nothing and knows nothing.
    pub(crate) fn new(owner: Side, sides: usize, size: Size) -> Self {
        Self {
            side: owner,
            sides,
            out: Seats::NONE,
            day: 1,
            to_move: Side::Red,
            chart: Memory::new(size),
            forces: Forces::new(size),
            cities: BTreeMap::new(),
            posts: BTreeMap::new(),
            contacts: Contacts::new(size),
            reports: Vec::new(),
            homeless: 0,
        }
    }

    pub(crate) fn size(&self) -> Size {
        self.chart.seen().grid()
    }

    /// AL-44: whether "the enemy" can mean more than one side.
    pub(crate) fn has_many_enemies(&self) -> bool {
        self.sides > 2
    }

    pub(crate) fn has_city(&self, spot: Spot) -> bool {
        self.chart[spot].is_city_of(self.side)
    }

    /// AL-3, AL-32.
    pub(crate) fn is_port(&self, spot: Spot) -> bool {
        self.chart[spot].is_city() && self.size().around(spot).any(|by| self.chart[by].is_water())
    }

    pub(crate) fn sees_enemy(&self, spot: Spot, layer: Layer) -> bool {
        self.contacts.top(spot, layer).is_some()
    }

    /// Whether a piece there would see something new.
    pub(crate) fn borders_unknown(&self, spot: Spot) -> bool {
        self.size().around(spot).any(|by| !self.chart[by].is_known())
    }

    pub(crate) fn battery(&self, spot: Spot) -> Option<Battery> {
        if let Post::Battery(battery) = self.posts.get(&spot)? { Some(*battery) } else { None }
    }

    /// The fuel in the side's dump there; 0 if it has none.
    pub(crate) fn dumped_fuel(&self, spot: Spot) -> u8 {
        if let Some(Post::Dump { fuel }) = self.posts.get(&spot) { *fuel } else { 0 }
    }

    pub(crate) fn report(&self, spot: Spot, layer: Layer) -> Option<&Report> {
        self.reports.iter().find(|report| (report.at, report.layer) == (spot, layer))
    }

    /// It replaces any earlier one on that layer of that square.
    pub(crate) fn file(&mut self, report: Report) {
        let place = |report: &Report| (report.at, report.layer);
        match self.reports.binary_search_by_key(&place(&report), place) {
            Ok(index) => self.reports[index] = report,
            Err(index) => self.reports.insert(index, report),
        }
    }
}

/// Most of a chart is blank, so it is given as runs of equal squares.
fn as_runs<S: Serializer>(chart: &Memory<Square, Size>, serializer: S) -> Result<S::Ok, S::Error> {
    let squares: Vec<_> =
        chart.seen().iter().map(|(at, &one)| (one, chart.is_in_sight(at))).collect();
    let runs = squares.chunk_by(PartialEq::eq).map(|run| (run[0], run.len()));
    (chart.seen().grid(), runs.collect::<Vec<_>>()).serialize(serializer)
}

/// What a side's view held before an action changed it, oldest first.
#[derive(Debug, Default)]
pub(crate) struct Notes {
    pub(crate) contacts: Vec<(Spot, Layer, Option<Contact>)>,
    /// Only those with a city, a structure or a mine, before or after.
    pub(crate) squares: Vec<(Spot, Square)>,
    /// AL-40: how many enemies and foreign cities have been met for the first time.
    pub(crate) alarms: u32,
}
