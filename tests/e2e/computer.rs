//! Tuning the computer, setting its budget, and its answers to a draw and to a lost game.

use serde_json::Value;

use crate::home::{Home, assert_in_order};

const TUNINGS: &str = ".local/share/strata/tunings";
/// Its `value` is far off, so that a few games mend it.
const RULES: &str = "board = [5, 5]\nstart = \"rnk2/ppp2/5/2PPP/2KNR\"\nquiet-plies = 20\n\n[pieces]\nP = { promotes = \"R\" }\nR = { value = 0.1 }\n";
pub(crate) const TWO_QUEENS_UP: &str = "6k1/5ppp/8/8/8/8/PPPPPPPP/QQ2K3 w - - 0 1";

fn games(home: &Home, flags: &str) -> Value {
    let mut results = home
        .run(&format!("simulate small.toml --games 4 --seed 1 --work 0.05 --json {flags}"))
        .json();
    results["counters"].take()
}

#[test]
fn a_tuning_is_used_for_its_rules_until_they_change() {
    let home = Home::new();
    home.write("small.toml", RULES);
    let untuned = games(&home, "");
    let told = home.run("tune small.toml --games 200 --seed 1").ok();
    assert_in_order(
        &told,
        &[
            "170 games of self-play, seed 1",
            "rook",
            "king",
            "never lost",
            "Against the untuned player",
            "From now on",
        ],
    );
    let tuned = games(&home, "");
    assert_ne!(tuned, untuned);
    assert_eq!(games(&home, "--untuned"), untuned);

    home.write("small.toml", format!("# A note.\r\ntitle = \"Small\"\r\n{RULES}"));
    assert_eq!(games(&home, ""), tuned);
    let changed = format!("stalemate = \"loss\"\n{RULES}");
    home.write("small.toml", changed);
    assert_eq!(games(&home, ""), games(&home, "--untuned"));
}

#[test]
fn a_bad_tuning_is_named_at_its_line_and_never_overwritten() {
    let home = Home::new();
    home.write(
        &format!("{TUNINGS}/mine.toml"),
        "format = 1\nvariant = \"qubic\"\n\n[weights]\ncross = nan\n",
    );
    let listed = home.run("list");
    assert!(
        listed.code == 0 && listed.err.contains("mine.toml:5:9: a weight is a number"),
        "{listed:?}"
    );

    home.write("small.toml", RULES);
    home.run("tune small.toml --out small.toml")
        .fails(1, "small.toml is not a tuning, so it is not replaced");
    home.run("tune small.toml --out nowhere/new.toml").fails(1, "cannot write nowhere/new.toml");
    home.run("tune small.toml --time 10").fails(2, "such as 100ms, 2s or 10m");
    assert_eq!(home.read("small.toml"), RULES);
}

#[test]
fn more_work_plays_better() {
    let line = "simulate los-alamos --players normal@0.2x,normal@0.002x --games 10 --seed 1 --json";
    assert!(Home::new().run(line).json()["scores"][0]["value"].as_f64().unwrap() >= 0.8);
}

#[test]
fn the_computer_takes_a_draw_only_when_it_stands_worse() {
    let play = |flags: &str| Home::new().pipe(&format!("play chess --seed 1 {flags}"), "draw\n");
    assert_eq!(play("").err, "Black declines the draw, and plays on\n");
    assert!(play(&format!("--position '{TWO_QUEENS_UP}'")).ok().contains("Draw: agreement"));
}

#[test]
fn the_computer_resigns_a_lost_game_unless_it_is_easy_or_was_told_to_play_on() {
    let (home, line) = (Home::new(), format!("play chess --seed 1 --position '{TWO_QUEENS_UP}'"));
    let resigned = home.pipe(&line, "h3\ng3\nf3\n").ok();
    assert_in_order(&resigned, &["2. Black:", "3. White: f3", "White wins: resignation"]);
    let played_on = home.pipe("play --resume", "undo\ne3\nd3\nc3\nb3\n").ok();
    assert_in_order(&played_on, &["The game goes on.", "3. Black:", "7. Black:"]);
    let easy = home.pipe(&format!("{line} --seat black=easy"), "h3\ng3\nf3\ne3\n").ok();
    assert!(easy.contains("4. Black:") && !easy.contains("resignation"), "{easy}");
}
