//! The results as JSON.

use serde_json::{Map, Value, json};

use crate::census::KindCount;
use crate::sequential::{Answer, ERROR_RATE};
use crate::statistics::{Confidence, Estimate};
use crate::tally::{Standing, Tally};
use crate::{Arm, Finding, Player, Results, Test};

impl Results {
    /// The figures of the first arm and what was played; and under `vary`, those of every arm.
    pub fn json(&self) -> Value {
        let experiment = &self.experiment;
        let mut all = self.figures(&experiment.arms[0], &self.tallies[0]);
        // A seed that a person cannot type may not fit a JSON number.
        all["seed"] = u64::try_from(experiment.seed.0).map_or(json!(experiment.seed), Value::from);
        all["variant"] = json!(experiment.entry().id);
        all["players"] = experiment.players.iter().map(Player::name).collect();
        all["budgets"] = experiment.players.iter().map(Player::own_budget).collect();
        all["repeatable"] = json!(experiment.is_repeatable());
        all["opening"] = json!(experiment.opening);
        all["max_turns"] = json!(experiment.limits.turns);
        all["max_actions"] = json!(experiment.limits.actions);
        all["sprt"] = json!(experiment.test.map(|test| self.test_figures(test)));
        let findings = self.findings();
        let found =
            findings.found.iter().map(|Finding { claim, evidence, kind, subjects, values }| {
                json!({
                    "kind": kind,
                    "subjects": subjects,
                    "values": values,
                    "claim": claim,
                    "evidence": evidence,
                })
            });
        all["findings"] = found.collect();
        all["too_few_games"] = json!(findings.too_few);
        all["remarks"] = json!([findings.closing(), self.remarks()].concat());
        all["first_game"] = json!(experiment.games.start);
        all["games_asked"] = json!(experiment.games_in_each());
        all["interrupted"] = json!(self.is_interrupted());
        all["stopped"] = json!(self.halt);
        let failures = self.failures.iter().map(|failure| {
            let value = experiment.varied.as_ref().map(|_| &experiment.arms[failure.arm].label);
            json!({ "game": failure.number, "value": value, "cause": failure.cause })
        });
        all["failures"] = failures.collect();
        if let Some(key) = &experiment.varied {
            let differences = [None].into_iter().chain(self.differences.iter().map(Some));
            let values = self.each().zip(differences).map(|((arm, tally), difference)| {
                let mut figures = self.figures(arm, tally);
                figures["value"] = json!(arm.label);
                figures["difference"] = json!(difference.map(|difference| json!({
                    "score": estimate(difference.score()),
                    "seat_score": estimate(difference.seat_score(0)),
                    "seat_scores": experiment.seats().iter().enumerate()
                        .map(|(index, seat)| (seat, estimate(difference.seat_score(index))))
                        .collect::<Value>(),
                    "turns": estimate(difference.length()),
                    "identical_games": difference.identical,
                })));
                figures
            });
            all["vary"] = json!({ "key": key, "values": values.collect::<Value>() });
        }
        all
    }

    fn test_figures(&self, test: Test) -> Value {
        json!({
            "of": if matches!(test, Test::Seat(_)) { "seat" } else { "player" },
            "low": test.leads().low,
            "high": test.leads().high,
            "answer": self.answer.map(|answer| if answer == Answer::High { "high" } else { "low" }),
            "llr": test.ratio(&self.tallies[0]),
            "bound": Answer::bound(),
            "error_rate": ERROR_RATE,
            "verdict": self.verdict(),
        })
    }

    fn figures(&self, arm: &Arm, tally: &Tally) -> Value {
        let by_seat = |counts: &[u64], each: &dyn Fn(u64) -> Value| {
            self.experiment.seats().iter().zip(counts.iter().map(|&n| each(n))).collect::<Value>()
        };
        let both = |figure: &dyn Fn(&Standing) -> Value| -> (Value, Value) {
            let seats = self.experiment.seats().iter().zip(tally.seats.iter().map(figure));
            (tally.players.iter().map(figure).collect(), seats.collect())
        };
        let (wins, seat_wins) = both(&|standing| standing.wins.into());
        let (scores, seat_scores) = both(&|standing| estimate(tally.score(standing)));
        let (elos, seat_elos) = both(&|standing| estimate(tally.elo(standing)));
        let (places, seat_places) = both(&|standing| estimate(tally.place(standing)));
        let mean = |total| json!(tally.per_game(total));
        let endings = tally.endings.iter().map(|(reason, ending)| {
            let figures = json!({
                "seat_wins": by_seat(&ending.seat_wins, &Value::from),
                "draws": ending.draws(),
                "mean_turns": ending.mean_turns(),
            });
            (reason, figures)
        });
        let counters = tally.counters.iter().map(|(name, counter)| {
            let figures = json!({
                "total": counter.total(),
                "by_player": counter.by_player,
                "by_seat": by_seat(&counter.by_seat, &Value::from),
                "games": counter.games,
                "mean_by_player": tally.players.iter().zip(&counter.by_player)
                    .map(|(player, &total)| player.per_game(total)).collect::<Value>(),
                "mean_by_seat": by_seat(&counter.by_seat, &mean),
            });
            (name, figures)
        });
        let options: Map<_, _> = arm.options().map(|(name, value)| (name.into(), value)).collect();
        let quantile = |share| tally.lengths.quantile(share);
        json!({
            "games": tally.games,
            "wins": wins,
            "draws": tally.draws,
            "seat_wins": seat_wins,
            "mean_turns": tally.mean_turns(),
            "reasons": tally.reasons,
            "counters": counters.collect::<Value>(),
            "scores": scores,
            "seat_scores": seat_scores,
            "elo": elos,
            "seat_elo": seat_elos,
            "places": places,
            "seat_places": seat_places,
            "turns": {
                "mean": estimate(tally.length()),
                "deviation": tally.lengths.deviation(),
                "min": quantile(0.0),
                "lower_quartile": quantile(0.25),
                "median": quantile(0.5),
                "upper_quartile": quantile(0.75),
                "max": quantile(1.0),
            },
            "endings": endings.collect::<Value>(),
            "options": options,
            "games_by_player": tally.players.iter().map(Standing::games).collect::<Value>(),
            "ratings": self.ratings(tally).into_iter().map(estimate).collect::<Value>(),
            "cross_table": cross_table(tally),
            "cut_off": tally.cut_off,
            "games_watched": tally.census.games,
            "pieces": pieces(tally),
        })
    }
}

fn cross_table(tally: &Tally) -> Value {
    let players = || 0..tally.players.len();
    let score = |player, other| estimate(tally.score_against(player, other, Confidence::USUAL));
    players().map(|player| players().map(|other| score(player, other)).collect::<Value>()).collect()
}

fn pieces(tally: &Tally) -> Value {
    let kinds = tally.census.pieces().map(|(name, kind)| {
        let KindCount { present, used, attacked, lost, .. } = kind;
        (name, json!({ "present": present, "used": used, "attacked": attacked, "lost": lost }))
    });
    kinds.collect()
}

/// JSON has no infinity, which becomes null.
fn estimate(estimate: Option<Estimate>) -> Value {
    let fields =
        |Estimate { value, low, high }| json!({ "value": value, "low": low, "high": high });
    estimate.map_or(Value::Null, fields)
}
