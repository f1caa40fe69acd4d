//! A map: the land before any castle stands on it.

mod reading;

use arrayvec::ArrayVec;
use strata_sdk::PositionError;
use strata_sdk::editor::Fault;

pub(crate) use self::reading::{GROUNDS, STAIR, WORDS};
use crate::board::{Size, Spot, Spots, Way};
use crate::men::Gait;
use crate::sheet::Sheet;
use crate::side::{BySide, Side};
use crate::terrain::{Ground, Terrain};

/// The maps that come with the game, the default first.
pub(crate) const STOCK: [(&str, &str); 3] = [
    ("highlands", include_str!("../../data/maps/highlands.map")),
    ("marches", include_str!("../../data/maps/marches.map")),
    ("grand", include_str!("../../data/maps/grand.map")),
];

pub(crate) const DRAWINGS: [&str; 2] = ["ground", "levels"];

#[derive(Debug)]
pub(crate) struct Map {
    pub(crate) name: String,
    pub(crate) size: Size,
    pub(crate) terrain: Terrain,
    pub(crate) bridges: Vec<Bridge>,
    pub(crate) paths: Vec<Path>,
    /// [`Terrain::heartlands`], by gait.
    heartlands: [BySide<Spots>; 2],
    /// The lines that it was read from, without comments or men.
    pub(crate) source: String,
}

/// FE-28
#[derive(Debug)]
pub(crate) struct Path {
    pub(crate) spots: Vec<Spot>,
    pub(crate) is_golden: bool,
}

/// FE-33
#[derive(Debug)]
pub(crate) struct Bridge {
    pub(crate) at: Spot,
    /// North or east.
    pub(crate) along: Way,
    /// The bank that lies `along`, and the other.
    banks: [ArrayVec<Spot, 3>; 2],
    /// Water or canyon, and the height of that.
    pub(crate) over: Ground,
    pub(crate) floor: i8,
}

impl Bridge {
    pub(crate) fn has_bank(&self, spot: Spot) -> bool {
        self.banks.iter().any(|bank| bank.contains(&spot))
    }

    /// The bank across from a man who comes from `start`.
    pub(crate) fn far_bank(&self, start: Spot) -> &[Spot] {
        let is_ahead = if self.along == Way::NORTH {
            start.y() > self.at.y()
        } else {
            start.x() > self.at.x()
        };
        &self.banks[usize::from(is_ahead)]
    }
}

impl Map {
    /// The stock map of this name, or else the one that `text` draws.
    pub(crate) fn load(text: &str) -> Result<Self, PositionError> {
        let sheet = Self::sheet(strata_sdk::files::text_of(text, &STOCK))?;
        let (survey, mut flaws) = (reading::Survey::of(&sheet, false)?, Vec::new());
        let map = survey.map(&mut flaws)?;
        reading::checks::playable(&survey, &map, &mut flaws);
        survey.accept(&flaws).map(|()| map)
    }

    pub(crate) fn sheet(text: &str) -> Result<Sheet<'_>, PositionError> {
        Sheet::read(text, &WORDS, &DRAWINGS)
    }

    /// A map that is being drawn, and all that keeps it from being played on.
    pub(crate) fn drafted(sheet: &Sheet<'_>) -> Result<(Self, Vec<Fault>), PositionError> {
        let (survey, mut flaws) = (reading::Survey::of(sheet, false)?, Vec::new());
        let map = survey.map(&mut flaws)?;
        reading::checks::playable(&survey, &map, &mut flaws);
        Ok((map, survey.list(&flaws)))
    }

    /// A map of version 1 of the rules, which ignored row numbers, as a text that gives the same land.
    pub(crate) fn upgrade_from_version_1(text: &str) -> String {
        Sheet::top_down(text, &WORDS, &DRAWINGS)
    }

    /// The land that a position brings, with men drawn on it. It may be a mere scrap of a map.
    pub(crate) fn sketched(sheet: &Sheet<'_>) -> Result<Self, PositionError> {
        let (survey, mut flaws) = (reading::Survey::of(sheet, true)?, Vec::new());
        let map = survey.map(&mut flaws)?;
        survey.accept(&flaws).map(|()| map)
    }

    /// FE-5: the cells of a side's row at the centre line that the main part of its half leads to.
    pub(crate) fn front(&self, side: Side, gait: Gait) -> impl Iterator<Item = Spot> {
        self.heartlands[gait as usize][side]
            .iter()
            .filter(move |&spot| self.size.depth(side, spot) == 1)
    }

    #[inline]
    pub(crate) fn bridge(&self, spot: Spot) -> Option<&Bridge> {
        let is_one = self.terrain.plot(spot).ground == Ground::Bridge;
        is_one.then(|| self.bridges.iter().find(|bridge| bridge.at == spot)).flatten()
    }
}
