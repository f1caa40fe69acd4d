//! Moving the weights so that the evaluation foretells the labels: gradient descent, by Adam.

use std::ops::{Range, RangeInclusive};

use strata_sdk::Dice;
use strata_sdk::geometry::bits::Processor;
use strata_sdk::geometry::with_cpu;

use super::model::{Lanes, Model, Part};
use super::samples::Sample;
use super::workers::Workers;
use crate::computer::evaluation::Weights;
use crate::computer::evaluation::network::PIECES;

const PASSES: usize = 2;
const BATCH: RangeInclusive<usize> = 256..=4_096;
/// The longest step of a weight, when the weights are mature.
const PACE: f32 = 0.000_5;

/// New weights for `samples`, which it shuffles. `maturity` is above 0 and at most 1: the more the old
/// weights have learned already, the less they move. It tells `progress` the steps that are done, and
/// how many there are.
pub(super) fn fit(
    (weights, maturity): (&Weights, f32),
    samples: &mut [Sample],
    (workers, dice): (Workers, &mut Dice),
    mut progress: impl FnMut(usize, usize),
) -> Weights {
    let mut model = Model::new(weights);
    let mut descents: Vec<_> = model.0.iter().map(Descent::new).collect();
    // Few samples make smaller batches, so that there are still enough steps.
    let size = (samples.len() / 400).clamp(*BATCH.start(), *BATCH.end());
    let batches = samples.len().div_ceil(size);
    let (steps, pull) = (PASSES * batches, maturity / batches as f32);
    for pass in 0..PASSES {
        dice.shuffle(samples);
        for (step, batch) in (pass * batches..).zip(samples.chunks(size)) {
            // Each part reads the batch twice, and a copy lies closer together in memory.
            let batch = batch.to_vec();
            let (guesses, misses) = model.guess(&batch, workers);
            // Slowly at first, until the variance is known, and ever more slowly to settle.
            let (begun, done) = ((step + 1) as f32 / 200.0, step as f32 / steps as f32);
            let pace = PACE / maturity * begun.min(1.0) * (1.0 - done);
            let jobs = model.0.iter_mut().zip(&mut descents).zip(&guesses);
            workers.map(jobs, |((part, descent), guesses)| {
                with_cpu!(Processor::best(), |_cpu| {
                    part.blame(&batch, (guesses, &misses), &mut descent.slopes);
                    descent.step(part.rows_mut(), pace, pull);
                });
            });
            progress(step + 1, steps);
        }
    }
    model.rounded()
}

/// The mean squared error of what `weights` expect of `samples`.
pub(super) fn error(weights: &Weights, samples: &[Sample], workers: Workers) -> f64 {
    let model = Model::new(weights);
    let misses = samples.chunks(*BATCH.end()).flat_map(|batch| model.guess(batch, workers).1);
    misses.map(|miss| f64::from(miss.excess).powi(2)).sum::<f64>() / samples.len().max(1) as f64
}

/// What is kept for one part.
struct Descent {
    slopes: Vec<Lanes>,
    tiers: Vec<Tier>,
}

/// Some of a part's rows, in groups that move as one. What holds for a piece on one square mostly holds
/// on others, and a group learns that from far fewer games than each of its rows would.
struct Tier {
    rows: Range<usize>,
    /// The rows in a group.
    size: usize,
    /// How strongly a group is drawn back to where it started, in samples. That keeps it sensible if few
    /// positions have it, and keeps the network from learning the games by heart.
    tether: f32,
    /// For each group: how far it has moved, its momentum and its variance.
    groups: Vec<[Lanes; 3]>,
}

impl Descent {
    fn new(part: &Part) -> Self {
        let all = part.rows().len();
        let tier = |rows: Range<usize>, size, tether| Tier {
            groups: vec![Default::default(); rows.len() / size],
            rows,
            size,
            tether,
        };
        let tiers = match part {
            // A piece on one square, on one rank, and anywhere; then the other rows.
            Part::Strip(_) => vec![
                tier(0..PIECES, 1, 1_500.0),
                tier(0..PIECES, 8, 1_500.0),
                tier(0..PIECES, 64, 300.0),
                tier(PIECES..all, 1, 100.0),
            ],
            Part::Scores(_) => vec![tier(0..all, 1, 100.0)],
        };
        Self { slopes: vec![Lanes::default(); all], tiers }
    }

    /// `pull` is the share of each tether that falls to this step.
    #[inline(always)]
    fn step(&mut self, rows: &mut [Lanes], pace: f32, pull: f32) {
        for tier in &mut self.tiers {
            let (rows, slopes) = (&mut rows[tier.rows.clone()], &self.slopes[tier.rows.clone()]);
            let tether = tier.tether * pull;
            let groups = rows.chunks_mut(tier.size).zip(slopes.chunks(tier.size));
            for ((rows, slopes), [moved, momentum, variance]) in groups.zip(&mut tier.groups) {
                let (mut total, mut step) = (Lanes::default(), Lanes::default());
                for slope in slopes {
                    total.add(slope);
                }
                for (lane, slope) in total.0.into_iter().enumerate() {
                    // A trace of slope keeps the averages from fading to subnormal numbers, which are slow.
                    let slope = slope + tether * moved.0[lane] + 1e-9;
                    momentum.0[lane] += 0.1 * (slope - momentum.0[lane]);
                    variance.0[lane] += 0.005 * (slope * slope + 1e-18 - variance.0[lane]);
                    step.0[lane] = -pace * momentum.0[lane] / (variance.0[lane].sqrt() + 1e-3);
                }
                moved.add(&step);
                for row in rows {
                    row.add(&step);
                }
            }
        }
        self.slopes.fill(Lanes::default());
    }
}
