//! Where a ship's weapons are mounted.

use std::fmt;

use serde::Serialize;
use strata_sdk::geometry::hex::Sectors;
use strata_sdk::words::Words;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Words)]
pub(crate) enum Arc {
    Bow,
    Port,
    Starboard,
    Stern,
}

impl Arc {
    /// SC-14: its first sector, clockwise from F, and how many it has.
    pub(crate) fn span(self) -> (i32, i32) {
        [(-1, 3), (4, 2), (1, 2), (2, 3)][self as usize]
    }

    pub(crate) fn sectors(self) -> Sectors {
        let (first, count) = self.span();
        let sector = |number| Sectors::FORE.turned(first + number);
        (1..count).fold(sector(0), |sectors, number| sectors | sector(number))
    }
}

/// One of a ship's mounts. Its name is its arc and its number there, such as `port2`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
pub(crate) struct Mount {
    pub(crate) arc: Arc,
    /// From 0.
    pub(crate) number: u8,
}

impl Mount {
    pub(crate) const PER_ARC: usize = 8;

    fn bit(self) -> u32 {
        1 << (Self::PER_ARC as u8 * self.arc as u8 + self.number)
    }
}

impl fmt::Display for Mount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.arc, self.number + 1)
    }
}

/// Some of a ship's mounts.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Mounts(u32);

impl Mounts {
    pub(crate) fn contains(self, mount: Mount) -> bool {
        self.0 & mount.bit() != 0
    }

    pub(crate) fn set(&mut self, mount: Mount, is_in: bool) {
        self.0 = if is_in { self.0 | mount.bit() } else { self.0 & !mount.bit() };
    }
}
