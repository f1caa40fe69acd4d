//! Ratings on the Elo scale, by the Plackett-Luce model, which for two seats is Bradley and Terry's.
//!
//! A game is a series of contests: for the first place among all, for the next among the rest, and so on.
//! A player wins a contest with a chance in proportion to e to the power of its strength.

use std::collections::BTreeMap;
use std::f64::consts::LN_10;

use super::{Estimate, Z};

const ELO_PER_STRENGTH: f64 = 400.0 / LN_10;
/// Strengths are found to within this, which is a fiftieth of a point of Elo.
const TOLERANCE: f64 = 1e-4;
const MOST_STEPS: usize = 100;

/// All that the ratings depend on.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Contests {
    /// How many there were among each set of players.
    fields: BTreeMap<Vec<usize>, f64>,
    /// How many each player won, with a share of those that it tied for.
    wins: BTreeMap<usize, f64>,
}

/// Contests among players who are numbered from 0 without a gap.
struct Model {
    fields: Vec<(Vec<usize>, f64)>,
    wins: Vec<f64>,
}

impl Contests {
    /// Adds a game, as each player with its place. A tie for the last place tells nothing, unless all tied.
    pub(crate) fn add(&mut self, places: impl IntoIterator<Item = (usize, usize)>) {
        let mut rest: Vec<_> = places.into_iter().collect();
        rest.sort_unstable();
        let all = rest.len();
        while let Some(best) = rest.iter().map(|&(_, place)| place).min() {
            let tied = rest.iter().filter(|&&(_, place)| place == best).count();
            if rest.len() < 2 || (tied == rest.len() && tied < all) {
                break;
            }
            *self.fields.entry(rest.iter().map(|&(player, _)| player).collect()).or_default() +=
                1.0;
            for &(player, place) in &rest {
                *self.wins.entry(player).or_default() += f64::from(place == best) / tied as f64;
            }
            rest.retain(|&(_, place)| place != best);
        }
    }

    /// The rating of each of so many `players` that has played, with the interval of the profile likelihood.
    /// Their mean is 0. Each is given one more game, a draw, so that a clean sweep has a finite rating.
    pub(crate) fn ratings(&self, players: usize) -> Vec<Option<Estimate>> {
        let rated: Vec<usize> = self.wins.keys().copied().collect();
        let index = |player: &usize| rated.partition_point(|other| other < player);
        let fields = self.fields.iter().map(|(field, &n)| (field.iter().map(index).collect(), n));
        let wins = self.wins.values().map(|wins| wins + 0.5).collect();
        let mut model = Model { fields: fields.collect(), wins };
        for second in 1..rated.len() {
            let share = 1.0 / (rated.len() - 1) as f64;
            model.fields.extend((0..second).map(|first| (vec![first, second], share)));
        }
        let best = model.fit(vec![0.0; rated.len()], None);
        let rating = |player| {
            let [low, high] = [-1.0, 1.0].map(|way| model.bound(&best, player, way));
            Estimate { value: best[player], low, high }.map(|strength| strength * ELO_PER_STRENGTH)
        };
        (0..players).map(|player| rated.binary_search(&player).ok().map(rating)).collect()
    }
}

impl Model {
    fn log_likelihood(&self, strengths: &[f64]) -> f64 {
        let total = |field: &[usize]| field.iter().map(|&i| strengths[i].exp()).sum::<f64>();
        let won: f64 =
            self.wins.iter().zip(strengths).map(|(wins, strength)| wins * strength).sum();
        won - self.fields.iter().map(|(field, count)| count * total(field).ln()).sum::<f64>()
    }

    /// The gradient of the log-likelihood, and its second derivatives with their signs changed.
    fn derivatives(&self, strengths: &[f64]) -> (Vec<f64>, Vec<Vec<f64>>) {
        let weights: Vec<f64> = strengths.iter().map(|strength| strength.exp()).collect();
        let mut gradient = self.wins.clone();
        let mut curvature = vec![vec![0.0; weights.len()]; weights.len()];
        for (field, count) in &self.fields {
            let total: f64 = field.iter().map(|&i| weights[i]).sum();
            for &i in field {
                let expected = count * weights[i] / total;
                gradient[i] -= expected;
                curvature[i][i] += expected;
                for &j in field {
                    curvature[i][j] -= expected * weights[j] / total;
                }
            }
        }
        (gradient, curvature)
    }

    /// The likeliest strengths with the same sum as these, and the same for the `fixed` player. Newton's method.
    fn fit(&self, mut strengths: Vec<f64>, fixed: Option<usize>) -> Vec<f64> {
        let mut free: Vec<usize> = (0..strengths.len()).filter(|&i| Some(i) != fixed).collect();
        // The last of them gives up what the others gain.
        let Some(last) = free.pop() else { return strengths };
        for _ in 0..MOST_STEPS {
            let (g, c) = self.derivatives(&strengths);
            let equations = free.iter().map(|&i| {
                let row = free.iter().map(|&j| c[i][j] - c[i][last] - c[last][j] + c[last][last]);
                row.chain([g[i] - g[last]]).collect()
            });
            let step = solve(equations.collect());
            let size = step.iter().fold(0.0, |size, part| part.abs().max(size));
            let moved = |scale: f64| {
                let mut moved = strengths.clone();
                for (&i, part) in free.iter().zip(&step) {
                    moved[i] += scale * part;
                    moved[last] -= scale * part;
                }
                moved
            };
            if size < TOLERANCE {
                return moved(1.0);
            }
            let (before, mut scale) = (self.log_likelihood(&strengths), size.recip().min(1.0));
            while self.log_likelihood(&moved(scale)) < before && scale * size > TOLERANCE {
                scale /= 2.0;
            }
            strengths = moved(scale);
        }
        strengths
    }

