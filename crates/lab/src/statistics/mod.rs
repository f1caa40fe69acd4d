//! Means and quantiles of whole numbers, with 95% confidence intervals.

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// The normal distribution has 95% of its mass within this many deviations.
const Z: f64 = 1.959_963_984_540_054;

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
        let (value, count) = (self.average()?, self.count());
        let margin = self.deviation().map_or(f64::INFINITY, |deviation| {
            distrs::StudentsT::ppf(0.975, (count - 1) as f64) * deviation / (count as f64).sqrt()
        });
        Some(Estimate { value, low: value - margin, high: value + margin })
    }

    /// The mean of numbers that can only lie in `range`, with the interval of the score test.
    ///
    /// That judges each possible mean by the variance of the likeliest distribution which has it, rather
    /// than by the variance that was seen, so it does not shrink to a point when all games end alike. For
    /// wins and losses it is Wilson's interval, and with draws as well it is Tango's.
    pub(crate) fn mean_within(&self, range: RangeInclusive<i64>) -> Option<Estimate> {
        let value = self.average()?;
        let bound = |limit: i64| {
            let (mut inside, mut outside) = (value, limit as f64);
            for _ in 0..f64::MANTISSA_DIGITS {
                let middle = inside.midpoint(outside);
                let rejected = self.rejects(middle, value, limit as f64);
                *(if rejected { &mut outside } else { &mut inside }) = middle;
            }
            inside
        };
        Some(Estimate { value, low: bound(*range.start()), high: bound(*range.end()) })
    }

    /// Whether the score test rejects a true `mean`, which lies between the one `seen` and a `limit`.
    ///
    /// The likeliest distribution with that mean divides each frequency by `1 + λ(x - mean)`, and puts any
    /// mass that is left on the limit. The test's statistic is then `nλ(seen - mean)`. So there is no need
    /// to solve for λ: take the λ at which the statistic is Z², and ask if it moves the mean too little.
    fn rejects(&self, mean: f64, seen: f64, limit: f64) -> bool {
        let lambda = Z * Z / (self.count() as f64 * (seen - mean));
        let divisor = |number: f64| 1.0 + lambda * (number - mean);
        divisor(limit) > 0.0 && lambda * self.sum(|number| (number - mean) / divisor(number)) > 0.0
    }

    fn count(&self) -> u64 {
        self.0.values().sum()
    }

    fn sum(&self, term: impl Fn(f64) -> f64) -> f64 {
        self.iter().map(|(number, times)| term(number as f64) * times as f64).sum()
    }

    fn average(&self) -> Option<f64> {
        (!self.0.is_empty()).then(|| self.sum(|number| number) / self.count() as f64)
    }
}
