//! The results as one web page, which runs no script and loads nothing.

mod html;
mod plots;

use serde_json::Value;
use strata_diagram::svg::escape;
use strata_rulebook::STYLE;

use self::html::{element, figures, paragraph, table};
use self::plots::Row;
use crate::difference::Difference;
use crate::statistics::Estimate;
use crate::tables::Unit;
use crate::tally::{Standing, Tally};
use crate::{Figure, Results, Table};

/// What every [report](Results::report) starts with.
pub const REPORT_START: &str = "<!doctype html>\n<!-- Written by `strata simulate`. -->\n";

const HEAD: &str = r#"<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
"#;
const CAVEAT: &str = "These figures describe the computer's play. People may find strengths and \
    weaknesses that it does not. Brackets and whiskers are 95% confidence intervals.";
const PAIRING: &str = "Every value played the same seeds from the same seats, so each game is set \
    against its twin. Where an interval spans zero, these games have not shown a difference.";
const PIECES: &str = "The share of games in which a piece of each kind was on the board; was \
    moved, placed or picked; took or shot at something; and left the board or became another.";

impl Results {
    /// The page. `command` is what to run for the same results.
    pub fn report(&self, command: &str) -> String {
        let mut body =
            vec![element("h1", &escape(self.title())), paragraph("lead", &self.summary())];
        let failures = self.failures.iter().map(|failure| format!("Left out: {failure}."));
        body.extend(
            self.shortfall().into_iter().chain(failures).map(|text| paragraph("notice", &text)),
        );
        body.push(paragraph("aside", CAVEAT));
        body.extend(self.remarks().iter().map(|remark| paragraph("aside", remark)));
        if let Some(verdict) = self.verdict() {
            body.extend([element("h2", "Sequential test"), paragraph("verdict", &verdict)]);
        }
        if self.games() > 0 {
            body.extend([element("h2", "Findings"), html::findings(&self.findings())]);
            body.push(match &self.experiment.varied {
                Some(key) => self.comparison(key),
                None => self.chapters(&self.tallies[0], "h2"),
            });
        }
        body.push(self.terms(command));

        let title = element("title", &escape(&format!("{}: {}", self.title(), self.summary())));
        let style = element("style", &[STYLE, include_str!("report.css")].concat());
        let head = element("head", &[HEAD, &title, &style].concat());
        let body = element("body", &element("main", &body.concat()));
        format!("{REPORT_START}<html lang=\"en\">\n{head}{body}</html>\n")
    }

    /// All about one arm, under headings with this `tag`.
    fn chapters(&self, tally: &Tally, tag: &str) -> String {
        let scores = |caption, names: &[String], standings: &[Standing]| {
            let scores = standings.iter().map(|standing| tally.score(standing));
            plots::intervals(caption, &rows(names, scores), Unit::Share, self.even_score())
        };
        let [by_player, by_seat] = self.score_tables(tally);
        let mut parts = vec![
            element(tag, "Score"),
            figures([
                scores("By player", &self.experiment.player_names(), &tally.players),
                scores("By seat", self.experiment.seats(), &tally.seats),
            ]),
            table(&by_player),
            table(&by_seat),
            self.ratings_chapter(tally, tag),
            element(tag, "Length and endings"),
            figures([plots::lengths(tally), plots::endings(tally)]),
            table(&tally.length_table()),
            table(&self.endings_table(tally)),
        ];
        if tally.census.pieces().next().is_some() {
            parts.extend([
                element(tag, "Pieces"),
                paragraph("aside", PIECES),
                table(&tally.pieces_table()),
            ]);
        }
        if !tally.counters.is_empty() {
            parts.extend([element(tag, "Counters"), table(&self.counters_table(tally))]);
        }
        parts.concat()
    }

    /// Nothing, for two players.
    fn ratings_chapter(&self, tally: &Tally, tag: &str) -> String {
        if !self.shows_ratings() {
            return String::new();
        }
        let names = self.experiment.player_names();
        let ratings = rows(&names, self.ratings(tally).into_iter());
        [
            element(tag, "Ratings"),
            figures([
                plots::intervals("Elo, from the mean", &ratings, Unit::Elo, Some(0.0)),
                table(&self.ratings_table(tally)),
            ]),
            table(&self.cross_table(tally)),
        ]
        .concat()
    }

