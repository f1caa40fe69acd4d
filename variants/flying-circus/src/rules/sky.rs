//! FC-2: the levels of air, and what a move does to them.

use strata_sdk::geometry::bits::{Bitboard, Square};

use crate::options::{MOST_LEVELS, Options};
use crate::pieces::{Craft, Side};
use crate::rules::air_cell::AirCell;
use crate::rules::hashing::mix;
use crate::rules::moves::Move;

/// The aircraft on one level.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Layer {
    sides: [Bitboard; 2],
    pub(crate) bombers: Bitboard,
}

impl Layer {
    #[inline(always)]
    pub(crate) fn side(&self, side: Side) -> Bitboard {
        self.sides[side as usize]
    }

    #[inline(always)]
    pub(crate) fn occupied(&self) -> Bitboard {
        self.sides[0] | self.sides[1]
    }

    /// The kind of the aircraft that is on `square`.
    #[inline(always)]
    pub(crate) fn craft(&self, square: Square) -> Craft {
        if self.bombers.has(square) { Craft::Bomber } else { Craft::Interceptor }
    }
}

/// All the aircraft, and the options that they fly by.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Sky {
    pub(crate) options: Options,
    layers: [Layer; MOST_LEVELS as usize],
    /// The bombers of each side that have a clear column beneath them on the top level.
    poised: [Bitboard; 2],
    /// For each side, bit `n` is set if it has an aircraft on level `n`.
    levels_flown: [u16; 2],
    /// How many aircraft of each kind each side has.
    fleets: [[u16; 2]; 2],
    /// A hash of the aircraft.
    key: u64,
}

impl Sky {
    pub(crate) fn empty(options: Options) -> Self {
        Self {
            options,
            layers: Default::default(),
            poised: Default::default(),
            levels_flown: [0; 2],
            fleets: [[0; 2]; 2],
            key: 0,
        }
    }

    #[inline(always)]
    pub(crate) fn top(&self) -> u8 {
        self.options.levels
    }

    /// The cell from which a bomber stoops on `square`.
    pub(crate) fn over(&self, square: Square) -> AirCell {
        AirCell { square, level: self.top() }
    }

    #[inline(always)]
    pub(crate) fn layer(&self, level: u8) -> &Layer {
        &self.layers[usize::from(level % MOST_LEVELS)]
    }

    #[inline(always)]
    pub(crate) fn key(&self) -> u64 {
        self.key
    }

    /// FC-6, FC-7: the squares on which `side` could stoop, if an enemy stood there.
    #[inline(always)]
    pub(crate) fn stoop_threats(&self, side: Side) -> Bitboard {
        self.poised[side as usize]
    }

    #[inline(always)]
    pub(crate) fn has_aircraft(&self, side: Side) -> bool {
        self.levels_flown[side as usize] != 0
    }

    #[inline(always)]
    pub(crate) fn has_bombers(&self) -> bool {
        self.fleet(Side::White, Craft::Bomber) + self.fleet(Side::Black, Craft::Bomber) > 0
    }

    #[inline(always)]
    pub(crate) fn fleet(&self, side: Side, craft: Craft) -> u32 {
        self.fleets[side as usize][craft as usize].into()
    }

    /// FC-2, FC-5, FC-9: where on `level` an aircraft cannot end. Only an interceptor ends on another
    /// aircraft, and only on an enemy.
    #[inline(always)]
    pub(crate) fn closed(&self, (side, craft): (Side, Craft), level: u8) -> Bitboard {
        let layer = self.layer(level);
        std::hint::select_unpredictable(craft == Craft::Bomber, layer.occupied(), layer.side(side))
    }

    /// The levels on which `side` has aircraft, lowest first.
    #[inline(always)]
    pub(crate) fn levels_flown(&self, side: Side) -> impl Iterator<Item = u8> {
        let levels = Bitboard(self.levels_flown[side as usize].into());
        levels.into_iter().map(|bit| bit.index() as u8)
    }

    /// The aircraft of `side`, lowest first.
    pub(crate) fn aircraft(&self, side: Side) -> impl Iterator<Item = (Craft, AirCell)> {
        self.levels_flown(side).flat_map(move |level| {
            let layer = self.layer(level);
            let squares = layer.side(side).into_iter();
            squares.map(move |square| (layer.craft(square), AirCell { square, level }))
        })
    }

    #[inline(always)]
    pub(crate) fn aircraft_at(&self, at: AirCell) -> Option<(Side, Craft)> {
        let layer = self.layer(at.level);
        let side = Side::BOTH.into_iter().find(|&side| layer.side(side).has(at.square))?;
        Some((side, layer.craft(at.square)))
    }

    /// The aircraft under the top level in the column of `square`, any of which prevents a stoop.
    #[inline(always)]
    pub(crate) fn shields(&self, square: Square) -> impl Iterator<Item = AirCell> {
        let column = (1..self.top()).map(move |level| AirCell { square, level });
        column.filter(|at| self.layer(at.level).occupied().has(at.square))
    }

    /// Puts an aircraft in an empty cell.
    pub(crate) fn add(&mut self, side: Side, craft: Craft, at: AirCell) {
        self.fleets[side as usize][craft as usize] += 1;
        self.toggle(side, craft, at);
        self.find_poised();
    }

    /// Makes the sky's part of a legal move.
    #[inline(always)]
    pub(crate) fn play(&mut self, side: Side, chosen: Move) {
        let (craft, from, to) = match chosen {
            Move::Ground { .. } => return,
            Move::Flight { craft, from, to } => (craft, from, to),
            // FC-15: a stoop ends on level 1, however high the sky.
            Move::Stoop { from } => (Craft::Bomber, from, AirCell { level: 1, ..from }),
        };
        // FC-9
        let layer = self.layer(to.level);
        if layer.side(!side).has(to.square) {
            let prey = layer.craft(to.square);
            self.fleets[!side as usize][prey as usize] -= 1;
            self.toggle(!side, prey, to);
        }
        self.toggle(side, craft, from);
        self.toggle(side, craft, to);
        self.find_poised();
    }

    #[inline(always)]
    fn toggle(&mut self, side: Side, craft: Craft, at: AirCell) {
        let layer = &mut self.layers[usize::from(at.level % MOST_LEVELS)];
        layer.sides[side as usize] ^= at.square.bit();
        layer.bombers ^= Bitboard(u64::from(craft == Craft::Bomber) << at.square.index());
        let flown = &mut self.levels_flown[side as usize];
        *flown = *flown & !(1 << at.level) | u16::from(layer.side(side).any()) << at.level;
        let kind = u64::from(at.level) << 2 | (side as u64) << 1 | craft as u64;
        self.key ^= mix(0, at.square.bit().0, kind);
    }

    #[inline(always)]
    fn find_poised(&mut self) {
        let top = self.layer(self.top());
        let mut poised = top.bombers;
        let mut level = self.top() - 1;
        while level > 0 && poised.any() {
            poised &= !self.layer(level).occupied();
            level -= 1;
        }
        self.poised = [poised & top.sides[0], poised & top.sides[1]];
    }
}
