//! Round robins, openings, budgets and the sequential test.

use serde_json::json;
use strata_lab::Test;

use crate::{experiment, results, run};

#[test]
fn more_players_than_seats_are_rated_in_their_order() {
    for (game, players, games, each) in
        [("none", "normal,hard,easy", 120, 80), ("three", "normal,hard,easy,random", 240, 180)]
    {
        let json = results(&experiment(game, players, games, 1)).json();
        assert!(json["games_by_player"].as_array().unwrap().iter().all(|games| *games == each));
        let rating = |player: usize, end: &str| json["ratings"][player][end].as_f64().unwrap();
        assert!(rating(1, "low") > rating(0, "value") && rating(0, "value") > rating(2, "high"));
        let score = |a: usize, b: usize| json["cross_table"][a][b]["value"].as_f64().unwrap();
        assert!(score(1, 2) > 0.8 && (score(1, 2) + score(2, 1) - 1.0).abs() < 1e-9);
        // `easy` prays in three turns of eight.
        let prayers = json["counters"]["prayers"]["mean_by_player"][2].as_f64().unwrap();
        assert!((prayers / json["mean_turns"].as_f64().unwrap() - 0.375).abs() < 0.05);
    }
}

#[test]
fn a_rotation_of_unequal_players_shares_its_opening() {
    let openings = |players| -> Vec<String> {
        // The game is over within the opening, so the records differ only in who played.
        let (_, games) = run(&experiment("none", players, 4, 1).with_opening(500), 2, true);
        let actions = |record: String| record[..record.find("[players]").unwrap()].to_owned();
        games.into_iter().map(|game| actions(game.record.unwrap())).collect()
    };
    let (unequal, equal) = (openings("hard,easy"), openings("hard"));
    assert!(unequal[0] == unequal[1] && unequal[1] != unequal[2] && unequal[2] == unequal[3]);
    assert!(equal[0] == unequal[0] && equal[0] != equal[1]);
}

#[test]
fn a_time_reaches_its_own_player_and_is_said_not_to_repeat() {
    let json = results(&experiment("none", "easy@5ms,easy@2x", 10, 1)).json();
    let prayers = &json["counters"]["prayers"]["by_player"];
    assert!(prayers[0] == 0 && prayers[1] != 0, "{prayers}");
    assert_eq!(
        (&json["players"], &json["budgets"]),
        (&json!(["easy", "easy"]), &json!(["5ms", "2x"]))
    );
    assert_eq!(json["repeatable"], false);
}

#[test]
fn a_test_stops_at_the_same_game_on_any_number_of_threads() {
    let leads = "0,100".parse().unwrap();
    for (flaw, players, test, answer) in [
        ("none", "hard,normal", Test::Player(leads), "high"),
        ("first-wins", "normal", Test::Player(leads), "low"),
        ("first-wins", "normal", Test::Seat(leads), "high"),
    ] {
        let experiment = experiment(flaw, players, 100_000, 1).with_test(test).unwrap();
        let [(alone, games), (together, _)] =
            [1, 4].map(|threads| run(&experiment, threads, false));
        assert_eq!(alone.json(), together.json());
        assert_eq!(alone.json()["sprt"]["answer"], answer);
        assert!(
            games.len() < 300 && games.len() as u64 == alone.games() && alone.shortfall().is_none()
        );
        assert!(alone.remarks()[0].contains("a little optimistic"));
    }
    let short = experiment("none", "normal", 4, 1).with_test(Test::Player(leads)).unwrap();
    assert!(results(&short).verdict().unwrap().starts_with("Undecided"));
}
