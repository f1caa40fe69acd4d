//! Means and quantiles of whole numbers, with 95% confidence intervals.

mod ratings;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

pub(crate) use ratings::Contests;

/// The normal distribution has 95% of its mass within this many deviations.
const Z: f64 = 1.959_963_984_540_054;

/// How wide an interval is to be.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Confidence {
    /// The chance that it misses the truth.
    risk: f64,
    /// The variance is taken to be this many times that of independent numbers.
    inflation: f64,
}

impl Confidence {
    /// The 95% of every interval that is shown.
    pub(crate) const USUAL: Self = Self::missing(0.05);

    pub(crate) const fn missing(risk: f64) -> Self {
        Self { risk, inflation: 1.0 }
    }

    /// Allows for numbers that come in groups of `size`, which at worst are all alike.
    pub(crate) fn with_clusters_of(self, size: u64) -> Self {
        Self { inflation: size as f64, ..self }
    }

    /// The value at which the score test rejects.
    fn chi_squared(self) -> f64 {
        distrs::Normal::ppf(1.0 - self.risk / 2.0, 0.0, 1.0).powi(2) * self.inflation
    }
}

/// The chance of `count` successes or fewer in so many `trials`, each with this `chance`.
pub(crate) fn chance_of_at_most(count: u64, trials: u64, chance: f64) -> f64 {
    // In logarithms, since the first term of many trials is too small for a float.
    let mut term = trials as f64 * (1.0 - chance).ln();
    let mut total = term.exp();
    for successes in 1..=count.min(trials) {
        term += ((trials - successes + 1) as f64 / successes as f64 * chance / (1.0 - chance)).ln();
        total += term.exp();
    }
    total
}

/// A figure and its 95% interval. A bound that the games do not set is infinite.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Estimate {
    pub(crate) value: f64,
    pub(crate) low: f64,
    pub(crate) high: f64,
}

impl Estimate {
    /// The same in other terms, by a function that never falls.
    pub(crate) fn map(self, convert: impl Fn(f64) -> f64) -> Self {
        Self { value: convert(self.value), low: convert(self.low), high: convert(self.high) }
    }

    /// The difference in rating at which this score is expected. It is infinite at 0 and at 1.
    pub(crate) fn elo(self) -> Self {
        self.map(|score| 400.0 * (score / (1.0 - score)).log10())
    }
}

/// How often each number was seen.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Frequencies(BTreeMap<i64, u64>);

impl Frequencies {
    pub(crate) fn add(&mut self, number: i64, times: u64) {
        if times > 0 {
            *self.0.entry(number).or_default() += times;
        }
    }

    /// Each number and how often it was seen, from the lowest.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (i64, u64)> {
        self.0.iter().map(|(&number, &times)| (number, times))
    }

    /// The quantile at `share`, from 0 to 1, which is interpolated between the two nearest numbers.
    pub(crate) fn quantile(&self, share: f64) -> Option<f64> {
        let rank = self.count().checked_sub(1)? as f64 * share;
        let at = |rank: f64| {
            let mut seen = 0;
            let found = self.iter().find(|(_, times)| {
                seen += times;
                seen as f64 > rank
            });
            found.map(|(number, _)| number as f64)
        };
        let (below, above) = (at(rank.floor())?, at(rank.ceil())?);
        Some(below + (above - below) * rank.fract())
    }

    /// The sample's standard deviation, given two numbers or more.
    pub(crate) fn deviation(&self) -> Option<f64> {
        let (mean, freedom) = (self.average()?, self.count() - 1);
        (freedom > 0).then(|| (self.sum(|number| (number - mean).powi(2)) / freedom as f64).sqrt())
    }

    /// The mean, with Student's interval.
    pub(crate) fn mean(&self) -> Option<Estimate> {
        self.mean_at(Confidence::USUAL)
    }

    pub(crate) fn mean_at(&self, Confidence { risk, inflation }: Confidence) -> Option<Estimate> {
        let (value, count) = (self.average()?, self.count());
        let margin = self.deviation().map_or(f64::INFINITY, |deviation| {
            distrs::StudentsT::ppf(1.0 - risk / 2.0, (count - 1) as f64) * deviation
                / (count as f64 / inflation).sqrt()
        });
        Some(Estimate { value, low: value - margin, high: value + margin })
    }

    /// The mean of numbers that can only lie in `range`, with the interval of the score test.
    ///
    /// That judges each possible mean by the variance of the likeliest distribution which has it, rather
    /// than by the variance that was seen, so it does not shrink to a point when all games end alike. For
    /// wins and losses it is Wilson's interval, and with draws as well it is Tango's.
    pub(crate) fn mean_within(&self, range: RangeInclusive<i64>) -> Option<Estimate> {
        self.mean_within_at(range, Confidence::USUAL)
    }

    pub(crate) fn mean_within_at(
        &self,
        range: RangeInclusive<i64>,
        confidence: Confidence,
    ) -> Option<Estimate> {
        let (value, critical) = (self.average()?, confidence.chi_squared());
        let bound = |limit: i64| {
            let (mut inside, mut outside) = (value, limit as f64);
            for _ in 0..f64::MANTISSA_DIGITS {
                let middle = inside.midpoint(outside);
                let rejected = self.rejects(middle, value, limit as f64, critical);
                *(if rejected { &mut outside } else { &mut inside }) = middle;
            }
            inside
        };
        Some(Estimate { value, low: bound(*range.start()), high: bound(*range.end()) })
    }

    /// The log-likelihood of the likeliest distribution on `range` with this `mean`, less that of the one seen.
    ///
    /// That distribution is as in [`Self::rejects`], with the λ that makes the sum below greatest.
    pub(crate) fn log_likelihood(&self, mean: f64, range: RangeInclusive<i64>) -> f64 {
        let seen: Vec<_> = self.iter().map(|(x, times)| (x as f64 - mean, times as f64)).collect();
        let [mut low, mut high] =
            [range.end(), range.start()].map(|&end| 1.0 / (mean - end as f64));
        for _ in 0..32 {
            let (lambda, mut slope) = (low.midpoint(high), 0.0);
            for (offset, times) in &seen {
                slope += times * offset / (1.0 + lambda * offset);
            }
            *(if slope > 0.0 { &mut low } else { &mut high }) = lambda;
        }
        -self.sum(|number| (low.midpoint(high) * (number - mean)).ln_1p())
    }

    /// Whether the score test rejects a true `mean`, which lies between the one `seen` and a `limit`.
    ///
    /// The likeliest distribution with that mean divides each frequency by `1 + λ(x - mean)`, and puts any
    /// mass that is left on the limit. The test's statistic is then `nλ(seen - mean)`. So there is no need
    /// to solve for λ: take the λ at which the statistic is `critical`, and ask if it moves the mean too little.
    fn rejects(&self, mean: f64, seen: f64, limit: f64, critical: f64) -> bool {
        let lambda = critical / (self.count() as f64 * (seen - mean));
        let divisor = |number: f64| 1.0 + lambda * (number - mean);
        divisor(limit) > 0.0 && lambda * self.sum(|number| (number - mean) / divisor(number)) > 0.0
    }

    pub(crate) fn count(&self) -> u64 {
        self.0.values().sum()
    }

    fn sum(&self, term: impl Fn(f64) -> f64) -> f64 {
        self.iter().map(|(number, times)| term(number as f64) * times as f64).sum()
    }

    fn average(&self) -> Option<f64> {
        (!self.0.is_empty()).then(|| self.sum(|number| number) / self.count() as f64)
    }
}
