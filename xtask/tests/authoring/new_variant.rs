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
#[ignore = "it compiles for minutes; `.ci/release` runs it"]
fn a_linked_variant_is_listed_played_documented_and_green() {
    let scratch = Scratch::new();
    scratch.cargo("xtask new-variant cloud-dash").ok();
    let written = ["crates/builtin/Cargo.toml", "crates/builtin/src/lib.rs"].map(String::from);
    let own =
        ["Cargo.toml", "src/lib.rs", "tests/kit.rs"].map(|it| format!("variants/cloud-dash/{it}"));
    assert_eq!(scratch.changes(), [&written[..], &own[..]].concat(), "nothing is built");
    scratch.cargo("xtask docs").ok();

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
    scratch.first_tests("strata-cloud-dash").ok();
    scratch.lint("strata-cloud-dash");

    let snapshot = scratch.read("variants/cloud-dash/snapshots/rulebook.snap");
    scratch.write("variants/cloud-dash/snapshots/old.snap", &snapshot);
    let mut kit = scratch.cargo("test --package strata-cloud-dash --test kit snapshots");
    kit.fails("old.snap is an orphan");
    kit.env("INSTA_UPDATE", "always").ok();
    assert!(!scratch.path("variants/cloud-dash/snapshots/old.snap").exists());
}

#[test]
#[ignore = "it compiles for minutes; `.ci/release` runs it"]
fn a_crate_outside_the_workspace_can_be_moved_watched_tested_installed_and_published() {
    let scratch = Scratch::new();
    scratch.cargo("build").ok();
    let made = scratch.outside().with_file_name("elsewhere");
    scratch.strata("new-variant far-away --path").arg(&made).ok();
    fs::rename(made, scratch.outside()).unwrap();
    assert_eq!(scratch.changes(), [""; 0]);

    scratch.first_tests("strata-far-away").current_dir(scratch.outside()).ok();
    crate::watch::assert_follows_its_source(&scratch);

    scratch.strata("perft far-away 1").fails("there is no variant `far-away`");
    scratch.strata("plugin add").arg(scratch.built("far-away")).ok();
    assert_plays(&scratch, "far-away", |line| scratch.strata(line));

    scratch.strata("site --quick --out public").current_dir(scratch.outside()).ok();
    let modules = fs::read_to_string(scratch.outside().join("public/data/modules.json")).unwrap();
    assert!(modules.starts_with(r#"{"games":{"far-away":"modules/far-away."#), "{modules}");
}

#[test]
#[ignore = "it compiles for minutes; `.ci/release` runs it"]
fn a_copy_of_a_linked_variant_builds_as_a_plugin_and_passes_its_tests() {
    let scratch = Scratch::new();
    scratch.cargo("xtask new-variant air-show --plugin --from flying-circus").ok();
    scratch.cargo("build").ok();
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
    scratch.first_tests("strata-air-show").args(["--test", "kit", "--test", "circus"]).ok();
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
fn a_copy_that_cannot_be_linked_is_taken_away_again() {
    let scratch = Scratch::new();
    fs::remove_file(scratch.path("crates/builtin/src/lib.rs")).unwrap();
    let mut xtask = Command::new(env!("CARGO_BIN_EXE_xtask"));
    xtask.args(["new-variant", "doomed"]).env("CARGO_MANIFEST_DIR", scratch.path("xtask"));
    xtask.fails("nothing is changed");
    assert_eq!(scratch.changes(), ["crates/builtin/src/lib.rs"]);
}
