//! Which files are read, and which wins.

use crate::home::{Home, Run};

const USERS: &str = ".config/strata/strata.toml";

#[test]
fn later_layers_win_and_config_says_which() {
    let home = Home::new();
    home.write(USERS, "[variants.flying-circus.options]\nlevels = 4\ndive = 3\nclimb = 3");
    home.write("strata.toml", "[variants.flying-circus.options]\nlevels = 5\nclimb = 1");
    let shown = home.run("config").ok();
    let line = |start: &str| {
        let section = shown.split("[variants.flying-circus]").nth(1).unwrap();
        section.lines().find(|line| line.starts_with(start)).unwrap().to_owned()
    };
    assert!(line("options.levels = 5").ends_with("# ./strata.toml:2:10"));
    assert!(line("options.dive = 3").ends_with(&format!("{USERS}:3:8")));
    assert!(line("options.cruise = 1").ends_with("# default"));

    home.run("play flying-circus --set climb=2 --save game").ok();
    assert!(home.read("game").contains("climb = 2\ncruise = 1\ndive = 3\nlevels = 5"));
}

#[test]
fn what_config_prints_is_a_configuration() {
    let home = Home::new();
    home.write(
        "strata.toml",
        "[variants.tall]\nextends = 'flying-circus-high'\ntitle = '\"Tall\" # 1'",
    );
    home.write("copy.toml", home.run("config").ok());
    assert_eq!(home.run("list --json --config copy.toml").json(), home.run("list --json").json());
}

#[test]
fn a_named_file_replaces_both() {
    let home = Home::new();
    home.write(USERS, "nonsense");
    home.write("strata.toml", "nonsense");
    home.write("named.toml", "variants.flying-circus.enabled = false");
    home.run("list").fails(1, &format!("{USERS}:1:9"));
    home.run("perft flying-circus 1 --config named.toml").fails(1, "disabled by named.toml:1:34");
    let mut command = home.command("perft flying-circus 1");
    command.env("STRATA_CONFIG", "named.toml");
    Run::of(command, "").fails(1, "disabled by named.toml");
    home.run("list --config gone.toml").fails(1, "gone.toml: no such file");
}

#[test]
fn a_record_opens_without_its_preset_and_with_its_game_disabled() {
    let home = Home::new();
    home.write("strata.toml", "variants.tall = { extends = 'flying-circus', options.climb = 2 }");
    home.pipe("play tall --seat black=human --save game", "d1^1d1^3").ok();
    home.write("strata.toml", "variants.flying-circus.enabled = false");
    assert!(!home.run("list --json").ok().contains(r#""id":"flying-circus""#));
    assert!(home.run("list --json --all").ok().contains(r#""id":"flying-circus""#));
    assert_eq!(home.run("replay game --json").json()["to_act"][0], "black");
    assert!(home.pipe("play --resume game", "d8^1d8^3").ok().contains("1. Black: d8^1d8^3"));
}

#[test]
fn a_file_that_was_only_found_loads_no_plugin() {
    let home = Home::new();
    home.write(
        "strata.toml",
        "plugins = ['gone']
         [variants]
         bigger.extends = 'big'
         big.extends = 'gone'
         gone.enabled = true
         tall.extends = 'flying-circus'",
    );
    let run = home.run("list");
    run.fails(0, "`--config strata.toml` allows it");
    assert!(run.out.contains("tall") && !run.out.contains("big") && run.err.contains("`bigger`"));
    home.run("list --config strata.toml").fails(0, "strata.toml:1:12: plugin gone: no such file");
}
