//! Giving a plugin to someone who has only `strata`.

use std::env::consts::DLL_SUFFIX;

use crate::plugins::{built, home_with, library};

const INSTALLED: &str = ".local/share/strata/plugins";

#[test]
fn an_installed_plugin_needs_neither_a_flag_nor_its_first_file() {
    let home = home_with("qubic");
    assert!(home.run("plugin add plugins/qubic").ok().starts_with("Installed Qubic"));
    assert!(home.run("plugin add plugins/qubic").ok().starts_with("Updated Qubic"));
    std::fs::remove_dir_all(home.path("plugins")).unwrap();
    assert!(home.run("plugin list").ok().starts_with("qubic  Qubic\n"));

    assert!(home.pipe("play qubic", "a1^1\n").ok().ends_with("`strata play --resume` goes on\n"));
    assert!(home.run("play --resume").ok().contains("Turn 2"));
    assert!(home.run("rules qubic").ok().contains("install it with `strata plugin add FILE`"));

    home.run("plugin remove qubik").fails(1, "did you mean `qubic`?");
    assert_eq!(home.run("plugin remove Qubic").ok(), "Removed qubic.\n");
    home.run("play --resume").fails(1, "a plugin needs `strata plugin add`");
    assert_eq!(home.run("plugin list").ok(), "");
}

#[test]
fn the_commands_that_play_prints_work_for_a_plugin_that_is_not_installed() {
    let home = home_with("qubic");
    let played = home.pipe("play qubic --plugin plugins/qubic --data saves", "rules\na1^1\n").ok();
    let printed = played.split("`strata").skip(1).filter_map(|rest| rest.split('`').next());
    let outputs: Vec<String> = printed.map(|command| home.run(command).ok()).collect();
    assert!(outputs[0].starts_with("# Qubic") && outputs[1].contains("Turn 2"), "{outputs:?}");
}

#[test]
fn a_plugin_on_the_command_line_takes_the_place_of_the_installed_one_for_that_run() {
    let home = home_with("qubic");
    home.run("plugin add plugins/qubic").ok();
    let tried = home.run("perft qubic 1 --plugin plugins/qubic");
    assert!(
        tried.err.contains(&format!("{}, in place of a variant in", library("qubic"))),
        "{tried:?}"
    );
    assert_eq!(tried.ok(), "64\n");
    assert_eq!(home.run("perft qubic 1").err, "");
}

#[test]
fn a_plugin_that_is_gone_or_damaged_stops_no_other_game() {
    let home = home_with("qubic");
    home.write(&format!("{INSTALLED}/hideout{DLL_SUFFIX}"), &built("hideout")[..20_000]);
    home.write(
        ".config/strata/strata.toml",
        "plugins = ['moved']\nvariants.cube.extends = 'qubic'",
    );
    let run = home.run("perft flying-circus 1");
    for warning in ["hideout", "moved: no such file", "going on without it", "skipping `cube`"] {
        assert!(run.err.contains(warning), "{run:?}");
    }
    run.ok();
    assert!(home.run("plugin list").ok().starts_with("hideout  does not load"));
    home.run("plugin remove hideout").ok();

    home.write("notes.txt", "no library");
    home.run("plugin add notes.txt").fails(1, "not a shared library");
    assert_eq!(home.path(INSTALLED).read_dir().unwrap().count(), 0);
}

#[test]
fn a_new_crate_names_no_place_outside_itself() {
    let home = home_with("qubic");
    assert!(home.run("new-variant sky-race").ok().contains("cd sky-race"));
    let manifest = home.read("sky-race/Cargo.toml");
    assert!(
        manifest.contains(r#"path = "sdk/crates/sdk""#) && !manifest.contains("\"/"),
        "{manifest}"
    );
    assert!(home.read("sky-race/src/lib.rs").contains(r#"Info::new("sky-race", "Sky Race""#));
    for (name, cause) in [
        ("sky-race", "is taken"),
        ("alexander", "is taken"),
        ("search", "is reserved"),
        ("Sky", "is not an id"),
    ] {
        home.run(&format!("new-variant {name}")).fails(1, cause);
    }
    home.run("watch").fails(1, "has no Cargo.toml");
}
