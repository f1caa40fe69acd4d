//! Options, paths, positions and actions, as people type them or copy them from elsewhere.

use serde_json::{Value, json};

use crate::home::Home;

const ISLAND: &str = "map\n~~~~~~\n~R.O.~\n~.^.B~\n~~~~~~\n";

/// The record of a new game, with `fields` in the request and then one `action` of a seat, if any.
#[track_caller]
fn record(variant: &str, fields: &Value, action: Option<(&str, &str)>) -> String {
    let mut new = json!({ "op": "new", "variant": variant, "seed": 1 });
    new.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    let apply = action.map(|(seat, text)| json!({ "op": "apply", "seat": seat, "action": text }));
    let requests = [new].into_iter().chain(apply).chain([json!({ "op": "save" })]);
    let lines: Vec<_> = requests.map(|request| request.to_string()).collect();
    let replies = Home::new().pipe("engine", lines.join("\n")).ok();
    assert!(!replies.contains(r#""ok":false"#), "{replies}");
    let saved: Value = serde_json::from_str(replies.lines().last().unwrap()).unwrap();
    saved["record"].as_str().unwrap().to_owned()
}

#[test]
fn a_files_text_is_an_option_whatever_its_line_endings() {
    let ships = include_str!("../../variants/star-cruiser-3d/data/ships.toml");
    let field = format!("ground{}", ";........".repeat(12));
    for (variant, option, clean, typed) in [
        ("alexander", "map", "generate 32 20 12\n", "generate 32 20 12"),
        ("alexander", "map", ISLAND, &format!("\u{FEFF}{}", ISLAND.replace('\n', "\r"))),
        ("feudal-3d", "map", &format!("{field}\n"), &field),
        ("star-cruiser-3d", "ships", ships, &ships.replace('\n', "\r")),
        ("star-cruiser-3d", "scenario", "fleet-action", "Fleet Action"),
    ] {
        let with = |value: &str| {
            let mut options = json!({ option: value });
            if variant == "feudal-3d" {
                options["men-per-army"] = 4.into();
            }
            record(variant, &json!({ "options": options }), None)
        };
        assert_eq!(with(typed), with(clean), "{typed}");
    }
}

#[test]
fn a_line_that_names_no_file_may_be_its_text() {
    let home = Home::new();
    home.write("my map", "generate 32 20 12");
    home.write("c", "variants.alexander.options.map = 'generate 32 20 12'");
    let run = |rest: &str| home.run(&format!("perft alexander 1 --divide {rest}"));
    let expected = run("--set 'map=my map'").ok();
    assert_eq!(run("--set 'map=generate 32 20 12'").ok(), expected);
    assert_eq!(run("--config c").ok(), expected);
    run("--set 'map=generate 32 20'").fails(1, "as a file's text: line 1, column 1: expected");
    run("--set 'map=your map'").fails(1, "your map: no such file");
    assert!(run("--set 'map=your own.map'").err.ends_with("no such file or directory\n"));
    home.run("perft feudal-3d 1 --set map=higlands").fails(1, "did you mean `highlands`?");
}

#[test]
fn a_backslash_in_a_path_is_named() {
    let home = Home::new();
    let map = |path| format!("variants.feudal-3d.options.map = {path}");
    for line in [
        map(r#""maps\north.map""#),
        map(r#""maps\river.map""#),
        map(r#""maps\tiny.map""#),
        map(r#""C:\Users\me\a.map""#),
        map(r"'maps\north.map'"),
        r#"variants.star-cruiser-3d.options.ships = "tables\new.toml""#.to_owned(),
        r#"plugins = ["target\release\my"]"#.to_owned(),
        r#"plugins = ["target\release"]"#.to_owned(),
    ] {
        home.write("c", &line);
        let run = home.run("list --config c");
        assert_eq!(run.err.matches("write `/` for each backslash").count(), 1, "{}", run.err);
    }
    // An escape that is meant still works.
    home.write("c", format!("variants.alexander.options.map = {:?}", ISLAND.trim_end()));
    home.run("perft alexander 1 --config c").ok();
}

#[cfg(unix)]
#[test]
fn a_path_may_start_at_home() {
    let home = crate::plugins::home_with("qubic");
    home.write("a.map", ISLAND);
    home.write(
        "deep/c",
        "plugins = ['~/plugins/qubic']\nvariants.alexander.options.map = '~/a.map'",
    );
    home.run("perft qubic 1 --config=~/deep/c").ok();
    home.run("play alexander --set=map=~/a.map --save=~/game --plugin=~/plugins/qubic").ok();
    assert!(home.read("game").contains("~R.O.~"));
    home.run("man --out=~/man").ok();
    assert!(home.path("man/strata.1").exists());
}

#[test]
fn a_position_in_a_request_may_have_any_line_endings() {
    let position = "turn 1\nA courser 3,2,-1 e\nZ raider 9,0,0 w";
    let with = |text: &str| record("star-cruiser-3d", &json!({ "position": text }), None);
    assert_eq!(with(&format!("\u{FEFF}{}", position.replace('\n', "\r"))), with(position));
}

#[test]
fn an_action_of_any_game_may_have_a_number_and_annotations() {
    let space = json!({ "position": "turn 1 native; A courser 3,2,-1 e; Z raider 9,0,0 w" });
    for (variant, fields, seat, clean, printed) in [
        ("flying-circus", &json!({}), "white", "g1f3", "1. ♘f3!?"),
        ("feudal-3d", &json!({}), "blue", "king castle e1 e2", "1. king castle e1–e2 {safe}"),
        ("star-cruiser-3d", &space, "native", "A 4,2,-1 e", "1... A 4, 2, −1 e!"),
        ("alexander", &json!({}), "red", "end", "1. end"),
    ] {
        let after = |text| record(variant, fields, Some((seat, text)));
        assert_eq!(after(printed), after(clean), "{printed}");
    }
}

#[test]
fn a_place_at_the_prompt_may_have_spaces() {
    let line =
        "play star-cruiser-3d --position 'turn 1 intruder; A courser 3,2,-1 e; Z raider 9,0,0 w'";
    let run = Home::new().pipe(line, "measure 0, 0, -2 (8, 0, 1)\nboard 9, 0, 0");
    assert!(run.err.is_empty() && run.out.contains("0,0,-2 to 8,0,+1"), "{run:?}");
}

#[test]
fn a_warning_is_printed_though_the_input_is_a_pipe() {
    let sea = format!("map R{}B; red knows all; red city a1 builds=army", "~".repeat(50));
    let position = format!("{sea}; red carrier z1; red fighter z1 in=1");
    let line = format!("play alexander --seat blue=human --position '{position}'");
    let shown = Home::new().pipe(&line, "1 go p1\nend\nend\n2 go ag1\nproceed").ok();
    assert!(shown.contains("Fighter 2 would have 10 fuel, too little to follow"), "{shown}");
}
