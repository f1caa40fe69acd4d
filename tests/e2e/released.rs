//! What people stored with a released Strata, and programs that they wrote for it, still work.
//!
//! If a test here fails, mend Strata. The files are never changed: see `tests/released/README.md`.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::home::Home;
use crate::plugins::home_with;

pub(crate) fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/released/v1").join(name)
}

fn read(name: &str) -> String {
    fs::read_to_string(path(name)).unwrap()
}

/// A later release may add fields to an object, but nothing else.
#[track_caller]
pub(crate) fn assert_covers(now: &Value, then: &Value, at: &str) {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            for (key, then) in then {
                assert_covers(
                    now.get(key).unwrap_or(&json!("absent")),
                    then,
                    &format!("{at}.{key}"),
                );
            }
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            for (index, (now, then)) in now.iter().zip(then).enumerate() {
                assert_covers(now, then, &format!("{at}[{index}]"));
            }
        }
        _ => assert_eq!(now, then, "at {at}"),
    }
}

#[test]
fn each_record_opens_whole_and_can_be_played_on() {
    for variant in ["flying-circus", "feudal-3d", "star-cruiser-3d", "alexander", "qubic"] {
        let (home, record) = (home_with("qubic"), read(&format!("{variant}.strata")));
        home.write("game", &record);
        let run = |line: &str| home.run(&format!("{line} --plugin plugins/qubic"));
        // Opening checks that the actions lead to the stored position.
        assert_eq!(run("replay game --json").json()["result"], Value::Null, "{variant}");

        let seats = |record: &toml::Table| record["players"].as_table().unwrap().clone();
        let before: toml::Table = record.parse().unwrap();
        let players: Vec<_> =
            seats(&before).keys().map(|seat| format!("--seat {seat}=easy")).collect();
        run(&format!("play --resume game {}", players.join(" "))).ok();
        let after: toml::Table = home.read("game").parse().unwrap();
        assert!(after["reached"].get("reason").is_some(), "{variant}");
        // After a change of rules, the old actions are kept apart.
        let kept = after.get("earlier").map_or(&after["actions"], |parts| &parts[0]["actions"]);
        let old = before["actions"].as_array().unwrap();
        assert!(old.len() > 10 && kept.as_array().unwrap().starts_with(old), "{variant}");
    }
}

#[test]
fn the_configuration_means_the_same() {
    let home = home_with("pebbles");
    for name in
        ["strata.toml", "hill.map", "isles.map", "ships.toml", "scenario.toml", "pieces.toml"]
    {
        home.write(name, read(&format!("configuration/{name}")));
    }
    let run = |line: &str| home.run(&format!("{line} --config strata.toml"));
    let (now, then) = (run("list --all --json").json(), read("configuration/list.json"));
    for then in serde_json::from_str::<Vec<Value>>(&then).unwrap() {
        let now = now.as_array().unwrap().iter().find(|now| now["id"] == then["id"]);
        assert_covers(now.unwrap_or(&Value::Null), &then, "list");
    }
    for (preset, part) in [
        ("tall-circus", "levels = 6"),
        ("hill", "name Released Hill"),
        ("skirmishers", "Released"),
        ("isles", "refuelling = \"tanker\""),
        ("many-pebbles", "pebbles = 11"),
    ] {
        run(&format!("play {preset} --save {preset}")).ok();
        assert!(home.read(preset).contains(part), "{preset}");
    }
}

/// `>` marks a request and `<` its reply. The wording of an error is not promised, so it is left out.
#[test]
fn the_engine_gives_the_same_replies() {
    let transcript = read("engine.txt");
    let side =
        |mark| transcript.lines().filter_map(|line| line.strip_prefix(mark)).collect::<Vec<_>>();
    let replies = Home::new().pipe("engine", side("> ").join("\n")).ok();
    assert_eq!(replies.lines().count(), side("< ").len());
    for ((now, then), request) in replies.lines().zip(side("< ")).zip(side("> ")) {
        let [now, then] = [now, then].map(|reply| serde_json::from_str(reply).unwrap());
        assert_covers(&now, &then, request);
    }
}

#[test]
fn a_plugin_with_its_own_copy_of_the_messages_works_in_every_command() {
    let home = home_with("pebbles");
    let run = |line: &str| home.run(&format!("{line} --plugin plugins/pebbles"));
    assert!(run("check pebbles").ok().starts_with("`pebbles` passes"));
    assert!(run("rules few-pebbles").ok().contains("a row of 4 pebbles"));
    assert_eq!(run("perft pebbles 3").ok(), "8\n");
    run("perft pebbles 1 --position none").fails(1, "line 1, column 1: expected two numbers");
    let figures = run("simulate pebbles --players hard,normal --games 2 --json").json();
    assert_eq!(figures["seat_wins"], json!({ "east": 2, "west": 0 }));
    assert_eq!(figures["counters"]["pebbles taken"]["total"], 14);

    let played = home.pipe("play few-pebbles --plugin plugins/pebbles --save game", "3\n1\n2");
    assert_eq!(played.err, "PE-1: take one pebble or two\n");
    assert!(played.out.contains("East wins: the last pebble."), "{}", played.out);
}
