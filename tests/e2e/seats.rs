//! A game of more than two seats, in the terminal, the engine and the lab.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::home::{Home, assert_in_order};
use crate::plugins::home_with;

fn home() -> Home {
    let home = home_with("hillfort");
    home.run("plugin add plugins/hillfort").ok();
    home
}

#[test]
fn one_person_resigns_and_the_others_finish_with_places() {
    let (home, rests) = (home(), "rest\n".repeat(15));
    let line = "play hillfort --set seats=3 --seed 1 --seat black=human --seat yellow=easy --work 1x --save game";
    let played = home.pipe(line, format!("rest\nresign\n{rests}"));
    assert_eq!(played.err, "");
    assert_in_order(
        &played.out,
        &[
            "black>",
            "1. Black: resigns",
            "Turn 2: White to move. Out: Black.",
            "Yellow wins: most hills. Places: 1. Yellow; 2. White; 3. Black.",
        ],
    );
    let record = home.read("game");
    assert_in_order(&record, &["format = 3", "\"black (resigns)\"", "ranking = ["]);
    assert_eq!(
        home.run("replay game --json").json()["result"]["ranking"],
        json!([["yellow"], ["white"], ["black"]])
    );
    home.run("play hillfort --set seats=3 --seat red=easy").fails(2, "no seat `red`");
}

#[test]
fn the_engine_tells_of_teams_and_of_who_has_left() {
    let input = r#"{"op":"new","variant":"hillfort","options":{"teams":true}}
        {"op":"view","seat":"red"}
        {"op":"resign","seat":"white"}
        {"op":"resign","seat":"yellow"}"#;
    let output = home().pipe("engine", input).ok();
    let replies: Vec<Value> =
        output.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(
        replies[1]["teams"],
        json!({ "white": "sun", "black": "moon", "yellow": "sun", "red": "moon" })
    );
    assert_eq!([&replies[2]["to_act"], &replies[2]["out"]], [&json!(["black"]), &json!(["white"])]);
    assert_eq!(replies[3]["result"]["ranking"], json!([["black", "red"], ["yellow"], ["white"]]));
}

#[test]
fn the_lab_seats_the_players_in_every_order_and_compares_every_seat() {
    let home = home();
    let rows = home.run("simulate hillfort --players random --games 24 --seed 1 --csv").ok();
    let order = |row: &str| row.split(',').skip(2).step_by(2).take(4).collect::<String>();
    assert_eq!(rows.lines().skip(1).map(order).collect::<BTreeSet<_>>().len(), 24);
    assert!(rows.lines().next().unwrap().ends_with("yellow_place,red_place"));

    let teams = home
        .run(
            "simulate hillfort --set teams=true --players easy@1x,random --games 4 --seed 1 --json",
        )
        .json();
    assert_eq!(
        [&teams["wins"], &teams["seat_wins"]],
        [&json!([4, 0]), &json!({ "sun": 2, "moon": 2 })]
    );
    home.run("simulate hillfort --players easy,easy").fails(2, "each of the 4 sides: white, black");
    home.run("simulate hillfort --vary seats=3,4").fails(1, "must all have the same seats");

    home.write("late", r#"{"turn": {"round": 12}}"#);
    let compared =
        home.run("simulate hillfort --players random --games 4 --seed 1 --vary-position late").ok();
    assert_in_order(&compared, &["Score by seat", "white", "red", "Seats, against opening", "red"]);
}
