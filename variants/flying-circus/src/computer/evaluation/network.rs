//! A small neural network that judges the ground.
//!
//! Each side sees the board from its own edge, mirrored so that its king is on the right. Every
//! piece that it sees adds a row to its [`WIDTH`] sums. A sum is held between 0 and 1, squared and
//! weighed. All of it is in whole numbers, so that every machine plays the same moves.

use arrayvec::ArrayVec;
use strata_sdk::geometry::bits::Square;

use crate::pieces::Side;
use crate::rules::ground::Ground;

pub(crate) const WIDTH: usize = 128;
/// Each role of either side on each square.
pub(crate) const PIECES: usize = 12 * 64;
/// A row for each of those, and last the one that the sums start from.
pub(crate) const INPUTS: usize = PIECES + 1;
/// How many sets of output weights there are, from an empty board to a full one.
pub(crate) const STAGES: usize = 4;
/// What stands for 1 in a sum.
pub(crate) const ONE: i16 = 1 << 10;
/// What stands for a hundredth of a pawn in an output weight.
pub(crate) const POINT: i32 = 4;

/// Aligned so that reading one touches as few lines of the cache as it can.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub(crate) struct Row(pub(crate) [i16; WIDTH]);

impl Row {
    /// Only a contrived position wraps round, and then the way back undoes it.
    #[inline(always)]
    fn add(&mut self, other: &Self) {
        for (sum, &weight) in self.0.iter_mut().zip(&other.0) {
            *sum = sum.wrapping_add(weight);
        }
    }

    #[inline(always)]
    fn subtract(&mut self, other: &Self) {
        for (sum, &weight) in self.0.iter_mut().zip(&other.0) {
            *sum = sum.wrapping_sub(weight);
        }
    }
}

/// The [`INPUTS`]. Then for each stage, the weights of the mover's sums and of the other side's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Network(pub(crate) Box<[Row; Self::ROWS]>);

impl Network {
    const ROWS: usize = INPUTS + 2 * STAGES;

    pub(crate) fn new(row: impl FnMut(usize) -> Row) -> Self {
        Self((0..Self::ROWS).map(row).collect::<Box<[_]>>().try_into().expect("it has that size"))
    }

    /// Reads the rows, as little-endian numbers of 16 bits.
    pub(crate) fn read(bytes: &[u8]) -> Option<Self> {
        let rows = bytes.as_chunks::<{ 2 * WIDTH }>().0;
        let weight = |row: usize, lane: usize| i16::from_le_bytes(rows[row].as_chunks().0[lane]);
        (bytes.len() == Self::ROWS * 2 * WIDTH)
            .then(|| Self::new(|row| Row(std::array::from_fn(|lane| weight(row, lane)))))
    }
}

/// The place of the row that weighs the mover's sums. That for the other side's is next.
#[inline(always)]
pub(crate) fn outputs(ground: &Ground) -> usize {
    INPUTS + 2 * (ground.occupied().len().saturating_sub(3) as usize * 2 / 15).min(STAGES - 1)
}

/// Which of the [`PIECES`] is on an occupied square, as White sees it with no mirror.
#[inline(always)]
pub(crate) fn piece(ground: &Ground, square: Square) -> u16 {
    let (side, role) = ground.occupant(square);
    (role as u16 * 2 + side as u16) * 64 + square.index() as u16
}

/// The bits to flip in a [`piece`], for how `side` sees it.
#[inline(always)]
pub(crate) fn view(ground: &Ground, side: Side) -> u16 {
    (64 + 56) * side as u16 + 7 * u16::from(ground.king(side).file() < 4)
}

/// For each pair of views, the last ground that was judged and each side's sums. A search goes from one
/// position to a close relative, so few rows need be added or taken away.
pub(crate) struct Memory([(Ground, [Row; 2]); 4]);

impl Memory {
    pub(crate) fn new(network: &Network) -> Self {
        Self([(Ground::default(), [network.0[PIECES]; 2]); 4])
    }

    /// In hundredths of a pawn, for the `mover`. The `network` is the one that this was made for.
    #[inline(always)]
    pub(super) fn judge(&mut self, Network(rows): &Network, ground: &Ground, mover: Side) -> i32 {
        let views = [view(ground, Side::White), view(ground, Side::Black)];
        let (was, kept) = &mut self.0[usize::from(views[0] % 2 * 2 + views[1] % 2)];
        let changed = was.differences(ground);
        let (mut gone, mut come) = (ArrayVec::<u16, 64>::new(), ArrayVec::<u16, 64>::new());
        for square in changed & was.occupied() {
            gone.push(piece(was, square));
        }
        for square in changed & ground.occupied() {
            come.push(piece(ground, square));
        }
        *was = *ground;

        let mut total = 0_i32;
        for (side, Row(weights)) in [mover, !mover].into_iter().zip(&rows[outputs(ground)..]) {
            let (view, mut sums) = (views[side as usize], kept[side as usize]);
            for &piece in &gone {
                sums.subtract(&rows[usize::from(piece ^ view)]);
            }
            for &piece in &come {
                sums.add(&rows[usize::from(piece ^ view)]);
            }
            kept[side as usize] = sums;
            for (&sum, &weight) in kept[side as usize].0.iter().zip(weights) {
                // The high half of a 16-bit product is one instruction.
                let held = sum.clamp(0, ONE) << 4;
                let square = ((i32::from(held) * i32::from(held)) >> 16) as i16;
                total = total.wrapping_add(i32::from(square) * i32::from(weight));
            }
        }
        total / (4 * i32::from(ONE) * POINT)
    }
}
