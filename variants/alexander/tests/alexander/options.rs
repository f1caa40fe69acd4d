//! Each named value of an option, and each end of a range, changes play.

use serde_json::json;
use strata_alexander::Alexander;
use strata_sdk::Game;

use crate::{RED, at, options, under};

#[test]
fn each_way_of_refuelling_has_its_own_giver() {
    let lines = "red fighter b3 aloft fuel=2; red bomber c3 aloft; red tank c3 in=2; \
                 red tanker c3 aloft; red bomber c3 aloft";
    for (way, givers, products) in [
        ("bomber-tank", [true, false, false], [true, false]),
        ("tanker", [false, true, false], [false, true]),
        ("shared-fuel", [true, false, true], [false, false]),
    ] {
        let table = under(&json!({"refuelling": way}), lines);
        assert_eq!([2, 4, 5].map(|id| table.allows(&format!("1 refuel {id}"))), givers, "{way}");
        assert_eq!(
            ["tank", "tanker"].map(|kind| table.allows(&format!("a5 build {kind}"))),
            products
        );
    }
    let table = under(&json!({"refuelling": "shared-fuel"}), lines).play("1 refuel 5");
    assert_eq!(
        [table.piece(1), table.piece(5)],
        ["b3 aloft fuel=12 attacks=1", "c3 aloft fuel=20"]
    );
}

#[test]
fn a_stack_holds_as_many_as_the_limit() {
    for limit in [1, 9, 36] {
        let lines = format!("red army a2; red army a3{}", "; red army b3".repeat(limit - 1));
        let table = under(&json!({"stack-limit": limit}), &lines);
        assert_eq!(table.play("1 move b3").forbids("2 move b3"), "AL-8");
    }
}

#[test]
fn a_full_city_holds_back_its_piece() {
    let table = under(&json!({"stack-limit": 1}), "red army a5; red city a5 builds=army").days(6);
    assert!(table.heard(RED, "holds back") && table.piece(2).is_empty());
    assert_eq!(table.play("1 move a4").days(1).piece(2), "a5");
}

#[test]
fn the_scope_says_what_counts_together() {
    // A fighter and a submarine join two destroyers, and a second army boards a transport.
    let lines = "red destroyer e3; red destroyer e3; red fighter d3 aloft; red submarine e4; \
                 red transport f4; red army f4 in=5; red army g4";
    for (scope, allowed) in [
        ("square", [false, false, false]),
        ("layer", [true, false, false]),
        ("three-elements", [true, false, true]),
        ("four-elements", [true, true, true]),
    ] {
        let table =
            under(&json!({"stack-limit": 2, "cargo-counts": true, "stack-scope": scope}), lines);
        assert_eq!(
            ["3 move e3", "4 move e3", "7 move f4"].map(|text| table.allows(text)),
            allowed,
            "{scope}"
        );
    }
}

#[test]
fn cargo_and_enemies_may_take_up_room() {
    for counts in [false, true] {
        let lines = "red transport e3; red army e3 in=1; red army d3";
        let table = under(&json!({"stack-limit": 2, "cargo-counts": counts}), lines);
        assert_eq!(table.allows("3 move e3"), !counts);

        let changes = json!({"stack-limit": 1, "stack-scope": "square", "enemy-counts": counts});
        assert_eq!(
            under(&changes, "red fighter b3 aloft; blue army c3").allows("1 move c3"),
            !counts
        );
    }
    let refused = Alexander::new(options(&json!({"stack-limit": 1, "cargo-counts": true})));
    assert_eq!(refused.unwrap_err().option, "cargo-counts");
}

#[test]
fn a_helicopter_carries_one_or_two() {
    for places in [1, 2] {
        let lines = "red helicopter b3; red infantry b3 in=1; red spy b3";
        assert_eq!(
            under(&json!({"helicopter-capacity": places}), lines).allows("3 embark 1"),
            places == 2
        );
    }
}

#[test]
fn a_parachute_may_be_aimed() {
    let lines = "red bomber c3 aloft; red ranger c3 in=1";
    assert_eq!(at(lines).forbids("2 drop b4"), "AL-18");
    let table = under(&json!({"parachute": "aimed"}), lines);
    assert!(table.trials(20, "2 drop b4").all(|table| table.piece(2).starts_with("b4")));
}

#[test]
fn a_dump_takes_its_days() {
    for days in [1, 2, 10] {
        let table = under(&json!({"fuel-dump-days": days}), "red engineer b3").play("1 build dump");
        let table = table.days(days - 1);
        assert!(!table.heard(RED, "finishes") && table.days(1).heard(RED, "finishes"));
    }
}

#[test]
fn the_game_ends_after_the_last_day() {
    for limit in [1, 500, 2_000] {
        let table = under(&json!({"day-limit": limit}), "").days(limit - 1).play("end");
        assert!(!table.is_over() && table.play("end").is_over());
    }
}

#[test]
fn a_piece_file_changes_the_numbers() {
    let pieces = include_str!("../../data/pieces.toml").replacen("days = 4", "days = 1", 1);
    assert_eq!(under(&json!({"pieces": pieces}), "").play("a5 build army").days(1).piece(1), "a5");
}
