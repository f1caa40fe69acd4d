//! Lessons of the shipped games, asked and answered in JSON as a client would.

use std::sync::LazyLock;

use serde_json::{Value, json};
use strata_catalog::{Catalog, Sources};
use strata_registry::{Error, Selection};

static CATALOG: LazyLock<Catalog> = LazyLock::new(|| {
    Catalog::load(strata_builtin::variants().unwrap(), &Sources::default()).unwrap()
});

fn game(id: &str) -> Selection {
    CATALOG.get(id).unwrap().into()
}

fn ask(rules: &Selection, request: Value) -> Result<Value, Error> {
    let reply = strata_lessons::answer(rules, &serde_json::from_value(request).unwrap())?;
    Ok(serde_json::to_value(reply).unwrap())
}

fn course(rules: &Selection) -> Value {
    ask(rules, json!({ "kind": "course" })).unwrap()
}

fn position(id: &str, (rule, example): (&str, usize), actions: &Value) -> Result<Value, Error> {
    let lesson = json!({ "rule": rule, "example": example, "actions": actions });
    ask(&game(id), json!({ "kind": "position", "lesson": lesson }))
}

fn task(id: &str, example: (&str, usize), actions: &Value) -> Value {
    position(id, example, actions).unwrap()["task"].take()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn main_rules(rules: &Selection) -> Vec<String> {
    let course = course(rules);
    list(&course["path"]).iter().map(|id| id.as_str().unwrap().to_owned()).collect()
}

/// Does what each task says, with only the steps that are on offer.
fn complete(rules: &Selection, rule: &Value, example: u64) {
    let place = format!("{}, {rule}, example {example}", rules.id);
    let mut lesson = json!({ "rule": rule, "example": example, "actions": [] });
    loop {
        let shown = ask(rules, json!({ "kind": "position", "lesson": lesson })).expect(&place);
        lesson["copy"] = shown["copy"].clone();
        let steps = |words: &[Value]| {
            let request = json!({ "kind": "steps", "lesson": lesson, "words": words });
            list(&ask(rules, request).expect(&place)["steps"]).to_vec()
        };
        let task = &shown["task"];
        let picks = task["picks"].as_array().into_iter().flatten();
        let mut words: Vec<Value> = picks.map(|pick| pick["word"].clone()).collect();
        let action = match task["kind"].as_str().unwrap() {
            "done" => return,
            "act" => {
                let mut taken = Value::Null;
                for (index, word) in words.iter().enumerate() {
                    let offered = match index {
                        0 => list(&shown["steps"]).to_vec(),
                        _ => steps(&words[..index + usize::from(taken["anywhere"] == true)]),
                    };
                    taken = offered.into_iter().find(|step| step["word"] == *word).expect(&place);
                }
                assert!(taken["action"].is_string(), "{place}");
                taken["action"].take()
            }
            "choose" => loop {
                let step = steps(&words).swap_remove(0);
                if step["action"].is_string() {
                    break step["action"].clone();
                }
                words.push(step["word"].clone());
            },
            "attempt" => {
                words.iter().filter_map(Value::as_str).collect::<Vec<_>>().join(" ").into()
            }
            "watch" => {
                let is_excused = task["refused"] == true || task["name"] == "(resigns)";
                assert!(task["seat"] != shown["viewer"] || is_excused, "{place}: {task}");
                Value::Null
            }
            _ => panic!("{place}: {task}"),
        };
        lesson["actions"].as_array_mut().unwrap().push(action);
    }
}

#[test]
fn every_example_of_every_game_is_completed_by_steps_alone() {
    for entry in CATALOG.enabled() {
        let rules = entry.into();
        for rule in list(&course(&rules)["rules"]) {
            for example in 1..=rule["examples"].as_u64().unwrap() {
                complete(&rules, &rule["id"], example);
            }
        }
    }
}

#[test]
fn a_path_has_what_a_first_game_needs_and_no_rule_of_other_options() {
    let wanted = [
        ("flying-circus", "FC-5 FC-6 FC-8 FC-9 FC-10 FC-13", "FC-15 FC-16"),
        (
            "feudal-3d",
            "FE-2 FE-6 FE-7 FE-8 FE-10 FE-11 FE-12 FE-13 FE-16 FE-22 FE-24 FE-26",
            "FE-39 FE-40 FE-41",
        ),
        (
            "star-cruiser-3d",
            "SC-1 SC-3 SC-9 SC-10 SC-11 SC-12 SC-14 SC-17 SC-19 SC-21 SC-22",
            "SC-23 SC-24",
        ),
        ("alexander", "AL-2 AL-3 AL-4 AL-5 AL-6 AL-7 AL-8 AL-15 AL-22 AL-40", "AL-41 AL-43 AL-44"),
        ("capablanca", "FY-C FY-A FY-11", ""),
    ];
    for (id, needed, unneeded) in wanted {
        let main = main_rules(&game(id));
        let has = |rule: &str| main.iter().any(|id| id == rule);
        assert!(needed.split_whitespace().all(has), "{id}: {main:?}");
        assert!(!unneeded.split_whitespace().any(has), "{id}: {main:?}");
    }
    assert_eq!(main_rules(&game("star-cruiser-3d"))[..3], ["SC-1", "SC-10", "SC-9"]);
    assert_eq!(main_rules(&game("flying-circus"))[..3], ["FC-1", "FC-2", "FC-3"]);
    let mut teams = game("feudal-3d");
    teams.options.insert("seats-per-side".to_owned(), 3.into());
    assert!(main_rules(&teams).contains(&"FE-41".to_owned()));
}

#[test]
fn another_action_counts_only_if_it_shows_the_same() {
    // Any move closes the upkeep, so that the sensors are then refused.
    let closed = task("star-cruiser-3d", ("SC-9", 2), &json!(["A 2,0,0 e", null]));
    assert_eq!(closed["refusal"], "sensors are set at upkeep, before anything moves");
    assert_eq!(task("star-cruiser-3d", ("SC-9", 2), &json!(["end"]))["kind"], "missed");
    assert_eq!(task("flying-circus", ("FC-6", 1), &json!(["d5^3d5^2"]))["kind"], "missed");
    // This one expects only that the game goes on, which most moves would meet.
    assert_eq!(task("flying-circus", ("FC-13", 3), &json!(["Qf7"]))["kind"], "done");
    let moves = position("flying-circus", ("FC-13", 3), &json!([])).unwrap();
    let king =
        &list(&moves["steps"]).iter().find(|it| it["word"] != moves["task"]["picks"][0]["word"]);
    let lesson = json!({ "rule": "FC-13", "example": 3 });
    let request = json!({ "kind": "steps", "lesson": lesson, "words": [king.unwrap()["word"]] });
    let other = ask(&game("flying-circus"), request).unwrap()["steps"][0]["action"].take();
    assert_eq!(task("flying-circus", ("FC-13", 3), &json!([other]))["kind"], "missed");
}

#[test]
fn a_refused_action_is_tried_where_the_table_lets_it_be() {
    let tried = task("feudal-3d", ("FE-10", 2), &json!([]));
    assert_eq!((&tried["kind"], &tried["picks"][1]["word"]), (&json!("attempt"), &json!("d1")));
    let refused = task("feudal-3d", ("FE-10", 2), &json!(["a1 d1"]));
    assert_eq!(refused["refusal"], "a king goes two cells at most");
    // A ship with no active sensors has no button for them.
    assert_eq!(task("star-cruiser-3d", ("SC-12", 2), &json!([]))["kind"], "watch");
}

#[test]
fn secrets_stay_hidden() {
    // Blue watches while Red's ranger comes alongside.
    let before = position("alexander", ("AL-16", 1), &json!([])).unwrap();
    let after = position("alexander", ("AL-16", 1), &json!([null])).unwrap();
    assert_eq!((&before["viewer"], &before["task"]["seat"]), (&json!("blue"), &json!("red")));
    assert_eq!((&before["task"]["name"], &before["copy"]), (&Value::Null, &Value::Null));
    assert_eq!(
        (&after["log"], &after["scene"]["tokens"]),
        (&json!([]), &before["scene"]["tokens"])
    );

    // An example of the client's own could show a secret map.
    let own = json!({ "rule": "AL-16", "example": 1, "copy": { "caption": "Mine" } });
    let shown = ask(&game("alexander"), json!({ "kind": "position", "lesson": own })).unwrap();
    assert_eq!(shown, before);
}

#[test]
fn a_bad_request_is_refused_with_its_cause() {
    let cause = |example, actions| match position("flying-circus", example, &actions) {
        Err(Error::Refused(refusal)) => refusal.message,
        other => panic!("{other:?}"),
    };
    assert_eq!(cause(("FC-99", 1), json!([])), "Flying Circus has no rule `FC-99`");
    assert_eq!(cause(("FC-6", 0), json!([])), "rule FC-6 has no example 0");
    assert_eq!(cause(("FC-6", 1), json!([null, null])), "the lesson ends before action 2");
    assert_eq!(cause(("FC-12", 1), json!(["d5"])), "action 1 is black's");
    assert!(cause(("FC-6", 1), json!(["a".repeat(100_000)])).starts_with("no action is over"));

    let copy = json!({ "actions": [[7, "e4"]] });
    let lesson = json!({ "rule": "FC-6", "example": 1, "copy": copy });
    let error = ask(&game("flying-circus"), json!({ "kind": "position", "lesson": lesson }));
    assert!(error.unwrap_err().to_string().contains("a seat that the game does not have"));
}
