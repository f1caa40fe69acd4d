//! Logistic regression with a normal prior on each weight, by Newton's method.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::sync::atomic::AtomicBool;

use crate::pool::{self, Quota};

/// The groups are summed in this many parts, however many threads there are, so that the sums round alike.
const PARTS: usize = 8;

/// A share of a win, and the amounts that are to explain it, in the order of their indices.
pub(crate) struct Row {
    amounts: Box<[(u32, f32)]>,
    target: f32,
}

impl Row {
    /// A row for each side against the next, from their `scores` and their own `amounts`. A single side stands alone.
    pub(crate) fn between_sides<I: Iterator<Item = (u32, f32)>>(
        scores: &[f32],
        amounts: impl Fn(usize) -> I,
    ) -> Vec<Self> {
        let sides = scores.len();
        let row = |own: usize| {
            let (rival, mut sums) = ((own + 1) % sides, BTreeMap::<u32, f32>::new());
            let against =
                amounts(rival).filter(|_| sides > 1).map(|(index, amount)| (index, -amount));
            amounts(own)
                .chain(against)
                .for_each(|(index, amount)| *sums.entry(index).or_default() += amount);
            let target = match sides {
                1 | 2 => scores[own],
                _ => f32::from(scores[own].total_cmp(&scores[rival]) as i8 + 1) / 2.0,
            };
            Self {
                amounts: sums.into_iter().filter(|&(_, amount)| amount != 0.0).collect(),
                target,
            }
        };
        (0..if sides == 2 { 1 } else { sides }).map(row).collect()
    }

    pub(crate) fn len(&self) -> usize {
        self.amounts.len()
    }

    pub(crate) fn has(&self, index: u32) -> bool {
        self.amounts.iter().any(|&(other, _)| other == index)
    }

    fn odds(&self, weights: &[f64]) -> f64 {
        self.amounts
            .iter()
            .map(|&(index, amount)| weights[index as usize] * f64::from(amount))
            .sum()
    }
}

/// Rows that are not independent, as they come from one game.
pub(crate) struct Group {
    pub(crate) rows: Vec<Row>,
    /// How much each counts.
    weight: f64,
}

impl Group {
    /// Together the `rows` count as `most` independent ones at most.
    pub(crate) fn new(rows: Vec<Row>, most: f32) -> Self {
        Self { weight: (f64::from(most) / rows.len().max(1) as f64).min(1.0), rows }
    }
}

/// What is believed of a weight before any data.
#[derive(Clone, Copy)]
pub(crate) struct Prior {
    pub(crate) mean: f64,
    pub(crate) deviation: f64,
}

impl Prior {
    fn precision(self) -> f64 {
        1.0 / (self.deviation * self.deviation)
    }
}

pub(crate) struct Regression<'a> {
    pub(crate) groups: &'a [Group],
    /// The number of weights.
    pub(crate) size: usize,
    pub(crate) threads: usize,
}

/// The loss at some weights, its gradient, and the lower triangle of its Hessian by rows.
struct Slopes {
    loss: f64,
    gradient: Vec<f64>,
    hessian: Vec<f64>,
}

impl Regression<'_> {
    /// For each index, the root mean square of the amounts that are not 0; 1 if there is none.
    pub(crate) fn typical_amounts(&self) -> Vec<f64> {
        let mut sums = vec![(0.0, 0.0); self.size];
        for &(index, amount) in
            self.groups.iter().flat_map(|it| &it.rows).flat_map(|row| &row.amounts)
        {
            let (squares, count) = &mut sums[index as usize];
            (*squares, *count) = (*squares + f64::from(amount).powi(2), *count + 1.0);
        }
        sums.into_iter()
            .map(
                |(squares, count): (f64, f64)| {
                    if squares > 0.0 { (squares / count).sqrt() } else { 1.0 }
                },
            )
            .collect()
    }

    /// The likeliest weights, from a start at `weights`.
    pub(crate) fn fit(&self, priors: &[Prior], mut weights: Vec<f64>) -> Vec<f64> {
        /// A step that would lower the loss by less is not worth another pass.
        const SETTLED: f64 = 0.05;
        let mut at = self.slopes(priors, &weights);
        for _ in 0..30 {
            let step = solve(&factor(at.hessian.clone(), self.size), &at.gradient);
            if dot(&step, &at.gradient) / 2.0 < SETTLED {
                break;
            }
            // Far from the best, a whole step may overshoot.
            let better = (0..12).find_map(|halvings| {
                let share = 0.5_f64.powi(halvings);
                let next: Vec<f64> =
                    weights.iter().zip(&step).map(|(weight, step)| weight - share * step).collect();
                Some((self.slopes(priors, &next), next)).filter(|(slopes, _)| slopes.loss < at.loss)
            });
            let Some(better) = better else { break };
            (at, weights) = better;
        }
        weights
    }

    /// The covariance of the fitted `weights`, by the sandwich estimate, which allows for each group's rows being alike.
    pub(crate) fn covariance(&self, priors: &[Prior], weights: &[f64]) -> Vec<Vec<f64>> {
        let size = self.size;
        let root = factor(self.slopes(priors, weights).hessian, size);
        let of_group = |group: &Group| {
            let mut gradient = vec![0.0; size];
            for row in &group.rows {
                let error = group.weight * (sigmoid(row.odds(weights)) - f64::from(row.target));
                row.amounts.iter().for_each(|&(index, amount)| {
                    gradient[index as usize] += error * f64::from(amount);
                });
            }
            gradient
        };
        // Each prior counts as a group too, so that a weight which the data leave open keeps its doubt.
        let of_prior = |index: usize| {
            (0..size).map(|at| f64::from(at == index) / priors[index].deviation).collect()
        };
        let mut covariance = vec![vec![0.0; size]; size];
        for gradient in self.groups.iter().map(of_group).chain((0..size).map(of_prior)) {
            let shift = solve(&root, &gradient);
            for (row, one) in covariance.iter_mut().zip(&shift) {
                row.iter_mut().zip(&shift).for_each(|(sum, other)| *sum += one * other);
            }
        }
        covariance
    }

    fn slopes(&self, priors: &[Prior], weights: &[f64]) -> Slopes {
        let (size, mut all) = (self.size, Slopes::zero(self.size));
        let part = |number: u64| {
            let mut slopes = Slopes::zero(size);
            for group in self.groups.iter().skip(number as usize).step_by(PARTS) {
                group.rows.iter().for_each(|row| slopes.add(row, group.weight, weights));
            }
            Ok::<_, Infallible>(slopes)
        };
        let Ok(parts) = pool::run(
            self.threads,
            Quota::Count(PARTS as u64),
            &AtomicBool::new(false),
            part,
            |_| (),
        );
        for Slopes { loss, gradient, hessian } in parts {
            all.loss += loss;
            let sums = all.gradient.iter_mut().chain(&mut all.hessian);
            sums.zip(gradient.iter().chain(&hessian)).for_each(|(sum, part)| *sum += part);
        }
        for (index, (prior, weight)) in priors.iter().zip(weights).enumerate() {
            let offset = weight - prior.mean;
            all.loss += prior.precision() * offset * offset / 2.0;
            all.gradient[index] += prior.precision() * offset;
            all.hessian[index * size + index] += prior.precision();
        }
        all
    }
}

