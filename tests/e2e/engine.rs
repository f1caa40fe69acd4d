//! The engine protocol.

use serde_json::{Value, json};

use crate::home::Home;

const NEW: &str = r#"{"op":"new","variant":"flying-circus","seed":1}"#;

fn replies(requests: &[&str]) -> Vec<Value> {
    let output = Home::new().pipe("engine", requests.join("\n")).ok();
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_documented_conversation_holds() {
    let page = include_str!("../../docs/engine-protocol.md");
    let side = |mark| page.lines().filter_map(|line| line.strip_prefix(mark)).collect::<Vec<_>>();
    let output = Home::new().pipe("engine", side("> ").join("\n")).ok();
    assert!(side("< ").len() > 5);
    assert_eq!(output.lines().collect::<Vec<_>>(), side("< "));
}

#[test]
fn a_bot_can_list_view_think_save_and_load() {
    let first = replies(&[
        NEW,
        r#"{"op":"apply","seat":"white","action":"Nf3"}"#,
        r#"{"op":"actions","seat":"white"}"#,
        r#"{"op":"actions","seat":"black"}"#,
        r#"{"op":"view","seat":"black"}"#,
        r#"{"op":"suggest","seat":"black","player":"hard","millis":20}"#,
        r#"{"op":"save"}"#,
        r#"{"op":"position"}"#,
    ]);
    let actions = first[3]["actions"].as_array().unwrap();
    assert_eq!((&first[2]["actions"], actions.len()), (&json!([]), 44));
    assert_eq!(first[4]["scene"]["tokens"].as_array().unwrap().len(), 40);
    assert_eq!(first[4]["log"][0]["text"], "Nf3");
    assert!(actions.contains(&first[5]["action"]));

    let load = json!({ "op": "load", "record": first[6]["record"] }).to_string();
    let new = json!({ "op": "new", "variant": "flying-circus", "position": first[7]["position"] });
    let position = r#"{"op":"position"}"#;
    let second = replies(&[&load, position, &new.to_string(), position]);
    assert_eq!(second, [1, 7, 1, 7].map(|index| first[index].clone()));
}

#[test]
fn a_bad_line_names_its_cause_and_changes_nothing() {
    let deep = format!(r#"{{"op":{}{}}}"#, "[".repeat(100_000), "]".repeat(100_000));
    let wide = format!(r#"{{"op":[{}1]}}"#, "1,".repeat(2 << 20));
    let bad = [
        ("{", "not JSON: EOF while parsing an object at line 1 column 1"),
        (deep.as_str(), "the request cannot be read: "),
        (wide.as_str(), "`op` is larger than 2 MiB"),
        ("[]", "a request is a JSON object"),
        ("{}", "field `op` is missing"),
        (r#"{"op":"aply"}"#, "unknown op `aply`; did you mean `apply`?"),
        (r#"{"op":"apply","seat":"white"}"#, "field `action` is missing"),
        (r#"{"op":"apply","seat":0,"action":"e4"}"#, "field `seat`: invalid type: integer `0`"),
        (r#"{"op":"apply","seat":"red","action":"e4"}"#, "no seat `red`"),
        (r#"{"op":"apply","seat":"black","action":"e5"}"#, "it is not black's turn"),
        (r#"{"op":"apply","seat":"white","action":"resign"}"#, "`resign` is not a move"),
        (
            r#"{"op":"suggest","seat":"white","player":"human"}"#,
            "field `player`: expected `random`",
        ),
        (r#"{"op":"suggest","seat":"white","player":"easy","millis":-1}"#, "field `millis`"),
        (r#"{"op":"undo"}"#, "there is nothing to undo"),
        (r#"{"op":"new","variant":"flying-circus","option":{}}"#, "did you mean `options`?"),
        (r#"{"op":"new","variant":"flying-circus","options":{"dive":2.5}}"#, "option `dive`"),
        (r#"{"op":"new","variant":"flying-circus","seed":1e99}"#, "field `seed`"),
        (
            r#"{"op":"new","variant":"flying-circus","position":"x"}"#,
            "bad position: line 1, column 1",
        ),
        (r#"{"op":"load","record":"a = 1"}"#, "record:1:1: this is not a Strata game record"),
    ];
    let save = r#"{"op":"save"}"#;
    let found = replies(&[&[NEW, save][..], &bad.map(|(line, _)| line), &[save]].concat());
    for ((line, (_, cause)), reply) in (3..).zip(bad).zip(&found[2..]) {
        assert!(reply["error"].as_str().unwrap().contains(cause), "{reply}");
        assert_eq!((&reply["ok"], &reply["line"]), (&json!(false), &json!(line)));
    }
    assert_eq!(found[1], found[bad.len() + 2]);
}

#[test]
fn it_outlives_bytes_that_are_not_text() {
    let output =
        Home::new().pipe("engine", b"\xFF\xFE\n\r\n{\"op\":\"position\"}\r\n".to_vec()).ok();
    let lines: Vec<&str> = output.lines().collect();
    assert!(lines[0].contains("byte 1 is not UTF-8") && lines[1].contains("there is no game yet"));
}
