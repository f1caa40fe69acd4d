//! A side that must do without a product: AL-43.

use serde_json::json;
use strata_alexander::{Alexander, Options};
use strata_sdk::{Game, Level};

use crate::{BLUE, Match, RED, STRAIT, options, under};

#[test]
fn a_side_is_neither_offered_nor_allowed_what_it_lacks() {
    let table = under(&json!({ "red-lacks": "infantry", "blue-lacks": "ranger" }), "");
    let offers = |table: &Match, city: &str, kind: &str| {
        let action = Some(format!("{city} build {kind}"));
        table.steps(city).iter().any(|step| step.action == action)
    };
    assert_eq!(table.forbids("a5 build infantry"), "AL-43");
    assert!(!offers(&table, "a5", "infantry") && offers(&table, "a5", "ranger"));

    let table = table.play("end");
    assert_eq!(table.forbids("h5 build ranger"), "AL-43");
    assert!(!offers(&table, "h5", "ranger") && offers(&table, "h5", "infantry"));
}

#[test]
fn a_position_may_give_the_piece_but_no_city_that_builds_it() {
    let changes = json!({ "red-lacks": "ranger" });
    assert!(under(&changes, "red ranger b3; blue city h5 builds=ranger").allows("1 move c3"));

    let game = Alexander::new(options(&changes)).unwrap();
    let error = game.read_position(&format!("{STRAIT}; red city a5 builds=ranger")).unwrap_err();
    assert!(error.to_string().contains("`red-lacks` is `ranger`"), "{error}");
}

#[test]
fn stored_options_without_a_handicap_read_as_none() {
    let mut stored = json!(Options::default());
    stored.as_object_mut().unwrap().retain(|name, _| !name.ends_with("-lacks"));
    assert_eq!(serde_json::from_value::<Options>(stored).unwrap(), Options::default());
}

/// Otherwise a match would measure the loss of two pieces.
#[test]
fn the_computer_builds_the_other_two_land_pieces() {
    for lack in ["infantry", "ranger"] {
        let table = Match::generated(&json!({ "red-lacks": lack }), 1);
        let table = table.play_until([Level::Normal; 2], |table| table.day() > 80);
        for kind in ["army", "infantry", "ranger"] {
            let built = [RED, BLUE].map(|seat| table.count(seat, &format!("built: {kind}")) > 0);
            assert_eq!(built, [kind != lack, true], "{kind}, without {lack}");
        }
    }
}

#[test]
fn no_city_of_the_computer_stands_idle_for_what_it_lacks() {
    for lack in ["army", "transport", "fighter", "destroyer"] {
        for level in [Level::Easy, Level::Normal, Level::Hard] {
            let table = Match::generated(&json!({ "map": "skirmish", "red-lacks": lack }), 2);
            table.play_until([level, Level::Random], |table| {
                let position = table.position();
                let mut cities = position.lines().filter(|line| line.starts_with("red city"));
                let is_busy = cities.all(|city| city.contains("builds="));
                assert!(is_busy || table.seat() == RED, "{level:?} without {lack}:\n{position}");
                table.day() > 50
            });
        }
    }
}
