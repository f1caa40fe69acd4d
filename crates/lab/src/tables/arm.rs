//! The tables of one arm.

use strata_variant::rulebook::quantity;

use super::{Figure, Table, Unit};
use crate::Results;
use crate::tally::{Standing, Tally};

impl Results {
    /// By player, and by seat.
    pub(crate) fn score_tables(&self, tally: &Tally) -> [Table; 2] {
        let table = |title, names: &[String], standings: &[Standing]| {
            // Among more than two players, each has met different ones, and the ratings allow for that.
            let has_elo = tally.seats.len() == 2 && standings.len() == 2;
            let has_place = tally.seats.len() > 2;
            let row = |standing: &Standing| {
                let Standing { wins, draws, .. } = *standing;
                let counts = [wins, draws, standing.games() - wins - draws];
                let mut row = Vec::from(counts.map(|count| Figure::plain(&count)));
                row.push(Unit::Share.estimate(tally.score(standing)));
                row.extend(has_elo.then(|| Unit::Elo.estimate(tally.elo(standing))));
                row.extend(has_place.then(|| Unit::Times.estimate(tally.place(standing))));
                row
            };
            let more = has_elo.then_some("Elo").or(has_place.then_some("mean place"));
            let columns = ["won", "drawn", "lost", "score"].into_iter().chain(more);
            Table::new(title, columns, names.iter().zip(standings.iter().map(row)))
        };
        [
            table("By player", &self.experiment.player_names(), &tally.players),
            table("By seat", self.experiment.seats(), &tally.seats),
        ]
    }

    pub(crate) fn endings_table(&self, tally: &Tally) -> Table {
        let winners = self.experiment.seats().iter().map(|seat| format!("{seat} won"));
        let columns = ["games", "share"].map(String::from).into_iter().chain(winners);
        let rows = tally.commonest_endings().into_iter().map(|(reason, ending)| {
            let share = Unit::Share.figure(tally.per_game(ending.games));
            let mut row = vec![Figure::plain(&ending.games), share];
            row.extend(ending.seat_wins.iter().map(Figure::plain));
            row.push(Unit::Turns.figure(ending.mean_turns()));
            (reason, row)
        });
        Table::new("Endings", columns.chain(["turns".to_owned()]), rows)
    }

    pub(crate) fn counters_table(&self, tally: &Tally) -> Table {
        let mut columns = self.experiment.player_names();
        columns.extend_from_slice(self.experiment.seats());
        columns.extend(["in games", "in all"].map(String::from));
        let rows = tally.counters.iter().map(|(name, counter)| {
            let totals = counter.by_player.iter().chain(&counter.by_seat);
            let means = totals
                .zip(tally.players.iter().chain(&tally.seats))
                .map(|(&total, standing)| Unit::Times.figure(standing.per_game(total)));
            let share = Unit::Share.figure(tally.per_game(counter.games));
            (name, means.chain([share, Figure::plain(&counter.total())]).collect())
        });
        Table::new("Counters, a game", columns, rows)
    }
}

impl Tally {
    /// The share of the watched games in which each kind of piece did each thing.
    pub(crate) fn pieces_table(&self) -> Table {
        let share = |games| Unit::Share.figure(games as f64 / self.census.games as f64);
        let rows = (self.census.pieces()).map(|(name, it)| {
            (name, [it.present, it.used, it.attacked, it.lost].map(share).into())
        });
        let title = format!("Pieces, in {}", quantity(self.census.games, "game"));
        Table::new(title, ["in play", "used", "attacked", "lost"], rows)
    }

    pub(crate) fn length_table(&self) -> Table {
        let at = |share| self.lengths.quantile(share).unwrap_or_default();
        let span = |from, to| Figure::plain(&format!("{:.0} to {:.0}", at(from), at(to)));
        let row = vec![
            Unit::Turns.estimate(self.length()),
            self.lengths.deviation().map(|turns| Unit::Turns.figure(turns)).unwrap_or_default(),
            Figure::plain(&at(0.5)),
            span(0.25, 0.75),
            span(0.0, 1.0),
        ];
        Table::new(
            "Length",
            ["mean", "deviation", "median", "middle half", "all"],
            [("turns", row)],
        )
    }
}
