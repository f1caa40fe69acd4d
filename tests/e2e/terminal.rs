//! `strata play` with piped input, and `strata replay`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};

use serde_json::json;

use crate::home::Home;

const TWO: &str = "play flying-circus --seat black=human";

/// A game that waits for input, and a way to type a line and wait for some output.
fn talk(home: &Home, line: &str) -> (Child, impl FnMut(&str, &str) + use<>) {
    let mut command = home.command(line);
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
    (child, move |typed: &str, awaited: &str| {
        writeln!(input, "{typed}").unwrap();
        assert!(output.any(|line| line.unwrap().contains(awaited)));
    })
}

#[test]
fn a_whole_game_with_a_stoop_reads_well() {
    let home = Home::new();
    let moves = "e1^1e1^2 a8^1a7^1 e1^2e1^3 a7^1a6^1 e1^3e2^3 f6 e2^3e3^3 g5 e3^3f4^3 Nh6 f4^3g5^3 a6 \
                 g5^3xg5 d8^1d7^1 e4 a5 Qh5+ Nf7 Bc4 a4 Qxf7#";
    let played = home.pipe(&format!("{TWO} --save game"), moves.replace(' ', "\n"));
    assert_eq!(played.err, "");
    assert!(played.ok().contains("White wins: checkmate.\nSaved in game; "));
    insta::assert_snapshot!(home.run("replay game").ok());
    let status =
        json!({ "to_act": [], "turn": 11, "result": { "winner": "white", "reason": "checkmate" } });
    assert_eq!(home.run("replay game --json").json(), status);
}

#[test]
fn every_command_answers() {
    let input = "help\nmoves\nmoves g1\nmoves e5\ne5\nd1^1c1^2\nwhat\nundo\ndraw\nsave\nresign now\nresign\n";
    let run = Home::new().pipe("play flying-circus --save game", input);
    insta::assert_snapshot!(format!("{}\n--- standard error ---\n{}", run.out, run.err));
}

#[test]
fn a_rule_is_found_by_its_id_number_or_title() {
    let ask = |typed| Home::new().pipe("play flying-circus --set levels=4 --save game", typed);
    for typed in ["rules fc-6", "rules 6", "rules stoop"] {
        assert!(ask(typed).ok().contains("FC-6 The stoop\n"), "{typed}");
    }
    assert!(ask("rules").ok().contains("`strata rules flying-circus --set levels=4`"));
    ask("rules 99").fails(0, "no rule has `99`");
}

#[test]
fn a_hint_is_legal_and_undo_takes_the_reply_back_too() {
    let home = Home::new();
    let shown = home.pipe("play flying-circus --seed 1 --save game", "hint").ok();
    let hint = shown.lines().find_map(|line| line.strip_prefix("Hint: ")).unwrap();
    let fresh = home.read("game");
    assert!(home.pipe("play --resume game", hint).ok().contains("Turn 2: White to move."));
    assert!(home.pipe("play --resume game", "undo").ok().contains(&format!("Took back {hint}, ")));
    assert_eq!(home.read("game"), fresh);
}

#[test]
fn a_kill_loses_nothing_and_resume_finds_the_latest_game() {
    let home = Home::new();
    home.pipe(TWO, "d4").ok();
    let (mut child, mut say) = talk(&home, TWO);
    say("e4\nc5", "1. Black: c5");
    child.kill().unwrap();
    child.wait().unwrap();
    let resumed = home.pipe("play --resume", "Nf3").ok();
    assert!(resumed.contains("flying-circus-2.strata") && resumed.contains("1. Black: c5"));
    assert!(resumed.contains("Turn 2: Black to move."), "{resumed}");
}

#[test]
fn no_other_game_is_ever_overwritten() {
    let home = Home::new();
    home.pipe(&format!("{TWO} --save one"), "e4").ok();
    let one = home.read("one");
    home.run("play flying-circus --save one").fails(1, "one exists");
    home.pipe(&format!("{TWO} --save two"), "d4\nsave one\nsave three\nd5\nsave three")
        .fails(0, "one exists");
    assert_eq!((home.read("one"), home.read("three")), (one, home.read("two")));

    // Two people resume one file: the later to move is given another.
    let (mut child, mut say) = talk(&home, "play --resume one");
    say("", "Black to move");
    home.pipe("play --resume one", "e5").ok();
    say("c5\nquit", "flying-circus-1.strata");
    child.wait().unwrap();
    assert!(home.read("one").contains("e7e5"));
    assert!(home.read(".local/share/strata/games/flying-circus-1.strata").contains("c7c5"));
}

#[test]
fn two_people_can_agree_a_draw_and_take_it_back() {
    let home = Home::new();
    let played = home.pipe(&format!("{TWO} --save game"), "draw\nno\ne4\ndraw\nyes").ok();
    assert!(played.contains("Black plays on.") && played.contains("Draw: agreement."));
    home.pipe("play --resume game", "undo").ok();
    assert_eq!(home.run("replay game --json").json()["to_act"], json!(["black"]));
}

#[test]
fn computers_play_the_same_game_from_the_same_seed() {
    let game = |seed| {
        let seats = "--seat white=easy --seat black=easy";
        Home::new().run(&format!("play flying-circus-high {seats} --seed {seed} --save game")).ok()
    };
    assert_eq!(game(5), game(5));
    assert_ne!(game(5), game(6));
}
