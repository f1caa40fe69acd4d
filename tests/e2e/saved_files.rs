//! Every kind of file reads the same however an editor has saved it.

use serde_json::{Value, json};

use crate::home::Home;

/// A name such as people give.
const FILE: &str = "mes données/Ünsere 地図";

fn ways_to_save(text: &str) -> [(&'static str, Vec<u8>); 8] {
    let windows = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    [
        ("byte-order mark", format!("\u{FEFF}{text}").into()),
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("UTF-16", windows.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("big-endian UTF-16", windows.encode_utf16().flat_map(u16::to_be_bytes).collect()),
        ("trailing spaces", text.replace('\n', " \t\n").into()),
        ("blank lines", format!("\n{}", text.replace('\n', "\n\n")).into()),
        ("no final newline", text.trim_end().into()),
        ("a comment", format!("# café\n{text}").into()),
    ]
}

/// `line` prints what the file means, with `FILE` for its path.
#[track_caller]
fn reads_alike(text: &str, line: &str) {
    let (home, line) = (Home::new(), line.replace("FILE", FILE));
    home.write(FILE, text);
    let expected = home.run(&line).ok();
    for (way, bytes) in ways_to_save(text) {
        home.write(FILE, bytes);
        let run = home.run(&line);
        assert_eq!(run.out, expected, "{line}, with {way}: {}", run.err);
    }
}

fn games() -> impl Iterator<Item = (&'static str, String)> {
    ["flying-circus", "feudal-3d", "star-cruiser-3d", "alexander"].into_iter().map(|variant| {
        let path = crate::released::path(&format!("{variant}.strata"));
        (variant, std::fs::read_to_string(path).unwrap())
    })
}

#[test]
fn a_configuration() {
    let text =
        "[variants.tall]\nextends = \"Flying_Circus\"\ntitle = \"Été\"\noptions.LEVELS = 5\n";
    reads_alike(text, "rules TALL --config 'FILE'");
}

#[test]
fn records() {
    for (_, record) in games() {
        reads_alike(&record, "replay 'FILE'");
    }
}

#[test]
fn positions() {
    for (variant, record) in games() {
        let requests = format!(
            "{}\n{}",
            json!({ "op": "load", "record": record }),
            json!({ "op": "position" })
        );
        let replies = Home::new().pipe("engine", requests).ok();
        let reply: Value = serde_json::from_str(replies.lines().last().unwrap()).unwrap();
        let position = format!("{}\n", reply["position"].as_str().unwrap());
        let options = match variant {
            "feudal-3d" => "--set map=marches",
            "star-cruiser-3d" => "--set scenario=convoy",
            _ => "",
        };
        reads_alike(
            &position,
            &format!("perft {variant} 1 {options} --divide --position-file 'FILE'"),
        );
    }
}

#[test]
fn maps_and_tables() {
    let island = "format 1\nmap\n~~~~~~\n~R.O.~\n~.^.B~\n~~~~~~\n";
    for (variant, option, text) in [
        ("feudal-3d", "map", include_str!("../../variants/feudal-3d/data/maps/marches.map")),
        ("alexander", "map", island),
        ("alexander", "pieces", include_str!("../../variants/alexander/data/pieces.toml")),
        (
            "star-cruiser-3d",
            "ships",
            include_str!("../../variants/star-cruiser-3d/data/ships.toml"),
        ),
        (
            "star-cruiser-3d",
            "scenario",
            include_str!("../../variants/star-cruiser-3d/data/scenarios/beacons.toml"),
        ),
    ] {
        let play = "--players easy,random --games 1 --seed 1 --csv";
        reads_alike(text, &format!("simulate {variant} {play} --set '{option}=FILE'"));
    }
}

#[test]
fn typed_actions_forgive_letter_case() {
    for (variant, record) in games() {
        let load = json!({ "op": "load", "record": record });
        let status: Value = Home::new().pipe("engine", load.to_string()).json();
        let seat = status["to_act"][0].as_str().unwrap();
        let ask = |requests: Vec<Value>| -> Vec<Value> {
            let lines: Vec<String> =
                [&load].into_iter().chain(&requests).map(Value::to_string).collect();
            let replies = Home::new().pipe("engine", lines.join("\n")).ok();
            replies.lines().skip(1).map(|line| serde_json::from_str(line).unwrap()).collect()
        };
        let listed = ask(vec![json!({ "op": "actions", "seat": seat })]).remove(0);
        let actions = listed["actions"].as_array().unwrap();
        let reached = |spell: fn(&str) -> String| {
            let some = actions.iter().step_by(actions.len().div_ceil(8));
            let requests = some.flat_map(|action| {
                let action = spell(action.as_str().unwrap());
                let apply = json!({ "op": "apply", "seat": spell(seat), "action": action });
                [apply, json!({ "op": "position" }), json!({ "op": "undo" })]
            });
            ask(requests.collect())
        };
        let expected = reached(str::to_owned);
        assert!(expected.iter().all(|reply| reply["ok"] == true));
        assert_eq!(reached(str::to_uppercase), expected, "{variant}");
        assert_eq!(reached(str::to_lowercase), expected, "{variant}");
    }
}
