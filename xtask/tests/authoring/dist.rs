//! `cargo xtask dist`

use std::fs::{self, File};
use std::process::Command;

use flate2::read::GzDecoder;

use crate::scratch::{Expect, Scratch};

#[test]
fn the_archive_has_the_program_and_all_that_goes_with_it() {
    let scratch = Scratch::new();
    let archive = File::open(scratch.cargo("xtask dist --debug").ok().trim()).unwrap();
    tar::Archive::new(GzDecoder::new(archive)).unpack(scratch.outside()).unwrap();
    let root = fs::read_dir(scratch.outside()).unwrap().next().unwrap().unwrap().path();

    assert!(Command::new(root.join("strata")).arg("--version").ok().starts_with("strata "));
    for (file, part) in [
        ("completions/strata.bash", "--vary-position"),
        ("completions/_strata", "#compdef strata"),
        ("man/man1/strata.1", "strata\\-simulate"),
        ("man/man1/strata-play.1", "resume"),
        ("LICENSE-MIT", "MIT"),
        ("THIRD-PARTY-LICENSES", "\nrusqlite v"),
        ("docs/rules/alexander.md", "AL-1"),
    ] {
        assert!(fs::read_to_string(root.join(file)).unwrap().contains(part), "{file}");
    }
    assert!(!fs::read_to_string(root.join("THIRD-PARTY-LICENSES")).unwrap().contains("proptest"));
}
