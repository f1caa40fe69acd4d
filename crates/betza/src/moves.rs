//! All the moves of one piece.

use std::fmt;

use strata_geometry::{Cell, Grid};

use crate::{Leap, Stride};

/// All the moves of one piece, as the first seat makes them. Parse it from Betza's notation.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Moves {
    pub(crate) text: String,
    pub(crate) strides: Vec<Stride>,
}

/// What stands on a cell, from the mover's side.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Occupant {
    /// The cell is empty.
    Nobody,
    /// A piece that the mover cannot take.
    Friend,
    /// A piece that it can.
    Enemy,
}

impl Moves {
    /// Its ways of moving. Two may lead to the same cell.
    pub fn strides(&self) -> &[Stride] {
        &self.strides
    }

    /// The same piece of the second seat, for which right, forward and up are all reversed.
    pub fn reversed(&self) -> Self {
        self.changed(|stride| Some(Stride { leap: stride.leap.times(-1), ..stride }))
    }

    /// The second seat's piece as that seat would tell of it: forward and right are its own, but up is still up.
    pub fn upside_down(&self) -> Self {
        self.changed(|it| Some(Stride { leap: Leap { z: -it.leap.z, ..it.leap }, ..it }))
    }

    /// A piece that captures as this one takes en passant, and does nothing else.
    pub fn en_passant(&self) -> Self {
        self.changed(|stride| {
            stride.en_passant.then_some(Stride { moves: false, captures: true, ..stride })
        })
    }

    /// The cells that it can move to or capture on from `from`, each once and in order. `is_home` says
    /// whether the piece starts the game on that cell.
    pub fn targets(
        &self,
        grid: Grid,
        from: Cell,
        is_home: bool,
        occupant: impl Fn(Cell) -> Occupant,
    ) -> Vec<Cell> {
        let mut targets = Vec::new();
        for stride in self.strides.iter().filter(|stride| is_home || !stride.initial) {
            let ends = stride.walk(grid, from, |cell| occupant(cell) != Occupant::Nobody);
            targets.extend(ends.into_iter().filter(|&cell| match occupant(cell) {
                Occupant::Nobody => stride.moves,
                Occupant::Friend => false,
                Occupant::Enemy => stride.captures,
            }));
        }
        targets.sort_unstable();
        targets.dedup();
        targets
    }

    /// The strides that cover `offset` when the other pieces allow, each with its number of leaps.
    pub fn covering(&self, grid: Grid, offset: Leap) -> impl Iterator<Item = (&Stride, i16)> {
        self.strides.iter().filter_map(move |stride| {
            Some((stride, stride.lengths(grid).find(|&leaps| stride.leap.times(leaps) == offset)?))
        })
    }

    /// The strides for which `grid` has room.
    pub(crate) fn fitting(&self, grid: Grid) -> impl Iterator<Item = &Stride> + Clone {
        self.strides.iter().filter(move |stride| stride.lengths(grid).next().is_some())
    }

    fn changed(&self, change: impl Fn(Stride) -> Option<Stride>) -> Self {
        let strides = self.strides.iter().copied().filter_map(change).collect();
        Self { text: self.text.clone(), strides }
    }
}

/// The text that it was read from.
impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
