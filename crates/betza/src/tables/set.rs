//! Sets of cells as bits, in three widths.

use std::fmt::Debug;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

/// So many cells in a line, each `delta` from the last.
#[derive(Debug, Clone, Copy, Default)]
pub struct Run {
    pub(super) delta: i16,
    pub(super) count: u16,
}

impl Run {
    pub(super) fn cells(self, from: usize) -> impl Iterator<Item = usize> {
        (1..=self.count as isize)
            .map(move |n| from.wrapping_add_signed(n * isize::from(self.delta)))
    }
}

/// A set of cells, with a bit for each [index](strata_geometry::Grid::index) of a grid. Take the
/// narrowest that holds the board: `u64`, `u128` or [`Wide`].
pub trait CellSet:
    Copy
    + Eq
    + Debug
    + Send
    + Sync
    + 'static
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + BitXorAssign
{
    /// No cell.
    const EMPTY: Self;
    /// How many cells it has room for.
    const CAPACITY: usize;

    /// Two runs out of one cell, in the form that is quickest to slide along.
    #[doc(hidden)]
    type Line: Copy + Send + Sync;

    /// Only `cell`.
    fn of(cell: usize) -> Self;

    /// Whether it has `cell`.
    fn has(self, cell: usize) -> bool;

    /// How many cells it has.
    fn count(self) -> u32;

    /// Whether it has more than one cell.
    fn several(self) -> bool;

    /// Takes out its lowest cell.
    fn pop(&mut self) -> Option<usize>;

    /// With `delta` added to each cell. Those that leave the set's room may turn up anywhere.
    fn shifted(self, delta: i32) -> Self;

    /// Its bits, 64 at a time.
    fn words(self) -> impl Iterator<Item = u64>;

    /// The line of a run to higher cells and one to lower cells. They need not be opposite.
    #[doc(hidden)]
    fn line(from: usize, up: Run, down: Run) -> Self::Line;

    /// The cells of `line`, each way up to and with the first that is `occupied`.
    #[doc(hidden)]
    fn slide(line: &Self::Line, occupied: Self) -> Self;

    /// Whether it has a cell.
    #[inline(always)]
    fn any(self) -> bool {
        self != Self::EMPTY
    }

    /// Its cells, lowest first.
    #[inline(always)]
    fn cells(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(
            #[inline(always)]
            move || self.pop(),
        )
    }

    /// The set of `cells`.
    fn gather(cells: impl IntoIterator<Item = usize>) -> Self {
        cells.into_iter().fold(Self::EMPTY, |set, cell| set | Self::of(cell))
    }
}

macro_rules! narrow {
    ($($word:ty),*) => {$(
        impl CellSet for $word {
            const EMPTY: Self = 0;
            const CAPACITY: usize = Self::BITS as usize;

            /// The cells above and those below.
            type Line = [Self; 2];

            #[inline(always)]
            fn of(cell: usize) -> Self {
                Self::wrapping_shl(1, cell as u32)
            }

            #[inline(always)]
            fn has(self, cell: usize) -> bool {
                self.wrapping_shr(cell as u32) & 1 != 0
            }

            #[inline(always)]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline(always)]
            fn several(self) -> bool {
                self & self.wrapping_sub(1) != 0
            }

            #[inline(always)]
            fn pop(&mut self) -> Option<usize> {
                let lowest = std::num::NonZero::new(*self)?.trailing_zeros();
                *self &= *self - 1;
                Some(lowest as usize)
            }

            #[inline(always)]
            fn shifted(self, delta: i32) -> Self {
                self.rotate_left(delta as u32)
            }

            #[inline(always)]
            fn words(self) -> impl Iterator<Item = u64> {
                (0..Self::BITS / 64).map(move |word| (self >> (64 * word)) as u64)
            }

            fn line(from: usize, up: Run, down: Run) -> [Self; 2] {
                [up, down].map(|run| Self::gather(run.cells(from)))
            }

            /// Subtracting the nearest blocker below from the blockers above flips just the bits from the
            /// one to the nearest of the others.
            #[inline(always)]
            fn slide(&[above, below]: &[Self; 2], occupied: Self) -> Self {
                let nearest_below = Self::of((below & occupied | 1).ilog2() as usize);
                let blockers = above & occupied;
                (above | below) & (blockers ^ blockers.wrapping_sub(nearest_below))
            }
        }
    )*};
}

narrow!(u64, u128);

/// A set with room for 64 cells in each of its `WORDS`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Wide<const WORDS: usize>([u64; WORDS]);

macro_rules! operators {
    ($($name:ident $method:ident $assigning:ident $assign:ident),*) => {$(
        impl<const WORDS: usize> $assigning for Wide<WORDS> {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                for word in 0..WORDS {
                    self.0[word].$assign(other.0[word]);
                }
            }
        }

        impl<const WORDS: usize> $name for Wide<WORDS> {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                self.$assign(other);
                self
            }
        }
    )*};
}

operators!(
    BitAnd bitand BitAndAssign bitand_assign,
    BitOr bitor BitOrAssign bitor_assign,
    BitXor bitxor BitXorAssign bitxor_assign
);

impl<const WORDS: usize> Not for Wide<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self([u64::MAX; WORDS])
    }
}

impl<const WORDS: usize> CellSet for Wide<WORDS> {
    const EMPTY: Self = Self([0; WORDS]);
    const CAPACITY: usize = 64 * WORDS;

    /// Walking is quicker than arithmetic on so many words, and keeps the tables small.
    type Line = (u16, [Run; 2]);

    #[inline(always)]
    fn of(cell: usize) -> Self {
        let mut set = Self::EMPTY;
        set.0[cell / 64 % WORDS] = 1 << (cell % 64);
        set
    }

    #[inline(always)]
    fn has(self, cell: usize) -> bool {
        self.0[cell / 64 % WORDS].has(cell)
    }

    #[inline(always)]
    fn count(self) -> u32 {
        self.words().map(u64::count_ones).sum()
    }

    fn several(mut self) -> bool {
        self.pop();
        self.any()
    }

    #[inline]
    fn pop(&mut self) -> Option<usize> {
        self.0.iter_mut().enumerate().find_map(|(index, word)| Some(64 * index + word.pop()?))
    }

    fn shifted(self, delta: i32) -> Self {
        let (words, bits) = (delta.div_euclid(64) as isize, delta.rem_euclid(64));
        let word = |index: isize| u128::from(self.0[index as usize % WORDS]);
        Self(std::array::from_fn(|index| {
            let source = index as isize - words + WORDS as isize + WORDS as isize;
            ((word(source) << 64 | word(source - 1)) << bits >> 64) as u64
        }))
    }

    #[inline(always)]
    fn words(self) -> impl Iterator<Item = u64> {
        self.0.into_iter()
    }

    fn line(from: usize, up: Run, down: Run) -> Self::Line {
        (from as u16, [up, down])
    }

    fn slide(&(from, runs): &Self::Line, occupied: Self) -> Self {
        let mut reached = Self::EMPTY;
        for run in runs {
            for cell in run.cells(from.into()) {
                reached.0[cell / 64 % WORDS] |= 1 << (cell % 64);
                if occupied.0[cell / 64 % WORDS].has(cell) {
                    break;
                }
            }
        }
        reached
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.words().fold(0, |all, word| all | word) != 0
    }
}
