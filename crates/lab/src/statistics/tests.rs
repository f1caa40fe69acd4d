//! Known values, and how often the intervals hold the truth.

use strata_variant::{Dice, Seed};

use super::*;

fn seen(counts: &[(i64, u64)]) -> Frequencies {
    let mut frequencies = Frequencies::default();
    for &(number, times) in counts {
        frequencies.add(number, times);
    }
    frequencies
}

fn score(wins: u64, draws: u64, losses: u64) -> Estimate {
    let points = seen(&[(2, wins), (1, draws), (0, losses)]);
    points.mean_within(0..=2).unwrap().map(|points| points / 2.0)
}

#[track_caller]
fn check(Estimate { value, low, high }: Estimate, expected: &str) {
    assert_eq!(format!("{value:.4} {low:.4} {high:.4}"), expected);
}

#[test]
fn without_draws_the_interval_is_wilsons() {
    check(score(81, 0, 182), "0.3080 0.2553 0.3662");
    check(score(1, 0, 28), "0.0345 0.0061 0.1718");
    check(score(0, 0, 20), "0.0000 0.0000 0.1611");
    check(score(20, 0, 0), "1.0000 0.8389 1.0000");
}

#[test]
fn with_draws_the_interval_is_tangos() {
    for (wins, draws, losses) in [(12, 30, 3), (0, 20, 0), (5, 1, 0), (0, 7, 2), (400, 100, 500)] {
        let Estimate { low, high, .. } = score(wins, draws, losses);
        let [b, c, n] = [wins, losses, wins + draws + losses].map(|count| count as f64);
        // His statistic in closed form, for a given excess of wins over losses.
        let statistic = |excess: f64| {
            let linear = (2.0 * n - b + c) * excess - b - c;
            let root = (linear * linear + 8.0 * n * c * excess * (1.0 - excess)).sqrt();
            let lost = (root - linear) / (4.0 * n);
            (b - c - n * excess) / (n * (2.0 * lost + excess * (1.0 - excess))).sqrt()
        };
        assert!((statistic(2.0 * low - 1.0) - Z).abs() < 1e-6, "{wins} {draws} {losses}");
        assert!((statistic(2.0 * high - 1.0) + Z).abs() < 1e-6, "{wins} {draws} {losses}");
    }
}

#[test]
fn elo_is_unbounded_after_a_clean_sweep() {
    check(Estimate { value: 0.5, low: 0.25, high: 10.0 / 11.0 }.elo(), "0.0000 -190.8485 400.0000");
    // The lower bound is 400 log(20 / Z²).
    check(score(20, 0, 0).elo().map(f64::round), "inf 287.0000 inf");
    check(score(0, 0, 20).elo().map(f64::round), "-inf -inf -287.0000");
}

#[test]
fn a_small_sample_has_its_mean_and_quartiles() {
    let sample = seen(&[(2, 1), (4, 3), (5, 2), (7, 1), (9, 1)]);
    check(sample.mean().unwrap(), "5.0000 3.2125 6.7875");
    let quartiles = [0.0, 0.25, 0.5, 0.75, 1.0].map(|share| sample.quantile(share).unwrap());
    assert_eq!(quartiles.to_vec(), [2.0, 4.0, 4.5, 5.5, 9.0]);
    check(seen(&[(3, 1)]).mean().unwrap(), "3.0000 -inf inf");
    assert_eq!((seen(&[]).mean(), seen(&[]).quantile(0.5)), (None, None));
}

#[test]
fn nineteen_intervals_in_twenty_hold_the_truth() {
    const TRIALS: usize = 2_000;
    type Method = fn(&Frequencies) -> Option<Estimate>;
    let points: Method = |sample| sample.mean_within(0..=2);
    let differences: Method = |sample| sample.mean_within(-2..=2);
    let cases: [(Method, &[i64], usize); 6] = [
        (points, &[0, 2], 50),
        (points, &[0, 1, 1, 1, 1, 1, 1, 1, 2, 2], 100),
        (points, &[0, 1, 2, 2, 2, 2, 2, 2, 2, 2], 30),
        (differences, &[-2, -1, 0, 0, 0, 0, 0, 1, 2, 2], 40),
        (Frequencies::mean, &[10, 20, 25, 30, 30, 35, 40, 50], 6),
        (Frequencies::mean, &[10, 12, 15, 20, 25, 30, 50, 120], 100),
    ];
    let mut dice = Dice::new(Seed(1));
    for (method, faces, games) in cases {
        let truth = faces.iter().sum::<i64>() as f64 / faces.len() as f64;
        let holds = |_: &usize| {
            let mut sample = Frequencies::default();
            (0..games).for_each(|_| sample.add(*dice.pick(faces).unwrap(), 1));
            method(&sample).is_some_and(|found| (found.low..=found.high).contains(&truth))
        };
        let coverage = (0..TRIALS).filter(holds).count() as f64 / TRIALS as f64;
        assert!((0.925..0.975).contains(&coverage), "{faces:?}: {coverage}");
    }
}