    /// The strength of `player`, in the direction `way` from the `best`, that the likelihood-ratio test just rejects.
    fn bound(&self, best: &[f64], player: usize, way: f64) -> f64 {
        let (peak, others) = (self.log_likelihood(best), (best.len() - 1) as f64);
        let mut strengths = best.to_vec();
        let mut distance = 0.5;
        // The profile is concave, so Newton's method overshoots at most once.
        for _ in 0..MOST_STEPS {
            let shift = best[player] + way * distance - strengths[player];
            for (i, strength) in strengths.iter_mut().enumerate() {
                *strength += if i == player { shift } else { -shift / others };
            }
            strengths = self.fit(strengths, Some(player));
            let fall = peak - self.log_likelihood(&strengths);
            let slope = -way * self.derivatives(&strengths).0[player] * (1.0 + 1.0 / others);
            let step = ((Z * Z / 2.0 - fall) / slope).min(distance);
            distance += step;
            if step.abs() < TOLERANCE {
                break;
            }
        }
        best[player] + way * distance
    }
}

/// Solves linear equations, each a row with its right-hand side last. The matrix is positive definite.
fn solve(mut rows: Vec<Vec<f64>>) -> Vec<f64> {
    for column in 0..rows.len() {
        let pivot: Vec<f64> = rows[column].iter().map(|x| x / rows[column][column]).collect();
        for row in &mut rows {
            let factor = row[column];
            row.iter_mut().zip(&pivot).for_each(|(x, pivot)| *x -= factor * pivot);
        }
        rows[column] = pivot;
    }
    rows.iter().map(|row| row[rows.len()]).collect()
}

#[cfg(test)]
mod tests {
    use strata_variant::{Dice, Seed};

    use super::*;
    use crate::schedule::Schedule;

    #[test]
    fn two_players_are_as_far_apart_as_their_score_with_one_more_draw_says() {
        let mut contests = Contests::default();
        for (places, games) in [([1, 2], 60), ([1, 1], 29), ([2, 1], 10)] {
            (0..games).for_each(|_| contests.add([0, 2].into_iter().zip(places)));
        }
        let ratings = contests.ratings(3);
        let lead = ratings[0].unwrap().value - ratings[2].unwrap().value;
        assert!((lead - 400.0 * 3_f64.log10()).abs() < 0.01, "{lead}");
        assert_eq!(ratings[1], None);
    }

    #[test]
    fn clean_sweeps_give_finite_ratings_in_order_with_more_room_outwards() {
        for games in [1, 20, 5_000] {
            let mut contests = Contests::default();
            for pair in [[0, 1], [0, 2], [1, 2]] {
                (0..games).for_each(|_| contests.add(pair.into_iter().zip([1, 2])));
            }
            let [top, middle, bottom] = [0, 1, 2].map(|i| contests.ratings(3)[i].unwrap());
            assert!(middle.value.abs() < 0.1 && (top.value + bottom.value).abs() < 0.1);
            assert!(top.high < 5_000.0 && top.high - top.value > top.value - top.low, "{top:?}");
            assert_eq!(top.low > 0.0, games > 1, "{top:?}");
        }
    }

    #[test]
    fn the_intervals_hold_the_truth_nineteen_times_in_twenty() {
        let (truth, mut dice) = ([-150.0, -50.0, 20.0, 180.0], Dice::new(Seed(1)));
        for (seats, last_place) in [(2, 2), (3, 3), (4, 2)] {
            let (schedule, mut held) = (Schedule { players: 4, seats }, 0);
            for _ in 0..100 {
                let mut contests = Contests::default();
                for number in 1..=96 {
                    // To rank by strength plus Gumbel noise is to draw from the model.
                    let mut form = |player: usize| {
                        let uniform = (f64::from(dice.below(1 << 30)) + 0.5) / f64::from(1 << 30);
                        (truth[player] / ELO_PER_STRENGTH - (-uniform.ln()).ln(), player)
                    };
                    let mut forms: Vec<_> =
                        schedule.seating(number).into_iter().map(&mut form).collect();
                    forms.sort_by(|a, b| b.0.total_cmp(&a.0));
                    contests.add((1..).zip(forms).map(|(n, (_, who))| (who, last_place.min(n))));
                }
                let found = contests.ratings(4).into_iter().flatten().zip(truth);
                held += found.filter(|(it, truth)| (it.low..it.high).contains(truth)).count();
            }
            assert!((366..=393).contains(&held), "{held} of 400 with {seats} seats");
        }
    }
}
