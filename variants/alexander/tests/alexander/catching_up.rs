//! AL-2: the extra day's work that makes up for playing later.

use serde_json::json;
use strata_alexander::{Alexander, Options};
use strata_sdk::Game;

use crate::{Match, at, under};

/// In how many of 400 trials `actions` leave a city with `work`.
fn times(table: &Match, actions: &str, work: &str) -> usize {
    table.trials(400, actions).filter(|table| table.position().contains(work)).count()
}

#[test]
fn blue_gains_a_day_half_the_time_and_only_on_the_first() {
    let gains = |table| times(&table, "end; h5 build spy; end", "builds=spy done=1");
    assert!((160..240).contains(&gains(at(""))));
    assert_eq!([gains(at("day 2 red")), gains(under(&json!({ "catch-up": false }), ""))], [0, 0]);
    assert_eq!(times(&at(""), "a5 build spy; end", "done="), 0);
}

#[test]
fn each_later_side_has_a_better_chance() {
    let table = under(&json!({ "sides": 4 }), "map R.B.Y.W");
    for (before, city) in [(1, "c1"), (2, "e1"), (3, "g1")] {
        let actions = format!("{}{city} build spy; end", "end; ".repeat(before));
        assert!(times(&table, &actions, "done=1").abs_diff(100 * before) < 40, "{city}");
    }
}

#[test]
fn records_from_before_the_rule_play_without_it() {
    assert!(Options::default().catch_up);
    assert!(!Alexander::upgrade_options(Options::default(), 1).catch_up);
}
