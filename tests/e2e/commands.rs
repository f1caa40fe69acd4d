//! `list`, `perft` and `simulate`, and bad command lines.

use std::process::Stdio;

use serde_json::json;

use crate::home::Home;

#[test]
fn list_has_the_game_and_its_preset() {
    let list = Home::new().run("list --json").json();
    let find = |id: &str| list.as_array().unwrap().iter().find(|entry| entry["id"] == id).unwrap();
    let game = find("flying-circus");
    assert_eq!(
        ["title", "seats", "enabled", "source"].map(|field| game[field].clone()),
        [json!("Flying Circus"), json!(["white", "black"]), json!(true), json!("builtin")]
    );
    assert_eq!(find("flying-circus-high")["source"], "preset");
}

#[test]
fn perft_ends_with_the_bare_number() {
    let home = Home::new();
    assert_eq!(home.run("perft flying-circus 0").ok(), "1\n");
    assert_eq!(home.run("perft flying-circus 3").ok(), "94294\n");
    home.write("stoop.txt", "\u{FEFF}4k3/8/8/8/8/3n4/8/4K3 w - - 0 1 Bd3^3,ic4^3\r\n");
    let divided = home.run("perft flying-circus 2 --divide --position-file stoop.txt").ok();
    assert_eq!(divided.lines().count(), 6);
    assert!(divided.starts_with("d3^3xd3: ") && divided.ends_with("\n187\n"), "{divided}");
}

#[test]
fn simulate_gives_the_same_figures_on_any_number_of_threads() {
    let run = |rest: &str| {
        Home::new()
            .run(&format!(
                "simulate flying-circus --players random,random --games 40 --json {rest}"
            ))
            .json()
    };
    let figures = run("--seed 1 --threads 1");
    assert_eq!(figures, run("--seed 1 --threads 3"));
    assert_ne!(figures["mean_turns"], run("--seed 2")["mean_turns"]);
    let reasons = figures["reasons"].as_object().unwrap().values();
    assert_eq!(reasons.map(|count| count.as_u64().unwrap()).sum::<u64>(), 40);
}

#[test]
fn normal_beats_random_in_fifty_games_of_fifty() {
    let figures = Home::new()
        .run("simulate flying-circus --players normal,random --games 50 --seed 1 --json")
        .json();
    assert_eq!(figures["wins"], json!([50, 0]));
    assert_eq!(figures["seat_wins"], json!({ "white": 25, "black": 25 }));
}

#[test]
fn a_bad_command_line_names_its_cause_and_saves_nothing() {
    let home = Home::new();
    for (line, code, cause) in [
        ("play", 2, "<VARIANT>"),
        ("play flying-cirus", 1, "did you mean `flying-circus`?"),
        ("play flying-circus --set levels", 2, "expected a name, `=` and a value"),
        ("play flying-circus --set level=4", 1, "did you mean `levels`?"),
        ("play flying-circus --set levels=many", 1, "from 2 to 8, found \"many\""),
        ("play flying-circus --seat red=easy", 2, "expected `white` or `black`"),
        ("play flying-circus --seat white=eazy", 2, "did you mean `easy`?"),
        ("play flying-circus --seed 9007199254740992", 2, "from 0 to 9007199254740991"),
        (
            "play flying-circus --position '8/8 w - -'",
            1,
            "--position: line 1, column 1: the board has 8",
        ),
        ("play flying-circus --position-file gone", 1, "gone: no such file"),
        ("play flying-circus --save gone/game", 1, "cannot save to gone/game: no such file"),
        ("play --resume", 1, "there is no saved game"),
        ("play --resume game --seed 1", 2, "cannot be used with"),
        (
            "simulate alexander --set sides=4 --players easy,easy,easy",
            2,
            "one for each of the 4 sides",
        ),
        ("simulate flying-circus --players human,easy", 2, "expected `random`"),
        ("replay .", 1, "is a directory"),
    ] {
        home.run(line).fails(code, cause);
    }
    assert_eq!(home.path("").read_dir().unwrap().count(), 0);
}

#[test]
fn a_closed_pipe_is_no_error() {
    let home = Home::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = home.command("list").stdout(writer).stderr(Stdio::piped()).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
