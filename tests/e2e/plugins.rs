//! Variants in real shared libraries, sound and broken.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::process::Command;

use serde_json::{Value, json};

use crate::home::Home;

pub(crate) fn library(name: &str) -> String {
    format!("{DLL_PREFIX}{name}{DLL_SUFFIX}")
}

/// The bytes of a plugin that Cargo has built beside this test.
pub(crate) fn built(name: &str) -> Vec<u8> {
    std::fs::read(std::env::current_exe().unwrap().with_file_name(library(name))).unwrap()
}

pub(crate) fn home_with(name: &str) -> Home {
    let home = Home::new();
    home.write(&format!("plugins/{}", library(name)), built(name));
    home
}

fn compile_foreign(home: &Home, flaw: &str) {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/foreign_plugin.rs");
    let mut rustc = Command::new("rustc");
    rustc.args([source, "--edition=2024", "--crate-type=cdylib", "--cfg", flaw, "-o"]);
    assert!(rustc.arg(home.path(&library(flaw))).status().unwrap().success());
}

fn replies(output: &str) -> Vec<Value> {
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn qubic_is_not_linked_and_every_command_works_on_it() {
    let home = home_with("qubic");
    home.run("perft qubic 1").fails(1, "there is no variant `qubic`");
    let run = |line: &str| home.run(&format!("{line} --plugin plugins/qubic"));
    assert!(run("list --json").ok().contains(r#""enabled":true,"source":"plugin""#));
    assert_eq!(run("perft qubic 3").ok(), format!("{}\n", 64 * 63 * 62));
    assert!(run("rules qubic").ok().contains("There are 76."));
    assert!(run("check qubic").ok().starts_with("`qubic` passes"));
    run("docs --out docs").ok();
    assert!(home.path("docs/qubic/qu-2-1.svg").exists());
    let figures = run("simulate qubic --players normal,random --games 10 --seed 1 --json").json();
    assert_eq!(figures["wins"], json!([10, 0]));

    let moves = "a1^1\na1^1\nb1^1\na1^2\nb1^2\na1^3\nb1^3\nA1^4";
    let played =
        home.pipe("play qubic --plugin plugins/qubic --seat noughts=human --save game", moves);
    assert_eq!(played.err, "QU-1: that cell is already marked\n");
    assert!(played.out.contains("Crosses wins: four in a line."));
    assert_eq!(run("replay game --json").json()["result"]["winner"], "crosses");
    home.run("replay game").fails(1, "a plugin needs `strata plugin add` or `--plugin`");
}

#[test]
fn a_configuration_loads_a_plugin_beside_it_and_a_preset_extends_that() {
    let home = home_with("qubic");
    home.write(
        ".config/strata/strata.toml",
        "plugins = ['../../plugins/qubic']
         variants.cube.extends = 'qubic'
         variants.qubic.enabled = false",
    );
    // Naming the same file again is no duplicate.
    assert_eq!(home.run("perft cube 1 --plugin plugins/qubic").ok(), "64\n");
    home.run("perft qubic 1").fails(1, "`qubic` is disabled by");
}

#[test]
fn a_plugin_that_cannot_be_loaded_says_why() {
    let home = home_with("qubic");
    home.write("text", "no library");
    home.write("half", &built("qubic")[..20_000]);
    home.write("twin", built("qubic"));
    for flaw in ["missing_symbol", "future_abi", "garbled", "null_reply"] {
        compile_foreign(&home, flaw);
    }
    for (plugin, cause) in [
        ("gone", "plugin gone: no such file"),
        ("text", "text: not a shared library"),
        ("half", if cfg!(target_os = "linux") { "half: the file is cut short" } else { "half" }),
        ("missing_symbol", "not a Strata plugin: it has no `strata_free`"),
        ("future_abi", "it has ABI version 99, and this Strata loads versions 1 to 3"),
        ("garbled", "malformed reply: EOF"),
        ("null_reply", "malformed reply: a null pointer"),
        ("twin", "twin: duplicate id: `qubic` is already a variant in /"),
    ] {
        home.run(&format!("list --plugin plugins/qubic --plugin {plugin}")).fails(1, cause);
    }
}

#[test]
fn the_host_outlives_a_malformed_reply() {
    let home = Home::new();
    compile_foreign(&home, "garbled_later");
    let input = r#"{"op":"new","variant":"odd"}
        {"op":"new","variant":"flying-circus"}"#;
    let replies = replies(&home.pipe("engine --plugin garbled_later", input).ok());
    assert!(replies[0]["error"].as_str().unwrap().contains("malformed reply"));
    assert_eq!(replies[1]["ok"], true);
}

#[test]
fn the_host_and_the_game_outlive_a_panic() {
    let input = r#"{"op":"new","variant":"panicky"}
        {"op":"apply","seat":"solo","action":"leap"}
        {"op":"apply","seat":"solo","action":"step"}"#;
    let replies =
        replies(&home_with("panicky").pipe("engine --plugin plugins/panicky", input).ok());
    assert_eq!(replies[1]["error"], "`panicky` panicked: too far");
    assert_eq!(replies[2], json!({ "ok": true, "to_act": ["solo"], "turn": 2, "result": null }));
}

#[test]
fn a_failure_to_count_is_reported() {
    let line = "simulate panicky --plugin plugins/panicky --players random --position 9";
    home_with("panicky").run(line).fails(1, "`panicky` panicked: too many to count");
}

#[cfg(unix)]
#[test]
fn the_host_outlives_a_write_to_a_loaded_plugin() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::Stdio;

    // The second has no temporary directory.
    for temporary in ["tmp", "gone"] {
        let home = home_with("qubic");
        home.write("tmp/keep", "");
        let mut command = home.command("engine --plugin plugins/qubic");
        command.env("TMPDIR", home.path(temporary)).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut engine = command.spawn().unwrap();
        let mut replies = BufReader::new(engine.stdout.take().unwrap()).lines();
        for content in [built("qubic"), b"no library".to_vec(), Vec::new()] {
            let request = json!({ "op": "new", "variant": "qubic" });
            writeln!(engine.stdin.as_ref().unwrap(), "{request}").unwrap();
            assert!(replies.next().unwrap().unwrap().starts_with(r#"{"ok":true"#));
            home.write(&format!("plugins/{}", library("qubic")), content);
        }
        assert!(engine.wait().unwrap().success());
        let count = |directory| home.path(directory).read_dir().unwrap().count();
        assert_eq!([count("tmp"), count("plugins")], [1, 1], "no copy is left");
    }
}
