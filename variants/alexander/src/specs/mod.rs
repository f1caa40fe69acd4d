//! The numbers of the game, as a `pieces` file gives them.

mod reading;

use std::ops::Index;
use std::sync::LazyLock;

use strata_sdk::PositionError;
use strata_sdk::files::text_of;
use strata_sdk::words::Keyword;

use crate::kinds::{Kind, Project};

pub(crate) const STOCK: [(&str, &str); 1] = [("standard", include_str!("../../data/pieces.toml"))];
/// Strengths are kept in hundredths.
pub(crate) const FULL_STRENGTH: u16 = 100;

#[derive(Debug, Clone)]
pub(crate) struct Specs {
    classes: Vec<Class>,
    pub(crate) shells: Shells,
    /// AL-22: the least that a day in the air burns.
    pub(crate) least_burn: u8,
    /// AL-25: what one refuelling passes.
    pub(crate) refuelling: u8,
    work_days: [u8; Project::ALL.len()],
    pub(crate) dump_fuel: u8,
    pub(crate) battery_range: u8,
    pub(crate) battery_longest_range: u8,
    pub(crate) radar_range: u8,
}

/// The numbers of one kind of piece. The lists have a figure for each kind of opponent.
#[derive(Debug, Clone)]
pub(crate) struct Class {
    pub(crate) days: u8,
    pub(crate) moves: u8,
    pub(crate) hits: u8,
    pub(crate) fuel: u8,
    pub(crate) spare_fuel: u8,
    pub(crate) sight: u8,
    pub(crate) carries: u8,
    pub(crate) shells: bool,
    pub(crate) attack: [u16; Kind::COUNT],
    pub(crate) defence: [u16; Kind::COUNT],
    pub(crate) damage: [u8; Kind::COUNT],
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Shells {
    pub(crate) range: u8,
    pub(crate) percent: u8,
    pub(crate) damage: u8,
}

impl Specs {
    /// The figures of the option `pieces`, with the two numbers that are options of their own.
    pub(crate) fn load(option: &str, seats: u8, dump_days: u8) -> Result<Self, PositionError> {
        /// Every example of the rulebook starts a game, so the stock file is read only once.
        static STANDARD: LazyLock<Result<Specs, PositionError>> =
            LazyLock::new(|| reading::read(STOCK[0].1));
        let text = text_of(option, &STOCK);
        let mut specs = if text == STOCK[0].1 { STANDARD.clone() } else { reading::read(text) }?;
        specs.classes[Kind::Helicopter as usize].carries = seats;
        specs.work_days[Project::Dump as usize] = dump_days;
        Ok(specs)
    }

    pub(crate) fn days(&self, project: Project) -> u8 {
        self.work_days[project as usize]
    }
}

impl Index<Kind> for Specs {
    type Output = Class;

    #[inline]
    fn index(&self, kind: Kind) -> &Class {
        &self.classes[kind as usize]
    }
}
