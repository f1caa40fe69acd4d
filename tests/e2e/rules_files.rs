//! A file of rules is a variant like any other.

use crate::home::{Home, assert_in_order};

/// The first example of `docs/fairy-chess.md`.
fn cube() -> &'static str {
    let page = include_str!("../../docs/fairy-chess.md");
    page.split("```toml\n").nth(1).unwrap().split("```").next().unwrap()
}

fn home() -> Home {
    let home = Home::new();
    home.write("cube.toml", cube());
    home
}

#[test]
fn its_path_stands_for_an_id() {
    let home = home();
    assert!(home.run("check cube.toml").ok().starts_with("`cube` passes"));
    let book = home.run("rules cube.toml").ok();
    assert_in_order(
        &book,
        &["# Little cube", "`strata play cube.toml`", "FY-U Unicorn", "Level 2"],
    );
    assert_eq!(
        home.run("perft cube.toml 2").ok(),
        home.run("perft fairy-chess 2 --set rules=cube.toml").ok()
    );
    home.run("docs --out out cube.toml").ok();
    assert!(home.path("out/cube/fy-u-1.svg").exists());
    assert!(home.run("rules shako").ok().starts_with("# Shako"));
    home.run("perft cub.toml 1").fails(1, "cub.toml: no such file");
}

#[test]
fn a_record_holds_it_whole() {
    let home = home();
    let played = home.pipe("play cube.toml --seat black=human --save game.strata", "a2a3\n").ok();
    assert!(played.contains("Little cube"), "{played}");
    std::fs::remove_file(home.path("cube.toml")).unwrap();
    assert_in_order(&home.run("replay game.strata").ok(), &["Little cube", "a3"]);
}

#[test]
fn the_configuration_lists_and_toggles_it() {
    let home = Home::new();
    home.write("games/cube.toml", cube());
    home.write("games/strata.toml", "[variants.raumschach]\nfile = 'cube.toml'\n[variants.off]\nfile = 'cube.toml'\nenabled = false");
    let run = |line: &str| home.run(&format!("--config games/strata.toml {line}"));
    let listed = run("list").ok();
    assert_eq!((listed.matches("Little cube").count(), listed.contains("Raumschach")), (1, false));
    run("perft off 1").fails(1, "`off` is disabled by games/strata.toml:5");
    assert!(run("config").ok().contains("file = \"games/cube.toml\""));

    home.write("games/cube.toml", cube().replace("0 F", "0 X"));
    run("list").fails(1, "games/cube.toml:6:43");
}

#[test]
fn the_lab_compares_two() {
    let home = home();
    home.write("other.toml", cube().replace("0 F", "0").replace("Little", "Other"));
    let report = home
        .run("simulate fairy-chess --vary rules=cube.toml,other.toml --players random --games 4")
        .ok();
    assert_in_order(&report, &["Fairy chess", "cube.toml", "other.toml", "unicorn moves"]);
}

#[test]
fn import_prints_a_file_or_names_every_key_that_it_cannot_honour() {
    let home = Home::new();
    home.write(
        "v.ini",
        "[a:chess]\r\namazon = q\r\npocketSize = 0\r\n[b:a]\r\nchecking = false\r\npass = true\r\n",
    );
    let imported = home.run("import v.ini a");
    assert!(imported.err.contains("v.ini:3: `pocketSize` is left out"), "{imported:?}");
    home.write("a.toml", imported.ok());
    assert_eq!(home.run("perft a.toml 1").ok(), "22\n");

    let refused = home.run("import v.ini b");
    assert_in_order(&refused.err, &["v.ini:5: `checking = false`", "v.ini:6: `pass = true`"]);
    assert_eq!((refused.code, refused.out.as_str()), (1, ""));
}
