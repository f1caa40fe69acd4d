//! Cargo compiles a crate again for each set of features in all that it depends on. The usual commands
//! must agree on those of the SDK, which every game is built on, and of what the checks of a game need.

use std::collections::BTreeSet;
use std::process::Command;

/// Each crate that the arguments select or depend on, with its features.
fn crates(arguments: &str) -> BTreeSet<String> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
        .args(["tree", "--prefix", "none"]);
    let output = cargo.args(["--format", "{p} {f}"]).args(arguments.split(' ')).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().lines().map(|line| line.replace(" (*)", "")).collect()
}

#[test]
fn the_usual_commands_share_one_build_of_what_the_sdk_needs() {
    let name = |line: &str| line.split(' ').take(2).collect::<Vec<_>>().join(" ");
    let needed: BTreeSet<String> =
        crates("-p strata-games-sdk -p strata-catalog -p strata-rulebook -e normal")
            .iter()
            .map(|line| name(line))
            .collect();
    let all = crates("--workspace -e normal,build,dev");
    for selection in ["-e normal,build", "-p strata-qubic -e normal,build,dev"] {
        let mut others = &crates(selection) - &all;
        others
            .retain(|line| needed.contains(&name(line)) && !line.starts_with("strata-games-sdk "));
        assert_eq!(
            others,
            BTreeSet::new(),
            "pin their features in `crates/conformance/Cargo.toml`"
        );
    }
}
