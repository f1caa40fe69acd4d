//! A disk that is full or read-only gives a clear error, and what was saved stays.

#![cfg(unix)]

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use crate::home::{Home, Run};

const PEOPLE: &str = "--seat white=human --seat black=human";

/// Stands in for a full disk, which only a privileged test could make: no file grows past `bytes`.
pub(crate) fn with_room(home: &Home, bytes: usize, line: &str) -> Command {
    let script = format!(r#"trap "" XFSZ; ulimit -f {}; exec "$0" "$@""#, bytes / 512);
    let program = env!("CARGO_BIN_EXE_strata");
    home.command_of(Path::new("/bin/sh"), &format!("-c '{script}' '{program}' {line}"))
}

/// Root writes anywhere, so it hands the command to another user, with a copy that they may run.
pub(crate) fn unprivileged(home: &Home, line: &str) -> Command {
    // By `cp`: a file that this process wrote could still be open in another test's child, and so not run.
    let copied =
        Command::new("cp").arg(env!("CARGO_BIN_EXE_strata")).arg(home.path("strata")).status();
    assert!(copied.unwrap().success());
    fs::set_permissions(home.path(""), Permissions::from_mode(0o777)).unwrap();
    let mut command = home.command_of(&home.path("strata"), line);
    if fs::metadata(home.path("strata")).unwrap().uid() == 0 {
        command.uid(65_534);
    }
    command
}

fn names(directory: &Path) -> Vec<String> {
    let entries = fs::read_dir(directory).unwrap();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

#[test]
fn a_full_disk_leaves_the_last_save_whole() {
    let home = Home::new();
    home.write("games/keep", "");
    home.pipe(&format!("play flying-circus {PEOPLE} --save games/mine"), "e4").ok();
    let saved = home.read("games/mine");

    let run = Run::of(with_room(&home, 0, "play --resume games/mine"), "e5");
    run.fails(1, "cannot save to games/mine: file too large; the game is not saved");
    run.fails(1, "the latest actions could not be saved");
    assert_eq!(home.read("games/mine"), saved);
    assert_eq!(names(&home.path("games")).len(), 2, "no half-written file is left");

    let simulate = "simulate flying-circus --players random,random --games 2";
    for line in
        ["docs --out book flying-circus", &format!("{simulate} --report page"), "man --out man"]
    {
        Run::of(with_room(&home, 0, line), "").fails(1, "file too large");
    }
    home.run("docs --out book flying-circus").ok();
}

#[test]
fn output_to_a_full_disk_is_a_failure() {
    let home = Home::new();
    for line in ["list", "--help", "--version"] {
        let script = format!(r#"trap "" XFSZ; ulimit -f 0; exec "$0" {line} >out"#);
        let mut shell = home.command_of(Path::new("/bin/sh"), "-c");
        shell.args([&script, env!("CARGO_BIN_EXE_strata")]);
        Run::of(shell, "").fails(1, "cannot write the output: file too large");
    }
}

#[test]
fn a_full_disk_leaves_an_earlier_report_and_its_rows_whole() {
    let home = Home::new();
    home.write("out/keep", "");
    let line = "simulate flying-circus --players random,random --games 2 --report out/page";
    home.run(&format!("{line} --csv out/rows")).ok();
    let both = || [home.read("out/page"), home.read("out/rows")];
    let before = both();
    // There is room for a header, but for no report and no record.
    for rest in ["", "--csv out/rows --records games"] {
        Run::of(with_room(&home, 512, &format!("{line} {rest}")), "").fails(1, "file too large");
        assert!(both() == before, "{rest}");
    }
    assert_eq!(names(&home.path("out")).len(), 3, "no half-written file is left");
}

#[test]
fn a_read_only_directory_is_named_and_the_game_goes_on_elsewhere() {
    let home = Home::new();
    home.write("shelf/keep", "");
    home.pipe(&format!("play flying-circus {PEOPLE} --save shelf/mine"), "e4").ok();
    let saved = home.read("shelf/mine");
    let chmod = |name, mode| fs::set_permissions(home.path(name), Permissions::from_mode(mode));
    chmod("shelf", 0o555).unwrap();

    chmod("shelf/mine", 0o644).unwrap();
    let run = |line: &str, input| Run::of(unprivileged(&home, line), input);

    for line in [
        "play flying-circus --save shelf/new",
        "serve --port 0 --data shelf",
        "docs --out shelf flying-circus",
        "simulate flying-circus --csv shelf/rows",
    ] {
        let run = run(line, "");
        run.fails(1, "shelf");
        run.fails(1, "permission denied");
    }
    let moved = run("play --resume shelf/mine --data data", "e5");
    moved.fails(0, "permission denied; this game now goes to data/games/flying-circus-1.strata");
    assert!(home.read("data/games/flying-circus-1.strata").contains("black e7e5"));
    assert_eq!(home.read("shelf/mine"), saved);
    chmod("shelf", 0o755).unwrap();
}

fn make_read_only(home: &Home, name: &str) {
    fs::set_permissions(home.path(name), Permissions::from_mode(0o444)).unwrap();
}

#[test]
fn a_read_only_record_is_kept_and_the_game_goes_on_elsewhere() {
    let home = Home::new();
    home.pipe(&format!("play flying-circus {PEOPLE} --save mine"), "e4").ok();
    make_read_only(&home, "mine");
    let saved = home.read("mine");
    let moved = home.pipe("play --resume mine --data data", "e5\nsave mine");
    moved.fails(0, "mine: the file is read-only; this game now goes to data/games/");
    assert!(home.read("data/games/flying-circus-1.strata").contains("black e7e5"));
    assert_eq!(home.read("mine"), saved);
}

#[test]
fn no_command_changes_a_read_only_file() {
    let simulate = "simulate flying-circus --players random,random --games 1 --seed 1";
    for (line, more, file) in [
        (&*format!("{simulate} --report page"), "--set levels=4", "page"),
        (&format!("{simulate} --csv rows"), "--set levels=4", "rows"),
        (&format!("{simulate} --csv rows"), "--first-game 2", "rows"),
        ("docs --out out flying-circus", "--config tall.toml", "out/flying-circus.md"),
        ("man --out out", "", "out/strata-play.1"),
    ] {
        let home = Home::new();
        home.write("tall.toml", "variants.flying-circus.options.levels = 6");
        home.run(line).ok();
        make_read_only(&home, file);
        let before = home.read(file);
        home.run(&format!("{line} {more}")).fails(1, &format!("{file}: the file is read-only"));
        assert_eq!(home.read(file), before, "{line}");
    }
}

#[test]
fn a_record_that_is_cut_short_is_named_and_left_as_it_is() {
    let home = Home::new();
    home.pipe(&format!("play flying-circus {PEOPLE} --save whole"), "e4\ne5").ok();
    let whole = home.read("whole");
    for end in ["ormat", "e7e5", "yers]", "[reached]", " KQkq"] {
        let cut = &whole[..whole.rfind(end).unwrap()];
        home.write("cut", cut);
        home.run("play --resume cut").fails(1, "the record is incomplete");
        assert_eq!(home.read("cut"), cut);
    }
}
