//! Counting paths of legal moves. As in chess, the count ignores the draws of FC-14.

use strata_sdk::geometry::bits::{Bitboard, Cpu};

use super::Mover;
use crate::rules::moves::Move;

/// The number of paths of `depth` moves.
#[inline(always)]
pub(crate) fn perft<C: Cpu>(mover: &Mover<'_, C>, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 => leaves(mover),
        _ => branches(mover, depth),
    }
}

#[inline(always)]
fn leaves<C: Cpu>(mover: &Mover<'_, C>) -> u64 {
    mover.cpu.run(
        #[inline(always)]
        || mover.count().into(),
    )
}

fn branches<C: Cpu>(mover: &Mover<'_, C>, depth: u32) -> u64 {
    let Mover { cpu, us, .. } = *mover;
    let mut paths = 0;
    cpu.run(
        #[inline(always)]
        || {
            mover.each_move(
                #[inline(always)]
                |chosen| {
                    let (mut new_ground, mut new_sky);
                    let (mut ground, mut sky) = (mover.ground, mover.sky);
                    let mut en_passant = Bitboard::EMPTY;
                    if !matches!(chosen, Move::Flight { .. }) {
                        new_ground = *ground;
                        en_passant = new_ground.play(us, chosen);
                        ground = &new_ground;
                    }
                    if !matches!(chosen, Move::Ground { .. }) {
                        new_sky = *sky;
                        new_sky.play(us, chosen);
                        sky = &new_sky;
                    }
                    paths += next(&Mover::new(cpu, ground, sky, !us, en_passant), depth - 1);
                },
            );
        },
    );
    paths
}

/// Keeps the move generator from being inlined into each of its own dozen calls.
#[inline(never)]
fn next<C: Cpu>(mover: &Mover<'_, C>, depth: u32) -> u64 {
    perft(mover, depth)
}
