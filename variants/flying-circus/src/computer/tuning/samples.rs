//! The quiet positions of games, each with what the evaluation counts in it and a label.

use arrayvec::ArrayVec;
use strata_sdk::geometry::bits::{Cpu, Processor};
use strata_sdk::geometry::with_cpu;

use super::games::{Played, Turn};
use crate::computer::evaluation::{self, FULL_CHANCES, Ledger, OPENING, network, terms};
use crate::computer::exchange;
use crate::rules::position::Position;

/// The lead that makes the odds e to 1.
pub(super) const SPREAD: f32 = 190.0;

/// How much of a position's label comes from the next one's, and not from its own search. The result
/// alone says little about an early position, and the search alone teaches nothing new.
const HINDSIGHT: f32 = 0.8;

/// The chance, with a draw as half, that a lead of `score` hundredths of a pawn is taken to give.
pub(super) fn expectation(score: f32) -> f32 {
    1.0 / (1.0 + (-score / SPREAD).exp())
}

#[derive(Clone)]
pub(super) struct Sample {
    /// The network's rows for the pieces, before a view is applied.
    pub(super) inputs: Box<[u16]>,
    /// The mover's view, and the other side's.
    pub(super) views: [u16; 2],
    pub(super) outputs: u16,
    /// The places of the scores that count, and how many times each.
    pub(super) counts: Box<[(u8, i8)]>,
    /// How much the early scores count. The late ones have the rest.
    pub(super) early: f32,
    /// How much of a lead counts if it is the mover's, and if it is the other side's.
    pub(super) chances: [f32; 2],
    /// From 0 to 1, for the mover.
    pub(super) label: f32,
}

impl Sample {
    pub(super) fn all_of(game: &Played) -> Vec<Self> {
        let (mut label, processor) = (game.result, Processor::best());
        let samples =
            game.turns.iter().rev().filter_map(|&Turn { ref position, chosen, score }| {
                label = HINDSIGHT * (1.0 - label) + (1.0 - HINDSIGHT) * expectation(score as f32);
                with_cpu!(processor, |cpu| {
                    let is_quiet = !position.is_checked(cpu, position.turn)
                        && exchange::gain(processor, position, chosen).is_none();
                    if is_quiet && evaluation::rout(position).is_none() {
                        Some(Self::new(cpu, position, label))
                    } else {
                        None
                    }
                })
            });
        samples.collect()
    }

    #[inline(always)]
    pub(super) fn new(cpu: impl Cpu, position: &Position, label: f32) -> Self {
        let (ground, sides) = (&position.ground, [position.turn, !position.turn]);
        let mut counts = Counts(Vec::with_capacity(96));
        evaluation::survey(cpu, position, &mut counts);
        let inputs: ArrayVec<_, 64> =
            ground.occupied().into_iter().map(|at| network::piece(ground, at)).collect();
        Self {
            inputs: inputs.as_slice().into(),
            views: sides.map(|side| network::view(ground, side)),
            outputs: network::outputs(ground) as u16,
            counts: counts.0.as_slice().into(),
            early: evaluation::stage(position) as f32 / OPENING as f32,
            chances: sides
                .map(|side| evaluation::chances(position, side) as f32 / FULL_CHANCES as f32),
            label,
        }
    }
}

/// Millions of samples are held at once, so a place has one byte.
struct Counts(Vec<(u8, i8)>);

const _: () = assert!(terms::COUNT <= 1 << u8::BITS);

impl Ledger for Counts {
    #[inline(always)]
    fn enter(&mut self, place: usize, times: i32) {
        if times != 0 {
            self.0.push((place as u8, times as i8));
        }
    }

    #[inline(always)]
    fn turn_over(&mut self) {
        for (_, times) in &mut self.0 {
            *times = -*times;
        }
    }
}
