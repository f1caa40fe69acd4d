//! The evaluation in floating point, with the slope of its error.

use arrayvec::ArrayVec;

use super::samples::Sample;
use super::{SPREAD, expectation};
use crate::computer::evaluation::network::{
    self, INPUTS, Network, ONE, POINT, Row, STAGES, View, WIDTH,
};
use crate::computer::evaluation::{Score, Weights, terms};

/// The network's rows and then the scores, as one run of numbers.
pub(super) const SIZE: usize = SCORES + 2 * terms::COUNT;
const SCORES: usize = (INPUTS + 2 * STAGES) * WIDTH;

type Lanes = [f32; WIDTH];

/// The scores and the outputs are in units of [`SPREAD`], so that one pace suits all.
#[derive(Clone)]
pub(super) struct Model(pub(super) Box<[f32; SIZE]>);

/// What the model makes of one sample.
pub(super) struct Guess {
    /// For the mover and the other side, the inputs that it sees and its sums between 0 and 1.
    views: [(ArrayVec<u16, 65>, Lanes); 2],
    /// How much of the lead counted.
    chances: f32,
    /// How far it expects too much.
    pub(super) miss: f32,
}

/// What stands for 1 in the row at `place`.
fn unit(place: usize) -> f32 {
    if place < INPUTS { ONE.into() } else { SPREAD * POINT as f32 }
}

impl Model {
    pub(super) fn zero() -> Self {
        Self(vec![0.0; SIZE].try_into().expect("it has that size"))
    }

    pub(super) fn new(Weights { scores, network }: &Weights) -> Self {
        let mut model = Self::zero();
        for (place, row) in network.inputs.iter().chain(&network.outputs).enumerate() {
            *model.row_mut(place) = row.0.map(|weight| f32::from(weight) / unit(place));
        }
        for (place, score) in scores.iter().enumerate() {
            *model.score_mut(place) =
                [score.early(), score.late()].map(|half| half as f32 / SPREAD);
        }
        model
    }

    pub(super) fn rounded(&self) -> Weights {
        let row = |place| Row(self.row(place).map(|lane| (lane * unit(place)).round() as i16));
        let score = |place| {
            let [early, late] = self.score(place).map(|half| (half * SPREAD).round() as i32);
            Score::new(early, late)
        };
        let inputs = Box::new(std::array::from_fn(row));
        let network = Network { inputs, outputs: std::array::from_fn(|place| row(INPUTS + place)) };
        Weights { scores: Box::new(std::array::from_fn(score)), network }
    }

    #[inline(always)]
    pub(super) fn guess(&self, sample: &Sample) -> Guess {
        let Sample { ground, mover, shares, .. } = sample;
        let (mut views, mut worths) =
            ([(); 2].map(|()| (ArrayVec::new(), [0.0; WIDTH])), [0.0; 16]);
        for ((inputs, held), (side, outputs)) in
            views.iter_mut().zip([*mover, !*mover].into_iter().zip(outputs(sample)))
        {
            let view = View::of(side, ground);
            inputs.push(INPUTS as u16 - 1);
            inputs.extend(
                ground.occupied().into_iter().map(|at| view.input(ground.occupant(at), at) as u16),
            );
            let mut sums = [0.0_f32; WIDTH];
            for &input in &*inputs {
                add(&mut sums, self.row(input.into()), 1.0);
            }
            *held = sums.map(|sum| sum.clamp(0.0, 1.0));
            // Sixteen running totals, since floats are added in the order written.
            for (sums, weights) in
                held.as_chunks::<16>().0.iter().zip(self.row(outputs).as_chunks::<16>().0)
            {
                add(
                    &mut worths,
                    &std::array::from_fn(|lane| sums[lane] * sums[lane] * weights[lane]),
                    1.0,
                );
            }
        }
        let counted = sample.counts.iter().map(|&(place, times)| {
            let [early, late] = self.score(place.into());
            (early * shares[0] + late * shares[1]) * f32::from(times)
        });
        let lead: f32 = counted.chain(worths).sum();
        let chances = sample.chances[usize::from(lead <= 0.0)];
        Guess { views, chances, miss: expectation(lead * chances * SPREAD) - sample.label }
    }

    /// Adds to `slope` how the error on `sample` grows with each number.
    #[inline(always)]
    pub(super) fn blame(&self, sample: &Sample, slope: &mut Self) {
        let Guess { views, chances, miss } = &self.guess(sample);
        let blame = miss * chances;
        for &(place, times) in &sample.counts {
            add(slope.score_mut(place.into()), &sample.shares, blame * f32::from(times));
        }
        for ((inputs, sums), outputs) in views.iter().zip(outputs(sample)) {
            add(slope.row_mut(outputs), &sums.map(|sum| sum * sum), blame);
            let weights = self.row(outputs);
            let blames = std::array::from_fn(|lane| {
                if sums[lane] < 1.0 { 2.0 * blame * weights[lane] * sums[lane] } else { 0.0 }
            });
            for &input in inputs {
                add(slope.row_mut(input.into()), &blames, 1.0);
            }
        }
    }

    #[inline(always)]
    fn row(&self, place: usize) -> &Lanes {
        &self.0.as_chunks().0[place]
    }

    #[inline(always)]
    fn row_mut(&mut self, place: usize) -> &mut Lanes {
        &mut self.0.as_chunks_mut().0[place]
    }

    #[inline(always)]
    fn score(&self, place: usize) -> [f32; 2] {
        self.0[SCORES..].as_chunks().0[place]
    }

    #[inline(always)]
    fn score_mut(&mut self, place: usize) -> &mut [f32; 2] {
        &mut self.0[SCORES..].as_chunks_mut().0[place]
    }
}

/// The rows that weigh the mover's sums and the other side's.
#[inline(always)]
fn outputs(sample: &Sample) -> [usize; 2] {
    [0, 1].map(|view| INPUTS + 2 * network::stage(&sample.ground) + view)
}

#[inline(always)]
fn add<const N: usize>(totals: &mut [f32; N], parts: &[f32; N], times: f32) {
    for (total, part) in totals.iter_mut().zip(parts) {
        *total += part * times;
    }
}
