//! A row of CSV for each game.

use std::collections::BTreeSet;
use std::io::{self, Write};

use serde_json::Value;

use crate::{Experiment, Played, game};

/// What every [`Sheet`] starts with.
pub const SHEET_START: &str = "game,seed,";

/// A CSV file that grows as games finish.
pub struct Sheet<'a, W: Write> {
    experiment: &'a Experiment,
    writer: csv::Writer<W>,
    /// The counters that have columns: those that the variant names when a game starts.
    counters: BTreeSet<String>,
}

impl<'a, W: Write> Sheet<'a, W> {
    /// Writes the header.
    pub fn new(experiment: &'a Experiment, out: W) -> io::Result<Self> {
        let mut sheet = Self::continued(experiment, out);
        let seats = experiment.seats();
        let mut header = vec!["game".to_owned(), "seed".to_owned()];
        header.extend(experiment.varied.as_ref().map(|_| "value".to_owned()));
        header.extend(
            seats.iter().flat_map(|seat| [format!("{seat}_player"), format!("{seat}_level")]),
        );
        header.extend(["winner", "winner_player", "reason", "turns", "actions"].map(String::from));
        for name in &sheet.counters {
            header.extend(seats.iter().map(|seat| column(seat, name)));
        }
        header.push("other_counters".to_owned());
        header.extend(seats.iter().filter(|_| seats.len() > 2).map(|seat| format!("{seat}_place")));
        header.extend(
            seats.iter().filter(|_| sheet.has_budgets()).map(|seat| format!("{seat}_budget")),
        );

        sheet.write(&header)?;
        sheet.writer.flush()?;
        Ok(sheet)
    }

    /// For an `out` that has the header already.
    pub fn continued(experiment: &'a Experiment, out: W) -> Self {
        // A game that cannot start, or count, is reported when it is played.
        let counts = experiment.arms.iter().filter_map(|arm| {
            game::counts(&experiment.set_up(arm, experiment.games.start).ok()?).ok()
        });
        let counters = counts.flat_map(game::Counts::into_keys).collect();
        Self { experiment, writer: csv::Writer::from_writer(out), counters }
    }

    /// Writes a row for each of `games`, and flushes them.
    pub fn add(&mut self, games: &[Played]) -> io::Result<()> {
        for game in games {
            self.write(&self.row(game))?;
        }
        self.writer.flush()
    }

    fn row(&self, game: &Played) -> Vec<String> {
        let Experiment { arms, varied, players, seed, .. } = self.experiment;
        let seats = self.experiment.seats();
        let mut row = vec![game.number.to_string(), seed.to_string()];
        row.extend(varied.as_ref().map(|_| arms[game.arm].label.clone()));
        for &player in &game.seating {
            row.extend([(player + 1).to_string(), players[player].name().to_owned()]);
        }
        row.extend([
            game.winning_seat.map(|seat| seats[seat].clone()).unwrap_or_default(),
            game.winning_player().map(|player| (player + 1).to_string()).unwrap_or_default(),
            game.reason.clone(),
            game.turns.to_string(),
            game.actions.to_string(),
        ]);
        for name in &self.counters {
            let count = |seat: usize| game.counts.get(name).map_or(0, |by_seat| by_seat[seat]);
            row.extend((0..seats.len()).map(|seat| count(seat).to_string()));
        }
        let mut others = serde_json::Map::new();
        for (name, by_seat) in game.counts.iter().filter(|(name, _)| !self.counters.contains(*name))
        {
            let counts = seats.iter().zip(by_seat);
            others.extend(counts.map(|(seat, &count)| (column(seat, name), count.into())));
        }
        row.push(if others.is_empty() { String::new() } else { Value::from(others).to_string() });
        row.extend(game.places.iter().filter(|_| seats.len() > 2).map(usize::to_string));
        let seated = game.seating.iter().filter(|_| self.has_budgets());
        row.extend(seated.map(|&player| players[player].own_budget().unwrap_or_default()));
        row
    }

    fn has_budgets(&self) -> bool {
        self.experiment.players.iter().any(|player| player.own_budget().is_some())
    }

    fn write(&mut self, row: &[String]) -> io::Result<()> {
        let written = self.writer.write_record(row.iter().map(|cell| inert(cell)));
        // The caller must be able to tell a closed pipe.
        written.map_err(|error| match error.kind() {
            csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
            _ => error.into(),
        })
    }
}

fn column(seat: &str, counter: &str) -> String {
    format!("{seat}: {counter}")
}

/// `text` on one line, and marked as text if a spreadsheet would take it for a formula.
fn inert(text: &str) -> String {
    let text = text.replace(char::is_control, " ");
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@'])
        && !text.parse::<f64>().is_ok_and(f64::is_finite);
    if is_formula { format!("'{text}") } else { text }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_formula_is_marked_as_text_and_a_number_is_not() {
        let cells = ["=1+1", "\t@sum(a1)", "-2+3", "-inf", "-2.5", "a=b\n"].map(inert);
        assert_eq!(cells, ["'=1+1", "' @sum(a1)", "'-2+3", "'-inf", "-2.5", "a=b "]);
    }
}
