//! `cargo xtask new-variant`

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::scratch::{Expect, Scratch};

/// Plays a move by hand, and whole games between computers. `strata` makes a command of a line.
#[track_caller]
fn assert_plays(scratch: &Scratch, id: &str, strata: impl Fn(&str) -> Command) {
    let record = scratch.path("game.strata");
    let mut play = strata(&format!("play {id} --seat black=easy --seed 1 --data . --save"));
    play.arg(&record);
    let played = assert_cmd::Command::from_std(play).write_stdin("a1^1 a2^2\n").assert().success();
    assert!(String::from_utf8_lossy(&played.get_output().stdout).contains("Turn 2: White to move"));
    fs::remove_file(record).unwrap();

    let line = format!("simulate {id} --players easy,random --games 6 --seed 1 --json");
    let figures: Value = serde_json::from_str(&strata(&line).ok()).unwrap();
    assert_eq!(figures["wins"], json!([6, 0]));
}

#[test]
fn a_linked_variant_is_listed_played_documented_and_green() {
    let scratch = Scratch::new();
    scratch.cargo("xtask new-variant cloud-dash").ok();

    let mut elsewhere = scratch.changes();
    elsewhere.retain(|name| !name.contains("/cloud-dash"));
    let expected = [
        "Cargo.lock",
        "crates/builtin/Cargo.toml",
        "crates/builtin/src/lib.rs",
        "docs/rules/README.md",
        "docs/strata.schema.json",
    ];
    assert_eq!(elsewhere, expected);
    assert!(scratch.read("docs/rules/cloud-dash.md").contains("#### CD-2 Capturing"));
    assert!(scratch.strata("list").ok().contains("Cloud Dash"));
    assert_plays(&scratch, "cloud-dash", |line| scratch.strata(line));
    scratch.cargo("test --package strata-cloud-dash").ok();
    scratch.cargo("xtask docs --check").ok();
    scratch.lint("strata-cloud-dash");

    let snapshot = scratch.read("variants/cloud-dash/snapshots/rulebook.snap");
    scratch.write("variants/cloud-dash/snapshots/old.snap", &snapshot);
    let mut kit = scratch.cargo("test --package strata-cloud-dash --test kit snapshots");
    kit.fails("old.snap is an orphan");
    kit.env("INSTA_UPDATE", "always").ok();
    assert!(!scratch.path("variants/cloud-dash/snapshots/old.snap").exists());
}

#[test]
fn a_plugin_outside_the_workspace_is_played_documented_and_green() {
    let scratch = Scratch::new();
    scratch.cargo("xtask new-variant far-away --plugin --path").arg(scratch.outside()).ok();
    assert_eq!(scratch.changes(), [""; 0]);

    scratch.strata("perft far-away 1").fails("there is no variant `far-away`");
    assert_plays(&scratch, "far-away", |line| {
        let mut strata = scratch.strata("--plugin");
        strata.arg(scratch.built("far-away")).args(line.split_whitespace());
        strata
    });
    assert!(scratch.outside().join("docs/far-away.md").is_file());
    scratch.cargo("test").current_dir(scratch.outside()).ok();
}

#[test]
fn a_copy_of_a_linked_variant_builds_as_a_plugin_and_passes_its_tests() {
    let scratch = Scratch::new();
    scratch.cargo("xtask new-variant air-show --plugin --from flying-circus").ok();
    let same = |name: &str| {
        let [old, new] = ["flying-circus", "air-show"].map(|id| format!("variants/{id}/{name}"));
        scratch.read(&old) == scratch.read(&new)
    };
    assert!(same("src/lib.rs") && same("src/rules/sky.rs"));

    let perft = |id: &str| {
        scratch.strata(&format!("perft {id} 3 --plugin")).arg(scratch.built("air-show")).ok()
    };
    assert_eq!(perft("air-show"), perft("flying-circus"));
    assert_eq!(perft("air-show-high"), perft("flying-circus-high"));
    scratch.cargo("test --package strata-air-show --test kit --test circus").ok();
}

#[test]
fn a_bad_or_taken_name_changes_nothing() {
    let scratch = Scratch::new();
    for (arguments, cause) in [
        ("Sky_Race", "is not an id"),
        ("../up", "is not an id"),
        ("self", "is reserved"),
        ("qubic", "is taken"),
        ("referee", "the workspace has a crate `strata-referee`"),
        ("flying-circus-high", "the id `flying-circus-high` is taken"),
        ("fine --from nothing", "`nothing` is no crate in `variants/`"),
        ("fine --path docs", "is taken"),
    ] {
        scratch.cargo(&format!("xtask new-variant {arguments}")).fails(cause);
        assert_eq!(scratch.changes(), [""; 0], "{arguments}");
    }
}

#[test]
fn a_copy_that_does_not_build_is_taken_away_again() {
    let scratch = Scratch::new();
    scratch.write("xtask/template/src/moves.rs", "no Rust");
    scratch.cargo("xtask new-variant doomed").fails("nothing is changed");
    assert_eq!(scratch.changes(), ["xtask/template/src/moves.rs"]);
}
