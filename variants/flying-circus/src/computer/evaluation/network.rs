//! A small neural network that judges the ground.
//!
//! Each side sees the board from its own edge, mirrored so that its king is on the right. Every
//! piece that it sees adds a row to its [`WIDTH`] sums. A sum is held between 0 and 1, squared and
//! weighed. All of it is in whole numbers, so that every machine plays the same moves.

use strata_sdk::geometry::bits::Square;

use crate::pieces::{Role, Side};
use crate::rules::ground::Ground;

pub(crate) const WIDTH: usize = 128;
/// Each role of either side on each square. The last row is what the sums start from.
pub(crate) const INPUTS: usize = 12 * 64 + 1;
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Network {
    pub(crate) inputs: Box<[Row; INPUTS]>,
    /// For each stage, the weights of the mover's sums and of the other side's.
    pub(crate) outputs: [Row; 2 * STAGES],
}

impl Network {
    /// Reads the inputs and then the outputs, as little-endian numbers of 16 bits.
    pub(crate) fn read(bytes: &[u8]) -> Option<Self> {
        let (rows, []) = bytes.as_chunks::<{ 2 * WIDTH }>() else { return None };
        let row = |bytes: &[u8; 2 * WIDTH]| {
            Row(std::array::from_fn(|lane| i16::from_le_bytes(bytes.as_chunks().0[lane])))
        };
        let (inputs, outputs) = rows.split_last_chunk()?;
        let inputs = inputs.iter().map(row).collect::<Box<[_]>>().try_into().ok()?;
        Some(Self { inputs, outputs: outputs.each_ref().map(row) })
    }
}

#[inline(always)]
pub(crate) fn stage(ground: &Ground) -> usize {
    (ground.occupied().len().saturating_sub(3) as usize * 2 / 15).min(STAGES - 1)
}

/// How one side sees the board.
#[derive(Clone, Copy)]
pub(crate) struct View {
    side: Side,
    is_mirrored: bool,
}

impl View {
    #[inline(always)]
    pub(crate) fn of(side: Side, ground: &Ground) -> Self {
        Self { side, is_mirrored: ground.king(side).file() < 4 }
    }

    #[inline(always)]
    pub(crate) fn input(self, (side, role): (Side, Role), square: Square) -> usize {
        let turn = 56 * self.side as usize + 7 * usize::from(self.is_mirrored);
        (6 * usize::from(side != self.side) + role as usize) * 64 + (square.index() ^ turn)
    }
}

/// The sums of the last ground that was judged in each view. A search goes from one position to a
/// close relative, so few rows need be added or taken away.
pub(crate) struct Memory([[(Ground, Row); 2]; 2]);

impl Memory {
    pub(crate) fn new(network: &Network) -> Self {
        Self([[(Ground::default(), network.inputs[INPUTS - 1]); 2]; 2])
    }

    /// In hundredths of a pawn, for the `mover`. The `network` is the one that this was made for.
    #[inline(always)]
    pub(super) fn judge(&mut self, network: &Network, ground: &Ground, mover: Side) -> i32 {
        let mut total = 0_i32;
        for (side, Row(weights)) in
            [mover, !mover].into_iter().zip(&network.outputs[2 * stage(ground)..])
        {
            let Row(sums) = self.sums(network, View::of(side, ground), ground);
            for (&sum, &weight) in sums.iter().zip(weights) {
                // The high half of a 16-bit product is one instruction.
                let held = i32::from(sum.clamp(0, ONE) << 4);
                let square = ((held * held) >> 16) as i16;
                total = total.wrapping_add(i32::from(square) * i32::from(weight));
            }
        }
        total / (4 * i32::from(ONE) * POINT)
    }

    /// Only a contrived position wraps round, and then the way back undoes it.
    #[inline(always)]
    fn sums(&mut self, network: &Network, view: View, ground: &Ground) -> &Row {
        let (was, kept) = &mut self.0[view.side as usize][usize::from(view.is_mirrored)];
        let changed = was.differences(ground);
        let mut sums = kept.0;
        for square in changed & was.occupied() {
            let Row(row) = &network.inputs[view.input(was.occupant(square), square)];
            for (sum, &weight) in sums.iter_mut().zip(row) {
                *sum = sum.wrapping_sub(weight);
            }
        }
        for square in changed & ground.occupied() {
            let Row(row) = &network.inputs[view.input(ground.occupant(square), square)];
            for (sum, &weight) in sums.iter_mut().zip(row) {
                *sum = sum.wrapping_add(weight);
            }
        }
        (*was, kept.0) = (*ground, sums);
        kept
    }
}
