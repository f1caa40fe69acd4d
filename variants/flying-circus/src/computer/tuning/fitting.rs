//! Moving the weights so that the evaluation foretells the labels: gradient descent, by Adam.

use strata_sdk::geometry::bits::Processor;
use strata_sdk::geometry::with_cpu;
use strata_sdk::{Dice, Seed};

use super::games::Played;
use super::model::{Model, SIZE};
use super::samples::Sample;
use super::{Tuned, write};

const PASSES: usize = 2;
const BATCH: usize = 4_096;
/// The longest step of a weight.
const PACE: f32 = 0.000_5;
/// How strongly a weight is drawn back to where it started, in samples. That keeps it sensible if
/// few positions have it, and keeps the network from learning the games by heart.
const TETHER: f32 = 60.0;

/// What [`fit`] found.
#[derive(Debug)]
#[non_exhaustive]
pub struct Fit {
    /// The new weights.
    pub tuned: Tuned,
    /// The mean squared error over a twentieth of the games that was set aside, before and after.
    pub error: (f32, f32),
}

/// Tunes `weights` to the lines of `games`, as [`super::play`] wrote them.
pub fn fit(weights: &Tuned, games: &str) -> Result<Fit, String> {
    let start = Model::new(&weights.read()?);
    let (mut samples, mut aside) = (Vec::new(), Vec::new());
    for (number, line) in (1..).zip(games.lines()) {
        let game = Played::read(line).ok_or_else(|| format!("line {number} is not a game"))?;
        if number % 20 == 1 { &mut aside } else { &mut samples }.extend(Sample::all_of(&game));
    }
    if samples.is_empty() || aside.is_empty() {
        return Err("there are too few games".to_owned());
    }
    // Compiled for the processor's widest vectors, this is several times as fast.
    let tuned = with_cpu!(Processor::best(), |_cpu| descend(&start, &mut samples));
    let error = |model: &Model| {
        let squares = aside.iter().map(|sample| f64::from(model.guess(sample).miss).powi(2));
        (squares.sum::<f64>() / aside.len() as f64) as f32
    };
    Ok(Fit { tuned: write(&tuned.rounded()), error: (error(&start), error(&tuned)) })
}

#[inline(always)]
fn descend(start: &Model, samples: &mut [Sample]) -> Model {
    let [mut slope, mut momentum, mut variance] = [(); 3].map(|()| Model::zero());
    let (mut model, mut dice) = (start.clone(), Dice::new(Seed(0)));
    let batches = samples.len().div_ceil(BATCH);
    let tether = TETHER / batches as f32;
    for pass in 0..PASSES {
        dice.shuffle(samples);
        for (step, batch) in (pass * batches..).zip(samples.chunks(BATCH)) {
            for sample in batch {
                model.blame(sample, &mut slope);
            }
            // Slowly at first, until the variance is known, and ever more slowly to settle.
            let (begun, done) =
                ((step + 1) as f32 / 200.0, step as f32 / (PASSES * batches) as f32);
            let pace = PACE * begun.min(1.0) * (1.0 - done);
            for place in 0..SIZE {
                // A trace of slope keeps the averages from fading to subnormal numbers, which are slow.
                let pull = tether * (model.0[place] - start.0[place]) + 1e-9;
                let slope = std::mem::take(&mut slope.0[place]) + pull;
                momentum.0[place] += 0.1 * (slope - momentum.0[place]);
                variance.0[place] += 0.005 * (slope * slope - variance.0[place]);
                model.0[place] -= pace * momentum.0[place] / (variance.0[place].sqrt() + 1e-3);
            }
        }
    }
    model
}
