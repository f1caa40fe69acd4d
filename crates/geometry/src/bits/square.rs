//! One square of an 8 x 8 board.

use std::fmt;

use crate::Cell;

/// One square of an 8 x 8 board, numbered from 0 at `a1`, along the ranks, to 63 at `h8`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square on `file` and `rank`, each from 0 to 7.
    #[inline(always)]
    pub const fn new(file: u8, rank: u8) -> Self {
        debug_assert!(file < 8 && rank < 8);
        Self(rank * 8 + file)
    }

    /// The square whose number is `index` modulo 64.
    #[inline(always)]
    pub const fn from_index(index: usize) -> Self {
        Self((index % 64) as u8)
    }

    /// The square in the column of `cell`, if that is on the board.
    pub fn under(cell: Cell) -> Option<Self> {
        let on_board = (0..8).contains(&cell.x) && (0..8).contains(&cell.y);
        on_board.then(|| Self::new(cell.x as u8, cell.y as u8))
    }

    /// The cell of this square's column on `level`.
    pub const fn on_level(self, level: i16) -> Cell {
        Cell::new(self.file() as i16, self.rank() as i16, level)
    }

    /// This square's number. Indexing an array of 64 with it needs no bounds check.
    #[inline(always)]
    pub const fn index(self) -> usize {
        (self.0 % 64) as usize
    }

    /// The file, from 0 for `a`.
    #[inline(always)]
    pub const fn file(self) -> u8 {
        self.0 % 8
    }

    /// The rank, from 0 for `1`.
    #[inline(always)]
    pub const fn rank(self) -> u8 {
        self.0 / 8 % 8
    }

    /// The square `files` to the right and `ranks` up, if that is on the board.
    #[inline]
    pub const fn offset(self, files: i8, ranks: i8) -> Option<Self> {
        let file = self.file().wrapping_add_signed(files);
        let rank = self.rank().wrapping_add_signed(ranks);
        if file < 8 && rank < 8 { Some(Self::new(file, rank)) } else { None }
    }

    /// The number of king's steps to `other`.
    #[inline(always)]
    pub fn distance(self, other: Self) -> u8 {
        self.file().abs_diff(other.file()).max(self.rank().abs_diff(other.rank()))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file()), self.rank() + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
