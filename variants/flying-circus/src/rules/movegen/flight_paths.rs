//! The flights that an aircraft would have in an empty sky with no edges, for drawing one at random.

use std::ops::ControlFlow::Continue;

use strata_sdk::geometry::bits::{Bitboard, Cpu, Portable, Square};

use super::{Mover, flight_targets};
use crate::options::{MOST_LEVELS, Options};
use crate::pieces::{Craft, Side};
use crate::rules::air_cell::AirCell;
use crate::rules::moves::Move;
use crate::rules::sky::Sky;

/// So many equal `steps` in a line.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Path {
    files: i8,
    ranks: i8,
    levels: i8,
    steps: u8,
}

/// The paths of each craft from each level, under one set of options.
#[derive(Debug, Clone, Copy)]
pub(crate) struct FlightPaths([[Paths; 2]; MOST_LEVELS as usize]);

#[derive(Debug, Clone, Copy)]
struct Paths {
    len: u8,
    paths: [Path; Self::MOST],
}

impl Paths {
    /// Under the longest moves that the options allow, an interceptor has 24 + 11 + 36.
    const MOST: usize = 71;

    fn new(sky: &Sky, craft: Craft, level: u8) -> Self {
        let mut all = Self { len: 0, paths: [Path::default(); Self::MOST] };
        // Each path fits on the board from one corner or another.
        for square in [0, 7, 56, 63].map(Square::from_index) {
            let from = AirCell { square, level };
            let _ = flight_targets(Portable, sky, (Side::White, craft), from, |level, targets| {
                for square in targets {
                    let path = Path::between(from, AirCell { square, level });
                    if !all.paths[..all.len.into()].contains(&path) {
                        all.paths[usize::from(all.len)] = path;
                        all.len += 1;
                    }
                }
                Continue(())
            });
        }
        all
    }
}

impl FlightPaths {
    pub(crate) fn new(options: Options) -> Self {
        let sky = Sky::empty(options);
        Self(std::array::from_fn(|below| {
            let level = sky.top().min(below as u8 + 1);
            [Craft::Bomber, Craft::Interceptor].map(|craft| Paths::new(&sky, craft, level))
        }))
    }

    #[inline(always)]
    pub(super) fn count(&self, craft: Craft, level: u8) -> u32 {
        self.of(craft, level).len.into()
    }

    /// `n` is below the [`Self::count`].
    #[inline(always)]
    pub(super) fn nth(&self, craft: Craft, level: u8, n: u32) -> Path {
        self.of(craft, level).paths[n as usize]
    }

    #[inline(always)]
    fn of(&self, craft: Craft, level: u8) -> &Paths {
        &self.0[usize::from(level.wrapping_sub(1) % MOST_LEVELS)][craft as usize]
    }
}

impl Path {
    fn between(from: AirCell, to: AirCell) -> Self {
        let way = |from: u8, to: u8| to.cmp(&from) as i8;
        Self {
            files: way(from.square.file(), to.square.file()),
            ranks: way(from.square.rank(), to.square.rank()),
            levels: way(from.level, to.level),
            steps: from.square.distance(to.square).max(from.level.abs_diff(to.level)),
        }
    }

    /// The cell after so many `steps`, unless that is off the board.
    #[inline(always)]
    fn follow(self, from: AirCell, steps: u8) -> Option<AirCell> {
        let square = from.square.offset(self.files * steps as i8, self.ranks * steps as i8)?;
        Some(AirCell { square, level: from.level.wrapping_add_signed(self.levels * steps as i8) })
    }
}

impl<C: Cpu> Mover<'_, C> {
    /// The flight of our aircraft along one of its paths, if that is legal. The king is not in check on the ground.
    #[inline(always)]
    pub(super) fn flight_along(&self, craft: Craft, from: AirCell, path: Path) -> Option<Move> {
        let to = path.follow(from, path.steps)?;
        let mut barred = self.sky.closed((self.us, craft), to.level);
        if self.confined().has(from.square) {
            barred |= !self.king.bit();
        }
        for steps in 1..path.steps {
            let passed = path.follow(from, steps)?;
            if self.sky.layer(passed.level).occupied().has(passed.square) {
                barred = Bitboard::FULL;
            }
        }
        (!barred.has(to.square)).then_some(Move::Flight { craft, from, to })
    }
}