    fn comparison(&self, key: &str) -> String {
        let labels: Vec<String> = self.each().map(|(arm, _)| arm.label.clone()).collect();
        let [player, seat, turns] = self.measures();
        let values = |caption, unit, mark, measure: fn(&Tally) -> Option<Estimate>| {
            plots::intervals(caption, &rows(&labels, self.tallies.iter().map(measure)), unit, mark)
        };
        let gains = |caption, unit, measure: fn(&Difference) -> Option<Estimate>| {
            let rows = rows(&labels[1..], self.differences.iter().map(measure));
            plots::intervals(caption, &rows, unit, Some(0.0))
        };
        let mut parts = vec![
            element("h2", &escape(&format!("Each value of {key}"))),
            figures([
                values(&player, Unit::Share, self.even_score(), |t| t.score(&t.players[0])),
                values(&seat, Unit::Share, self.even_score(), |t| t.score(&t.seats[0])),
                values(&turns, Unit::Turns, None, Tally::length),
            ]),
            table(&self.values_table(key)),
            table(&self.elo_by_value(key)),
        ];
        parts.extend(self.shows_ratings().then(|| table(&self.ratings_by_value(key))));
        if !self.differences.is_empty() {
            parts.extend([
                element("h2", &escape(&format!("Differences from {key} = {}", labels[0]))),
                paragraph("aside", PAIRING),
                figures([
                    gains(&player, Unit::ShareGained, Difference::score),
                    gains(&seat, Unit::ShareGained, |it| it.seat_score(0)),
                    gains(&turns, Unit::TurnsGained, Difference::length),
                ]),
                table(&self.differences_table()),
            ]);
        }
        parts.push(element("h2", "In detail"));
        parts.extend(self.seats_by_value().iter().chain([&self.endings_by_value()]).map(table));
        parts.extend(self.counters_by_value().map(|counters| table(&counters)));
        parts.extend(self.each().map(|(arm, tally)| {
            let name = self.experiment.name_of(arm).unwrap_or_default();
            let summary = element("summary", &escape(&format!("All about {name}")));
            element("details", &(summary + &self.chapters(tally, "h3")))
        }));
        parts.concat()
    }

    /// The command, the options and the positions.
    fn terms(&self, command: &str) -> String {
        let (arms, info) = (&self.experiment.arms, &self.experiment.entry().description().info);
        let version = env!("CARGO_PKG_VERSION");
        let gives = if self.experiment.is_repeatable() {
            "gives the same figures on any number of cores"
        } else {
            "plays the same match, with figures that vary with the machine and its load"
        };
        let made = format!(
            "Strata {version} played version {} of the rules of {}. With the same configuration, \
             plugins and files, this command {gives}:",
            info.rules_version, info.title
        );
        let mut options: Vec<(&str, Vec<Figure>)> =
            arms[0].options().map(|(name, _)| (name, Vec::new())).collect();
        for arm in arms {
            for ((_, row), (_, value)) in options.iter_mut().zip(arm.options()) {
                row.push(match value {
                    Value::Null => Figure::plain("unset"),
                    Value::String(text) => Figure::plain(&text),
                    other => Figure::plain(&other),
                });
            }
        }
        let columns = arms.iter().map(|arm| match self.experiment.varied {
            Some(_) => arm.label.as_str(),
            None => "value",
        });
        let mut parts = vec![
            element("h2", "What was played"),
            paragraph("aside", &made),
            html::verbatim(command),
            table(&Table::new("Options in force", columns, options)),
        ];
        for arm in arms {
            if let Some(position) = &arm.position {
                let name = self.experiment.name_of(arm).map(|name| format!(" with {name}"));
                let summary = format!("The starting position{}", name.unwrap_or_default());
                let summary = element("summary", &escape(&summary));
                parts.push(element("details", &(summary + &html::verbatim(position))));
            }
        }
        parts.concat()
    }

    /// What equals would score, unless there is nobody to be equal to.
    fn even_score(&self) -> Option<f64> {
        let seats = self.experiment.seats().len();
        (seats > 1).then(|| 1.0 / seats as f64)
    }
}

fn rows(labels: &[String], estimates: impl Iterator<Item = Option<Estimate>>) -> Vec<Row<'_>> {
    let rows = labels.iter().zip(estimates);
    rows.filter_map(|(label, estimate)| Some((label.as_str(), estimate?))).collect()
}
