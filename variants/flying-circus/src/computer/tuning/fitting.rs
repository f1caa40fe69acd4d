//! Moving the weights so that the evaluation foretells the labels: logistic regression, by Adam.

use strata_sdk::geometry::bits::Portable;
use strata_sdk::{Dice, Seed};

use super::{SPREAD, expectation, write};
use crate::computer::evaluation::{self, FULL_CHANCES, Ledger, OPENING, Score, Weights, terms};
use crate::{Options, notation};

const PASSES: usize = 24;
const BATCH: usize = 4_096;
/// How firmly a weight is held to where it started. It matters for those that few positions have.
const TETHER: f32 = 0.002;

/// What [`fit`] found.
#[derive(Debug)]
#[non_exhaustive]
pub struct Fit {
    /// The text for `weights.txt`.
    pub weights: String,
    /// The mean squared error over a twentieth of the positions that was set aside, before and after.
    pub error: (f32, f32),
}

/// For each weight, its early and late value.
type Model = Vec<[f32; 2]>;

struct Sample {
    /// The places of the weights that count, and how many times each.
    counts: Vec<(u16, i16)>,
    /// How much the early and the late values count.
    shares: [f32; 2],
    label: f32,
}

/// Tunes `weights` to the lines of `positions`, as [`super::play`] wrote them.
pub fn fit(weights: &str, positions: &str) -> Result<Fit, String> {
    let mut weights = Weights::read(weights)?;
    let read = |(line, number)| {
        Sample::read(line, &weights)
            .ok_or_else(|| format!("line {number} is not a labelled position"))
    };
    let mut samples = positions.lines().zip(1..).map(read).collect::<Result<Vec<_>, _>>()?;
    let aside = samples.split_off(samples.len() - samples.len() / 20);
    let start: Model = weights.0.iter().map(|w| [w.early() as f32, w.late() as f32]).collect();
    let tuned = descend(&start, &mut samples);
    for (weight, [early, late]) in weights.0.iter_mut().zip(&tuned) {
        *weight = Score::new(early.round() as i32, late.round() as i32);
    }
    let error = |model| {
        aside.iter().map(|sample| sample.miss(model).powi(2)).sum::<f32>() / aside.len() as f32
    };
    Ok(Fit { weights: write(&weights), error: (error(&start), error(&tuned)) })
}

fn descend(start: &Model, samples: &mut [Sample]) -> Model {
    let zero = vec![[0.0; 2]; terms::COUNT];
    let (mut model, mut momentum, mut variance) = (start.clone(), zero.clone(), zero.clone());
    let tether = TETHER * BATCH as f32 / samples.len() as f32;
    let mut dice = Dice::new(Seed(0));
    for pass in 0..PASSES {
        let pace = 0.8 * (1.0 - pass as f32 / PASSES as f32).powi(2);
        dice.shuffle(samples);
        for batch in samples.chunks_exact(BATCH) {
            let mut slope = zero.clone();
            for sample in batch {
                let miss = sample.miss(&model) / SPREAD;
                for &(place, times) in &sample.counts {
                    for (slope, share) in slope[usize::from(place)].iter_mut().zip(sample.shares) {
                        *slope += miss * share * f32::from(times);
                    }
                }
            }
            for (place, half) in (0..terms::COUNT).flat_map(|place| [(place, 0), (place, 1)]) {
                let slope = slope[place][half] + tether * (model[place][half] - start[place][half]);
                let (momentum, variance) = (&mut momentum[place][half], &mut variance[place][half]);
                *momentum += 0.1 * (slope - *momentum);
                *variance += 0.01 * (slope * slope - *variance);
                model[place][half] -= pace * *momentum / (variance.sqrt() + 1e-6);
            }
        }
    }
    model
}

impl Sample {
    fn read(line: &str, weights: &Weights) -> Option<Self> {
        let mut fields = line.splitn(4, ' ');
        let label = fields.next()?.parse().ok()?;
        let (levels, climb) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
        let options = Options { levels, climb, ..Options::default() }.check().ok()?;
        let position = notation::read_position(fields.next()?, options).ok()?;
        let mut counts = Counts([0; terms::COUNT]);
        evaluation::survey(Portable, &position, &mut counts);
        let leads = evaluation::evaluate(Portable, &position, weights) > 0;
        let leader = if leads { position.turn } else { !position.turn };
        let chances = evaluation::chances(&position, leader) as f32 / FULL_CHANCES as f32;
        let early = evaluation::stage(&position) as f32 / OPENING as f32;
        let counts = (0..).zip(counts.0).filter(|&(_, times)| times != 0).collect();
        Some(Self { counts, shares: [early * chances, (1.0 - early) * chances], label })
    }

    /// How far the `model` expects too much.
    fn miss(&self, model: &Model) -> f32 {
        let worth = |&(place, times): &(u16, i16)| {
            let [early, late] = model[usize::from(place)];
            (early * self.shares[0] + late * self.shares[1]) * f32::from(times)
        };
        expectation(self.counts.iter().map(worth).sum()) - self.label
    }
}

struct Counts([i16; terms::COUNT]);

impl Ledger for Counts {
    fn enter(&mut self, place: usize, times: i32) {
        self.0[place] += times as i16;
    }

    fn turn_over(&mut self) {
        for times in &mut self.0 {
            *times = -*times;
        }
    }
}