impl Slopes {
    fn zero(size: usize) -> Self {
        Self { loss: 0.0, gradient: vec![0.0; size], hessian: vec![0.0; size * size] }
    }

    fn add(&mut self, row: &Row, weight: f64, weights: &[f64]) {
        let (odds, target) = (row.odds(weights), f64::from(row.target));
        let expected = sigmoid(odds);
        self.loss += weight * (odds.max(0.0) + libm::log1p(libm::exp(-odds.abs())) - target * odds);
        let (error, curve) = (weight * (expected - target), weight * expected * (1.0 - expected));
        for (count, &(index, amount)) in row.amounts.iter().enumerate() {
            self.gradient[index as usize] += error * f64::from(amount);
            let (line, scale) =
                (&mut self.hessian[index as usize * weights.len()..], curve * f64::from(amount));
            for &(other, amount) in &row.amounts[..=count] {
                line[other as usize] += scale * f64::from(amount);
            }
        }
    }
}

fn sigmoid(odds: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-odds))
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}

/// The Cholesky factor of a positive definite matrix, in place of its lower triangle.
fn factor(mut matrix: Vec<f64>, size: usize) -> Vec<f64> {
    for row in 0..size {
        for column in 0..=row {
            let known = dot(&matrix[row * size..][..column], &matrix[column * size..][..column]);
            let rest = matrix[row * size + column] - known;
            matrix[row * size + column] = if row == column {
                rest.max(1e-12).sqrt()
            } else {
                rest / matrix[column * size + column]
            };
        }
    }
    matrix
}

/// The vector that the matrix with this Cholesky `root` takes to `image`.
fn solve(root: &[f64], image: &[f64]) -> Vec<f64> {
    let (size, mut vector) = (image.len(), image.to_vec());
    for row in 0..size {
        vector[row] = (vector[row] - dot(&root[row * size..][..row], &vector[..row]))
            / root[row * size + row];
    }
    for row in (0..size).rev() {
        vector[row] /= root[row * size + row];
        let known = vector[row];
        vector[..row]
            .iter_mut()
            .zip(&root[row * size..])
            .for_each(|(rest, part)| *rest -= part * known);
    }
    vector
}

#[cfg(test)]
mod tests {
    use strata_variant::{Dice, Seed};

    use super::*;

    const TRUTH: [f64; 2] = [0.5, -1.5];

    /// Games of five copies of one row, which a count of rows would take for five times the evidence.
    fn games(dice: &mut Dice) -> Vec<Group> {
        let game = |_| {
            let amounts = [0, 1].map(|index| (index, dice.below(5) as f32 - 2.0));
            let chance = sigmoid(dot(&TRUTH, &amounts.map(|it| it.1.into())));
            let target = f32::from(dice.chance((chance * 1e6) as u32, 1_000_000));
            Group::new((0..5).map(|_| Row { amounts: amounts.into(), target }).collect(), 5.0)
        };
        (0..300).map(game).collect()
    }

    #[test]
    fn nineteen_intervals_in_twenty_hold_the_truth() {
        let (mut dice, priors) = (Dice::new(Seed(1)), [Prior { mean: 0.0, deviation: 10.0 }; 2]);
        let mut held = 0;
        for _ in 0..200 {
            let regression = Regression { groups: &games(&mut dice), size: 2, threads: 1 };
            let weights = regression.fit(&priors, vec![5.0, 5.0]);
            let covariance = regression.covariance(&priors, &weights);
            held += (0..2)
                .filter(|&at| (weights[at] - TRUTH[at]).abs() < 1.96 * covariance[at][at].sqrt())
                .count();
        }
        assert!((368..=392).contains(&held), "{held} of 400");
    }
}
