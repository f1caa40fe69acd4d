//! Fights come out as often as the rules and the previews say.

use serde_json::json;

use crate::{RED, assert_frequency, at, under};

#[test]
fn attackers_win_by_the_stated_odds() {
    for (lines, target, chance) in [
        ("red infantry b3; blue infantry c3", "c3", 1.0 / 2.0),
        ("red infantry b3; blue ranger c3 dropped", "c3", 2.0 / 3.0),
        ("red destroyer e3; blue submarine f3", "f3", 13.0 / 16.0),
        ("red submarine e3; blue carrier f3", "f3", 11.0 / 16.0),
        ("red submarine e3; blue battleship f3", "f3", 1.0 / 2.0),
        ("red fighter b3 aloft; blue fighter c3 aloft", "c3", 2.0 / 3.0),
        ("red helicopter e3 aloft; blue submarine f3 shown", "f3", 1.0),
    ] {
        let (table, attack) = (at(lines), format!("1 attack {target}"));
        assert_frequency(&table, &attack, "1 destroys", chance);
        let preview = table.step("1", &attack).preview.unwrap();
        assert!(preview.contains(&format!("wins {:.0}%", 100.0 * chance)), "{lines}: {preview}");
    }
}

#[test]
fn an_enemy_city_falls_half_the_time_and_the_army_goes_either_way() {
    let table = at("red army g4; blue army g1; blue fighter h5");
    assert_frequency(&table, "1 capture h5", "captures", 0.5);
    for table in table.trials(20, "1 capture h5") {
        assert_eq!(table.piece(1), "");
        assert_eq!(table.heard(RED, "captures"), !table.position().contains("blue fighter"));
    }
}

#[test]
fn half_the_shells_hit_and_none_is_answered() {
    let table = at("red artillery d3; blue battleship e3");
    assert_frequency(&table, "1 shell e3", "and hits", 0.5);
    assert!(table.trials(20, "1 shell e3").all(|table| !table.piece(1).is_empty()));
}

#[test]
fn guns_down_their_share_of_aircraft() {
    let lines = "red fighter b3 aloft; blue anti-aircraft c3";
    assert_frequency(&at(lines), "1 move c3", "shot down", 0.3);
    for percent in [0, 100] {
        let table = under(&json!({"anti-aircraft-percent": percent}), lines);
        assert_frequency(&table, "1 move c3", "shot down", f64::from(percent) / 100.0);
    }
}

#[test]
fn a_group_keeps_its_army_out_of_the_fight() {
    let table = at("red army b3; red infantry b3 with=1; blue infantry c3; blue infantry c3");
    assert!(table.trials(20, "1 attack c3").all(|table| table.piece(1) == "b3"));
}

#[test]
fn ten_days_without_a_city_lose_the_game() {
    let table = at("map ...B; red army a1").days(9);
    assert!(!table.is_over() && table.play("end").is_over());
}
