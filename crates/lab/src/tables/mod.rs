//! The results as tables of text, which the terminal and the report both show.

mod arm;
mod comparison;
mod figure;
mod ratings;

pub use figure::Figure;
pub(crate) use figure::Unit;

use crate::Results;

/// Figures in rows and columns.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Table {
    /// What it shows, which stands above the rows' labels.
    pub title: String,
    /// The heading of each column of figures.
    pub columns: Vec<String>,
    /// Each row's label, and its figure in each column.
    pub rows: Vec<(String, Vec<Figure>)>,
}

impl Table {
    pub(crate) fn new(
        title: impl Into<String>,
        columns: impl IntoIterator<Item = impl Into<String>>,
        rows: impl IntoIterator<Item = (impl Into<String>, Vec<Figure>)>,
    ) -> Self {
        Self {
            title: title.into(),
            columns: columns.into_iter().map(Into::into).collect(),
            rows: rows.into_iter().map(|(label, figures)| (label.into(), figures)).collect(),
        }
    }
}

impl Results {
    /// The figures of the one arm, or a comparison of several. There are none without a game.
    pub fn tables(&self) -> Vec<Table> {
        let mut tables = Vec::new();
        if self.games() == 0 {
            return tables;
        }
        if let Some(key) = &self.experiment.varied {
            tables.extend([
                self.values_table(key),
                self.elo_by_value(key),
                self.differences_table(),
            ]);
            tables.extend(self.shows_ratings().then(|| self.ratings_by_value(key)));
            tables.extend(self.seats_by_value());
            tables.push(self.endings_by_value());
            tables.extend(self.counters_by_value());
        } else {
            let tally = &self.tallies[0];
            tables.extend(self.score_tables(tally));
            if self.shows_ratings() {
                tables.extend([self.ratings_table(tally), self.cross_table(tally)]);
            }
            tables.extend([tally.length_table(), self.endings_table(tally)]);
            tables.extend([tally.pieces_table(), self.counters_table(tally)]);
        }
        tables.retain(|table| !table.rows.is_empty());
        tables
    }
}
