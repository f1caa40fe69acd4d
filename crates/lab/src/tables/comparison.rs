//! The tables that set several arms side by side.

use std::collections::BTreeSet;

use super::{Figure, Table, Unit};
use crate::Results;
use crate::tally::Tally;

impl Results {
    /// The three things that are compared: the first player's score, the first seat's, and the length.
    pub(crate) fn measures(&self) -> [String; 3] {
        let (player, seat) = (self.experiment.players[0], &self.experiment.seats()[0]);
        [format!("score of 1: {player}"), format!("score of {seat}"), "turns".to_owned()]
    }

    pub(crate) fn values_table(&self, key: &str) -> Table {
        let rows = self.each().map(|(arm, tally)| {
            let scores = [tally.wins[0], tally.seat_wins[0]];
            let scores = scores.map(|wins| Unit::Share.estimate(tally.score(wins)));
            (&arm.label, scores.into_iter().chain([Unit::Turns.estimate(tally.length())]).collect())
        });
        Table::new(format!("By {key}"), self.measures(), rows)
    }

    /// It has no rows unless there are two seats.
    pub(crate) fn elo_by_value(&self, key: &str) -> Table {
        let rows = self.each().filter_map(|(arm, tally)| {
            let leads = [tally.elo(tally.wins[0])?, tally.elo(tally.seat_wins[0])?];
            Some((&arm.label, leads.map(|lead| Unit::Elo.estimate(Some(lead))).into()))
        });
        let columns = [&self.experiment.player_names()[0], &self.experiment.seats()[0]];
        Table::new(format!("Elo by {key}"), columns, rows)
    }

    pub(crate) fn differences_table(&self) -> Table {
        let rows = self.each_difference().map(|(arm, difference)| {
            let row = vec![
                Unit::ShareGained.estimate(difference.score()),
                Unit::ShareGained.estimate(difference.seat_score()),
                Unit::TurnsGained.estimate(difference.length()),
            ];
            (&arm.label, row)
        });
        Table::new(format!("Against {}", self.experiment.arms[0].label), self.measures(), rows)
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
