//! The tables that set several arms side by side.

use std::collections::BTreeSet;

use super::{Figure, Table, Unit};
use crate::Results;
use crate::tally::Tally;

impl Results {
    /// The three things that are compared: the first player's score, the first seat's, and the length.
    pub(crate) fn measures(&self) -> [String; 3] {
        let (player, seat) = (&self.experiment.players[0], &self.experiment.seats()[0]);
        [format!("score of 1: {player}"), format!("score of {seat}"), "turns".to_owned()]
    }

    pub(crate) fn values_table(&self, key: &str) -> Table {
        let rows = self.each().map(|(arm, tally)| {
            let scores = [&tally.players[0], &tally.seats[0]];
            let scores = scores.map(|it| Unit::Share.estimate(tally.score(it)));
            (&arm.label, scores.into_iter().chain([Unit::Turns.estimate(tally.length())]).collect())
        });
        Table::new(format!("By {key}"), self.measures(), rows)
    }

    /// It has no rows unless there are two seats and two players.
    pub(crate) fn elo_by_value(&self, key: &str) -> Table {
        let rows = self.each().filter(|_| !self.shows_ratings()).filter_map(|(arm, tally)| {
            let leads = [tally.elo(&tally.players[0])?, tally.elo(&tally.seats[0])?];
            Some((&arm.label, leads.map(|lead| Unit::Elo.estimate(Some(lead))).into()))
        });
        let columns = [&self.experiment.player_names()[0], &self.experiment.seats()[0]];
        Table::new(format!("Elo by {key}"), columns, rows)
    }

    pub(crate) fn differences_table(&self) -> Table {
        let rows = self.each_difference().map(|(arm, difference)| {
            let row = vec![
                Unit::ShareGained.estimate(difference.score()),
                Unit::ShareGained.estimate(difference.seat_score(0)),
                Unit::TurnsGained.estimate(difference.length()),
            ];
            (&arm.label, row)
        });
        Table::new(format!("Against {}", self.experiment.arms[0].label), self.measures(), rows)
    }

    /// The score of each seat, and its difference from the first value. They have no rows with two seats,
    /// where the first seat's figures say it all.
    pub(crate) fn seats_by_value(&self) -> [Table; 2] {
        let seats = self.experiment.seats();
        let seats = || seats.iter().enumerate().filter(|_| seats.len() > 2);
        let scores = seats().map(|(index, seat)| {
            let score = |tally: &Tally| Unit::Share.estimate(tally.score(&tally.seats[index]));
            (seat, self.tallies.iter().map(score).collect())
        });
        let gains = seats().filter(|_| !self.differences.is_empty()).map(|(index, seat)| {
            let gains = self.differences.iter().map(|difference| difference.seat_score(index));
            (seat, gains.map(|gain| Unit::ShareGained.estimate(gain)).collect())
        });
        let against = format!("Seats, against {}", self.experiment.arms[0].label);
        [
            Table::new("Score by seat", self.labels(), scores),
            Table::new(against, self.labels().skip(1), gains),
        ]
    }

    pub(crate) fn endings_by_value(&self) -> Table {
        let reasons: BTreeSet<_> =
            self.tallies.iter().flat_map(|tally| tally.endings.keys()).collect();
        let rows = reasons.into_iter().map(|reason| {
            let games = |tally: &Tally| tally.endings.get(reason).map_or(0, |ending| ending.games);
            (reason.as_str(), self.per_game_by_value(Unit::Share, games))
        });
        let drawn = ("all draws", self.per_game_by_value(Unit::Share, |tally| tally.draws));
        Table::new("Endings", self.labels(), rows.chain([drawn]))
    }

    /// A table for each seat.
    pub(crate) fn counters_by_value(&self) -> impl Iterator<Item = Table> {
        let names: BTreeSet<_> =
            self.tallies.iter().flat_map(|tally| tally.counters.keys()).collect();
        self.experiment.seats().iter().enumerate().map(move |(index, seat)| {
            let rows = names.iter().map(|&name| {
                let total =
                    |tally: &Tally| tally.counters.get(name).map_or(0, |c| c.by_seat[index]);
                (name, self.per_game_by_value(Unit::Times, total))
            });
            Table::new(format!("Counters of {seat}, a game"), self.labels(), rows)
        })
    }

    fn labels(&self) -> impl Iterator<Item = &String> {
        self.experiment.arms.iter().map(|arm| &arm.label)
    }

    fn per_game_by_value(&self, unit: Unit, total: impl Fn(&Tally) -> u64) -> Vec<Figure> {
        self.tallies.iter().map(|tally| unit.figure(tally.per_game(total(tally)))).collect()
    }
}
