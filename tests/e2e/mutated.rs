//! Mutated input for the parsers that only the binary has. `tests/parsers` has the libraries'.

use std::cell::RefCell;

use serde_json::Value;
use strata_parsers::mutation::feed;

use crate::home::Home;

/// One process takes them all, as it must outlive any line.
fn lines(samples: &[&str], count: u32) -> Vec<u8> {
    let lines = RefCell::new(Vec::new());
    feed(samples, count, |line| lines.borrow_mut().extend([line, b"\n"].concat()));
    lines.into_inner()
}

#[test]
fn the_engine_answers_every_line() {
    let samples = [
        r#"{"op":"new","variant":"flying-circus","seed":1,"options":{"levels":4},"id":[1]}"#,
        r#"{"op":"new","variant":"flying-circus","position":"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"}"#,
        r#"{"op":"apply","seat":"white","action":"e2e4"}"#,
        r#"{"op":"steps","seat":"white","words":["e2"]}"#,
        r#"{"op":"suggest","seat":"black","player":"random","millis":0}"#,
        r#"{"op":"load","record":"format = 1\nvariant = \"flying-circus\""}"#,
        r#"{"op":"view","seat":"white"}"#,
        r#"{"op":"undo"}"#,
    ];
    let input = [lines(&samples, 3_000), br#"{"op":"position","id":"last"}"#.to_vec()].concat();
    let output = Home::new().pipe("engine", input).ok();
    let replies: Vec<Value> =
        output.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!output.contains("panicked") && replies.iter().all(|reply| reply["ok"].is_boolean()));
    assert!(replies.iter().filter(|reply| reply["ok"] == true).count() > 30);
    assert_eq!(replies.last().unwrap()["id"], "last");
}

#[test]
fn the_terminal_outlives_every_line() {
    let common =
        ["moves a1", "board c3", "board up", "rules 12", "hint random", "undo", "marks", "log"];
    for (variant, own) in [
        ("flying-circus", ["e4", "d1^1d1^2", "moves d1^1"]),
        ("feudal-3d", ["auto", "confirm", "board all"]),
        ("star-cruiser-3d", ["measure A 0,0,+1", "moves Z", "board 8,-2,+1"]),
        ("alexander", ["moves 1", "board 1", "end"]),
    ] {
        let (home, input) = (Home::new(), lines(&[&common[..], &own[..]].concat(), 400));
        let run = home.pipe(&format!("play {variant} --seed 1 --save game"), input);
        assert!(run.code == 0 && !run.err.contains("panicked"), "{variant}: {}", run.err);
        home.run("replay game").ok();
    }
}

#[test]
fn the_command_line_names_every_slip() {
    let (home, common) = (Home::new(), "simulate flying-circus --players random,random --games 2");
    let samples = ["--vary=levels=3,\"4\",[5,6]", "--set=climb=2", "--seed=12", "--first-game=7"];
    feed(&samples, 60, |flag| {
        let mut command = home.command(common);
        command.arg(String::from_utf8_lossy(flag).replace('\0', " "));
        let run = crate::home::Run::of(command, "");
        assert!(run.code == 0 || (run.code <= 2 && run.err.contains("error: ")), "{run:?}");
    });
}
