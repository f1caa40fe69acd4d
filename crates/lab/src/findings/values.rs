//! What a value changes, against the first of a comparison.

use strata_variant::rulebook::quantity;

use super::{NEVER, Review, listed};
use crate::difference::Difference;
use crate::statistics::{Confidence, Estimate};
use crate::tables::Unit;
use crate::tally::Tally;

const TOPIC: &str = "what a value changes";
/// A difference is slight if it is surely under this share: of the points, of the games or of their length.
const SLIGHT: f64 = 0.1;

/// One thing that may differ.
struct Measure {
    name: String,
    unit: Unit,
    usual: Estimate,
    /// With an interval that allows for the number of comparisons.
    sure: Estimate,
    slight: f64,
}

impl Review<'_> {
    pub(super) fn value(&mut self, base: &Tally, difference: &Difference) {
        let first = self.experiment.name_of(&self.experiment.arms[0]).unwrap_or_default();
        let (games, subjects) = (self.tally.games, Vec::new());
        if difference.identical == games {
            if !self.rare(vec![((), 0, games)], NEVER, TOPIC).is_empty() {
                let evidence = format!(
                    "All {games} games had the same actions and the same result as with {first}."
                );
                self.report("same-games", subjects, "no game changes at all", evidence);
            }
            return;
        }
        let measures = self.measures(base, difference);
        let told = |it: &Measure| format!("{} by {}", it.name, it.unit.estimate(Some(it.usual)));
        let evidence = |told: Vec<String>| {
            let (games, told) = (quantity(games, "game"), listed(&told, "and"));
            format!("Against {first}, in {games} each, it moved {told}.")
        };
        let changed = measures.iter().filter(|it| it.sure.low > 0.0 || it.sure.high < 0.0);
        let changed: Vec<String> = changed.map(told).collect();
        if !changed.is_empty() {
            self.report("change", subjects, "the games go differently", evidence(changed));
        } else if measures.iter().all(|it| it.usual.low.abs().max(it.usual.high) < it.slight) {
            let claim = "nothing measurable changes in the results or the length";
            self.report(
                "no-change",
                subjects,
                claim,
                evidence(measures.iter().map(told).collect()),
            );
        } else {
            self.too_few(TOPIC);
        }
    }

    fn measures(&self, base: &Tally, difference: &Difference) -> Vec<Measure> {
        let seats = self.experiment.seats();
        let seats = if seats.len() == 2 { &seats[..1] } else { seats };
        let strict = self.confidence(seats.len() + 3);
        let mut measures = Vec::new();
        let mut add = |name: &str, unit, slight, at: &dyn Fn(Confidence) -> Option<Estimate>| {
            if let Some((usual, sure)) = at(Confidence::USUAL).zip(at(strict)) {
                measures.push(Measure { name: name.to_owned(), unit, usual, sure, slight });
            }
        };
        for (index, seat) in seats.iter().enumerate() {
            let name = format!("the percentage score of {seat}");
            add(&name, Unit::ShareGained, SLIGHT, &|at| difference.seat_score_at(index, at));
        }
        if !self.experiment.has_equal_players() {
            let name = format!("that of {}", self.experiment.player_names()[0]);
            add(&name, Unit::ShareGained, SLIGHT, &|at| difference.score_at(at));
        }
        add("the percentage of draws", Unit::ShareGained, SLIGHT, &|at| difference.draws_at(at));
        let slight = SLIGHT * base.mean_turns();
        add("the turns in a game", Unit::TurnsGained, slight, &|at| difference.length_at(at));
        measures
    }
}
