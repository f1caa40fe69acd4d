//! Each flaw is found, and nothing else is.

use serde_json::json;
use strata_lab::{Limits, Results};

use crate::{experiment, results, run};

/// Each finding's kind and subjects.
fn found(results: &Results) -> String {
    let json = results.json();
    let findings = json["findings"].as_array().unwrap().iter();
    let findings = findings.map(|it| format!("{}{}", it["kind"], it["subjects"]).replace('"', ""));
    findings.collect::<Vec<_>>().join(" ")
}

#[test]
fn each_flaw_is_found_alone() {
    for (flaw, players, expected) in [
        ("none", "normal", ""),
        ("none", "hard,easy", ""),
        ("three", "normal", ""),
        ("first-wins", "normal", "seat-edge[red]"),
        ("first-wins", "normal,normal@2x", "seat-edge[red]"),
        ("drawish", "normal", "draws[both fall]"),
        ("turn-limit", "normal", "turn-limit[dusk]"),
        ("quick", "normal", "short-games[]"),
        ("snowball", "hard", "seat-edge[red] early-lead[]"),
        ("statue", "normal", "idle-piece[statue]"),
        ("herald", "normal", "peaceful-piece[herald]"),
        ("dragon", "normal", "absent-piece[dragon]"),
        ("godless", "normal", "unused-action[pray] unseen-ending[miracle] zero-counter[prayers]"),
    ] {
        assert_eq!(found(&results(&experiment(flaw, players, 100, 1))), expected, "{flaw}");
    }
    assert_eq!(found(&results(&experiment("luck", "hard,easy", 500, 1))), "skill[1: hard,2: easy]");
}

#[test]
fn a_few_games_prove_no_flaw_and_say_so() {
    for (flaw, topic) in [
        ("first-wins", "a seat's edge"),
        ("drawish", "draws"),
        ("statue", "pieces that never matter"),
        ("godless", "rules that never matter"),
        ("none,paint", "what a value changes"),
    ] {
        let findings = results(&experiment(flaw, "normal", 6, 1)).findings();
        let closing = findings.closing();
        assert_eq!((findings.found, &*closing[0]), (vec![], "Nothing stands out."), "{flaw}");
        assert!(closing[1].contains("too few games") && closing[1].contains(topic), "{closing:?}");
    }
    assert_eq!(results(&experiment("none", "normal", 150, 1)).json()["too_few_games"], json!([]));
}

#[test]
fn a_sound_game_seldom_raises_an_alarm() {
    let alarms = (0..30).filter(|&seed| {
        !results(&experiment("none", "normal", 30, seed)).findings().found.is_empty()
    });
    assert!(alarms.count() <= 1);
}

#[test]
fn a_strong_player_in_the_first_seat_is_no_edge_of_the_seat() {
    let results = results(&experiment("none", "hard@1ms,easy", 61, 1));
    assert!(results.json()["scores"][0]["low"].as_f64().unwrap() > 0.8);
    assert_eq!(found(&results), "");
    assert!(results.remarks().concat().contains("a multiple of 2 games"));
}

#[test]
fn an_endless_game_is_cut_off_with_its_record() {
    let limits = Limits { turns: 30, actions: 50 };
    for (flaw, reason, turns) in [
        ("endless", "cut off after 30 turns", 30.0),
        ("endless-turn", "cut off after 50 actions in one turn", 1.0),
    ] {
        let (results, games) = run(&experiment(flaw, "easy", 12, 1).with_limits(limits), 2, false);
        let json = results.json();
        assert_eq!(
            (&json["reasons"], &json["mean_turns"]),
            (&json!({ reason: 12 }), &json!(turns))
        );
        assert_eq!(found(&results), "endless[1]");
        assert!(games[0].record.as_ref().unwrap().contains("charge"));
    }
    let hopeless = results(&experiment("endless", "easy", 1_000_000, 1));
    assert_eq!(
        hopeless.shortfall().unwrap(),
        "Stopped after 10 of 1000000 games: none of them ended."
    );
}

#[test]
fn a_value_changes_no_game_or_nothing_measurable_or_something() {
    let results = results(&experiment("none,paint,wording,quick", "normal", 80, 1));
    assert_eq!(found(&results), "same-games[] no-change[] change[] short-games[]");
    let values = |index: usize| results.json()["findings"][index]["values"].clone();
    assert_eq!([0, 1, 2].map(values), [json!(["paint"]), json!(["wording"]), json!(["quick"])]);
    let page = results.report("strata");
    assert!(page.contains("<strong>With flaw = paint: no game changes at all.</strong> All 80"));
}

#[test]
fn players_that_repeat_themselves_are_varied_by_an_opening() {
    let habit = experiment("habit", "normal", 40, 1);
    assert!(found(&results(&habit)).contains("repeats"));
    assert!(!found(&results(&habit.with_opening(6))).contains("repeats"));
}
