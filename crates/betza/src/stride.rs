//! One way of moving, in one direction.

use strata_geometry::{Cell, Grid};

use crate::Leap;

/// What a [`Stride`] does about the pieces in its way.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Manner {
    /// It goes on as long as it lands on empty cells.
    Plain,
    /// `n`: the same, but a piece on a cell that a leap [passes](Leap::passes) blocks it.
    Blockable,
    /// `p`: it goes over exactly one piece, as a cannon does.
    Cannon,
    /// `g`: it goes to the cell just behind the first piece.
    Grasshopper,
}

/// One way of moving, in one direction: a leap, made once or over and over.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(clippy::struct_excessive_bools, reason = "each is a letter of the notation")]
pub struct Stride {
    /// The leap.
    pub leap: Leap,
    /// How many times it may be made in one move; [`Stride::UNLIMITED`] for any number.
    pub range: u8,
    /// What it does about the pieces in its way.
    pub manner: Manner,
    /// Whether it may end on an empty cell.
    pub moves: bool,
    /// Whether it may end on an enemy.
    pub captures: bool,
    /// Whether it may take en passant.
    pub en_passant: bool,
    /// Whether it is made only from a cell where the piece starts the game.
    pub initial: bool,
}

impl Stride {
    /// The range of a rider that only the board's edge stops.
    pub const UNLIMITED: u8 = u8::MAX;

    /// The cells that its leaps land on from `from`, on an empty board.
    pub fn ray(&self, grid: Grid, from: Cell) -> impl Iterator<Item = Cell> + use<> {
        let leap = self.leap;
        let landings =
            std::iter::successors(Some(leap.after(from)), move |&at| Some(leap.after(at)));
        landings.take(self.range.into()).take_while(move |&cell| grid.contains(cell))
    }

    /// The cells where it could end from `from`, whatever stands on those.
    pub fn walk(&self, grid: Grid, from: Cell, is_occupied: impl Fn(Cell) -> bool) -> Vec<Cell> {
        let (mut ends, mut last, mut has_hurdle) = (Vec::new(), from, false);
        for cell in self.ray(grid, from) {
            let is_blocked = || self.leap.passes().any(|leap| is_occupied(leap.after(last)));
            match self.manner {
                Manner::Blockable if is_blocked() => break,
                Manner::Cannon | Manner::Grasshopper if !has_hurdle => {
                    has_hurdle = is_occupied(cell);
                }
                manner => {
                    ends.push(cell);
                    if is_occupied(cell) || manner == Manner::Grasshopper {
                        break;
                    }
                }
            }
            last = cell;
        }
        ends
    }

    /// The offsets of the cells that bear on a move of so many `leaps`, from the start: those that it
    /// lands on before its end, and those that would block it.
    pub fn path(&self, leaps: i16) -> Vec<Leap> {
        let mut path = Vec::new();
        for made in 0..leaps {
            let at = self.leap.times(made);
            path.extend((made > 0).then_some(at));
            let passed = self.leap.passes().filter(|_| self.manner == Manner::Blockable);
            path.extend(passed.map(|it| Leap::new(at.x + it.x, at.y + it.y, at.z + it.z)));
        }
        path
    }

    /// Each number of leaps that one move may have on `grid`.
    pub fn lengths(&self, grid: Grid) -> impl Iterator<Item = i16> + use<> {
        let (leap, least) = (self.leap, 1 + i16::from(self.needs_hurdle()));
        (least..=self.range.into()).take_while(move |&leaps| leap.times(leaps).fits(grid))
    }

    /// Whether it moves only over another piece.
    pub fn needs_hurdle(&self) -> bool {
        matches!(self.manner, Manner::Cannon | Manner::Grasshopper)
    }
}
