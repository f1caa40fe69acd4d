//! The evaluation in floating point, with the slope of its error.
//!
//! The network's sums meet only in its result. So it is kept as strips of a few sums each, which
//! fit a core's cache and can be worked on by different threads.

use std::array;

use strata_sdk::geometry::bits::Processor;
use strata_sdk::geometry::with_cpu;

use super::samples::{SPREAD, Sample, expectation};
use super::workers::Workers;
use crate::computer::evaluation::network::{INPUTS, Network, ONE, PIECES, POINT, Row, WIDTH};
use crate::computer::evaluation::{Score, Weights, terms};

const LANES: usize = 16;
const STRIPS: usize = WIDTH / LANES;

/// One line of the cache.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Lanes(pub(super) [f32; LANES]);

impl Lanes {
    #[inline(always)]
    pub(super) fn add(&mut self, other: &Self) {
        for (total, part) in self.0.iter_mut().zip(other.0) {
            *total += part;
        }
    }
}

/// The scores and the outputs are in units of [`SPREAD`], so that one pace suits all.
#[derive(Clone)]
pub(super) enum Part {
    /// Some lanes of each of the network's rows.
    Strip(Vec<Lanes>),
    /// The early and the late weight of each place, as the first two lanes of a row.
    Scores(Vec<Lanes>),
}

/// What one part makes of a batch of samples.
pub(super) struct Guesses {
    /// What it adds to each lead.
    leads: Vec<f32>,
    /// A strip's sums between 0 and 1, for the mover and for the other side.
    held: Vec<[Lanes; 2]>,
}

impl Part {
    pub(super) fn rows(&self) -> &[Lanes] {
        let (Self::Strip(rows) | Self::Scores(rows)) = self;
        rows
    }

    pub(super) fn rows_mut(&mut self) -> &mut [Lanes] {
        let (Self::Strip(rows) | Self::Scores(rows)) = self;
        rows
    }

    #[inline(always)]
    fn guess(&self, batch: &[Sample]) -> Guesses {
        let (mut leads, mut held) =
            (Vec::with_capacity(batch.len()), Vec::with_capacity(batch.len()));
        for sample in batch {
            match self {
                Self::Strip(rows) => {
                    let mut sums = [rows[PIECES]; 2];
                    for &input in &sample.inputs {
                        sums[0].add(&rows[usize::from(input ^ sample.views[0])]);
                        sums[1].add(&rows[usize::from(input ^ sample.views[1])]);
                    }
                    let mut worths = Lanes::default();
                    for (sums, weights) in sums.iter_mut().zip(&rows[sample.outputs.into()..]) {
                        for lane in 0..LANES {
                            sums.0[lane] = sums.0[lane].clamp(0.0, 1.0);
                            worths.0[lane] += sums.0[lane] * sums.0[lane] * weights.0[lane];
                        }
                    }
                    leads.push(worths.0.iter().sum());
                    held.push(sums);
                }
                Self::Scores(rows) => {
                    let mut totals = [0.0; 2];
                    for &(place, times) in &sample.counts {
                        for (total, weight) in totals.iter_mut().zip(rows[usize::from(place)].0) {
                            *total += weight * f32::from(times);
                        }
                    }
                    leads.push(totals[0] * sample.early + totals[1] * (1.0 - sample.early));
                }
            }
        }
        Guesses { leads, held }
    }

    /// Adds to `slopes` how the error on `batch` grows with each number of this part.
    #[inline(always)]
    pub(super) fn blame(
        &self,
        batch: &[Sample],
        (guesses, misses): (&Guesses, &[Miss]),
        slopes: &mut [Lanes],
    ) {
        for (index, (sample, &Miss { slope, .. })) in batch.iter().zip(misses).enumerate() {
            match self {
                Self::Strip(rows) => {
                    let mut blames = [Lanes::default(); 2];
                    for (view, Lanes(sums)) in guesses.held[index].into_iter().enumerate() {
                        let outputs = usize::from(sample.outputs) + view;
                        let (weights, mut squares) = (rows[outputs], Lanes::default());
                        for (lane, sum) in sums.into_iter().enumerate() {
                            squares.0[lane] = slope * sum * sum;
                            let unheld = if sum < 1.0 { sum } else { 0.0 };
                            blames[view].0[lane] = 2.0 * slope * weights.0[lane] * unheld;
                        }
                        slopes[outputs].add(&squares);
                        slopes[PIECES].add(&blames[view]);
                    }
                    for &input in &sample.inputs {
                        slopes[usize::from(input ^ sample.views[0])].add(&blames[0]);
                        slopes[usize::from(input ^ sample.views[1])].add(&blames[1]);
                    }
                }
                Self::Scores(_) => {
                    for &(place, times) in &sample.counts {
                        let (Lanes(row), slope) =
                            (&mut slopes[usize::from(place)], slope * f32::from(times));
                        row[0] += slope * sample.early;
                        row[1] += slope * (1.0 - sample.early);
                    }
                }
            }
        }
    }
}

/// How the model errs on one sample.
pub(super) struct Miss {
    /// How far it expects too much.
    pub(super) excess: f32,
    /// How its error, the cross-entropy, grows with the lead.
    slope: f32,
}

/// The strips, and then the scores.
#[derive(Clone)]
pub(super) struct Model(pub(super) Vec<Part>);

/// What stands for 1 in the network's row at `place`.
fn unit(place: usize) -> f32 {
    if place < INPUTS { ONE.into() } else { SPREAD * POINT as f32 }
}

impl Model {
    pub(super) fn new(Weights { scores, network }: &Weights) -> Self {
        let strip = |strip: usize| {
            let rows = network.0.iter().enumerate().map(|(place, Row(row))| {
                Lanes(array::from_fn(|lane| f32::from(row[strip * LANES + lane]) / unit(place)))
            });
            Part::Strip(rows.collect())
        };
        let scores = scores.iter().map(|score| {
            let mut row = Lanes::default();
            (row.0[0], row.0[1]) = (score.early() as f32 / SPREAD, score.late() as f32 / SPREAD);
            row
        });
        Self((0..STRIPS).map(strip).chain([Part::Scores(scores.collect())]).collect())
    }

    pub(super) fn rounded(&self) -> Weights {
        let weight = |place: usize, lane: usize| self.0[lane / LANES].rows()[place].0[lane % LANES];
        let row =
            |place| Row(array::from_fn(|lane| (weight(place, lane) * unit(place)).round() as i16));
        let scores: [Score; terms::COUNT] = array::from_fn(|place| {
            let [early, late, ..] =
                self.0[STRIPS].rows()[place].0.map(|half| (half * SPREAD).round() as i32);
            Score::new(early, late)
        });
        Weights { scores: Box::new(scores), network: Network::new(row) }
    }

    /// The guesses of each part, and the miss on each sample.
    pub(super) fn guess(&self, batch: &[Sample], workers: Workers) -> (Vec<Guesses>, Vec<Miss>) {
        // Compiled for the processor's widest vectors, this is several times as fast.
        let guesses = workers
            .map(self.0.iter(), |part| with_cpu!(Processor::best(), |_cpu| part.guess(batch)));
        let misses = batch.iter().enumerate().map(|(index, sample)| {
            let lead: f32 = guesses.iter().map(|part| part.leads[index]).sum();
            let chances = sample.chances[usize::from(lead <= 0.0)];
            let excess = expectation(lead * chances * SPREAD) - sample.label;
            Miss { excess, slope: excess * chances }
        });
        let misses = misses.collect();
        (guesses, misses)
    }
}
