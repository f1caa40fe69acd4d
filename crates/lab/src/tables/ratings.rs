//! The ratings of more than two players, and how each did against each.

use super::{Figure, Table, Unit};
use crate::Results;
use crate::statistics::{Confidence, Estimate};
use crate::tally::Tally;

/// A cross table of more players than this is too wide for intervals.
const MOST_WITH_INTERVALS: usize = 3;

impl Results {
    /// Each player's, if it has played against another.
    pub(crate) fn ratings(&self, tally: &Tally) -> Vec<Option<Estimate>> {
        tally.contests.ratings(self.experiment.players.len())
    }

    /// Whether ratings tell more than the score does.
    pub(crate) fn shows_ratings(&self) -> bool {
        self.experiment.players.len() > 2 && self.experiment.seats().len() > 1
    }

    /// The best first.
    pub(crate) fn ratings_table(&self, tally: &Tally) -> Table {
        let names = self.experiment.player_names();
        let rated = self.ratings(tally).into_iter().enumerate();
        let mut rated: Vec<_> = rated.filter_map(|(player, it)| Some((player, it?))).collect();
        rated.sort_by(|a, b| b.1.value.round().total_cmp(&a.1.value.round()));
        let rows = rated.into_iter().map(|(player, rating)| {
            let games = Figure::plain(&tally.players[player].games());
            (&names[player], vec![games, Unit::Elo.estimate(Some(rating))])
        });
        Table::new("Ratings", ["games", "Elo, from the mean"], rows)
    }

    pub(crate) fn cross_table(&self, tally: &Tally) -> Table {
        let names = self.experiment.player_names();
        let rows = names.iter().enumerate().map(|(player, name)| {
            let cell = |other| match tally.score_against(player, other, Confidence::USUAL) {
                Some(score) if names.len() > MOST_WITH_INTERVALS => Unit::Share.figure(score.value),
                score => Unit::Share.estimate(score),
            };
            (name, (0..names.len()).map(cell).collect())
        });
        Table::new("Score against", &names, rows)
    }

    pub(crate) fn ratings_by_value(&self, key: &str) -> Table {
        let rows = self.each().map(|(arm, tally)| {
            let ratings = self.ratings(tally).into_iter();
            (&arm.label, ratings.map(|rating| Unit::Elo.estimate(rating)).collect())
        });
        Table::new(format!("Ratings by {key}"), self.experiment.player_names(), rows)
    }
}
