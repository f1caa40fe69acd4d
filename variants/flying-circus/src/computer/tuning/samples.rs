//! The quiet positions of games, each with what the evaluation counts in it and a label.

use strata_sdk::geometry::bits::{Portable, Processor};

use super::expectation;
use super::games::{Played, Turn};
use crate::computer::evaluation::{self, FULL_CHANCES, Ledger, OPENING};
use crate::computer::exchange;
use crate::pieces::Side;
use crate::rules::ground::Ground;
use crate::rules::position::Position;

/// How much of a position's label comes from the next one's, and not from its own search. The result
/// alone says little about an early position, and the search alone teaches nothing new.
const HINDSIGHT: f32 = 0.8;

pub(super) struct Sample {
    pub(super) ground: Ground,
    pub(super) mover: Side,
    /// The places of the scores that count, and how many times each.
    pub(super) counts: Box<[(u16, i16)]>,
    /// How much the early and the late scores count.
    pub(super) shares: [f32; 2],
    /// How much of a lead counts if it is the mover's, and if it is the other side's.
    pub(super) chances: [f32; 2],
    /// From 0 to 1, for the mover.
    pub(super) label: f32,
}

impl Sample {
    pub(super) fn all_of(game: &Played) -> impl Iterator<Item = Self> {
        let mut label = game.result;
        game.turns.iter().rev().filter_map(move |&Turn { ref position, chosen, score }| {
            label = HINDSIGHT * (1.0 - label) + (1.0 - HINDSIGHT) * expectation(score as f32);
            let is_quiet = !position.is_checked(Portable, position.turn)
                && exchange::gain(Processor::Portable, position, chosen).is_none();
            (is_quiet && evaluation::rout(position).is_none()).then(|| Self::new(position, label))
        })
    }

    pub(super) fn new(position: &Position, label: f32) -> Self {
        let mut counts = Counts(Vec::with_capacity(96));
        evaluation::survey(Portable, position, &mut counts);
        let early = evaluation::stage(position) as f32 / OPENING as f32;
        let chances = |leader| evaluation::chances(position, leader) as f32 / FULL_CHANCES as f32;
        Self {
            ground: position.ground,
            mover: position.turn,
            counts: counts.0.as_slice().into(),
            shares: [early, 1.0 - early],
            chances: [position.turn, !position.turn].map(chances),
            label,
        }
    }
}

struct Counts(Vec<(u16, i16)>);

impl Ledger for Counts {
    fn enter(&mut self, place: usize, times: i32) {
        if times != 0 {
            self.0.push((place as u16, times as i16));
        }
    }

    fn turn_over(&mut self) {
        for (_, times) in &mut self.0 {
            *times = -*times;
        }
    }
}
