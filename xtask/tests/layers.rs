//! Dependencies between the crates run one way, as the code map in `docs/architecture.md` lists them.

use std::process::Command;

use serde_json::Value;

const VARIANTS: &str = "variants/*";

/// The rows of the code map, from the crate that knows least.
fn layers() -> Vec<&'static str> {
    let map = include_str!("../../docs/architecture.md").split("\n## ").nth(1).unwrap();
    map.lines().filter_map(|row| row.strip_prefix("| `")?.split('`').next()).collect()
}

/// The row of the crate in `directory`, unless it is a tool or a test's.
fn layer(directory: &str) -> Option<&str> {
    match directory.rsplit(['/', '\\']).collect::<Vec<_>>()[..] {
        [name, "crates", ..] => Some(name),
        [_, "variants", ..] => Some(VARIANTS),
        _ => None,
    }
}

fn may_depend(user: &str, needed: &str) -> bool {
    let rank = |name| {
        let rank = layers().iter().position(|layer| *layer == name);
        rank.unwrap_or_else(|| panic!("`{name}` is not in the code map"))
    };
    match (user, needed) {
        (VARIANTS, _) => needed == "sdk",
        (_, VARIANTS) => user == "builtin",
        (_, "builtin") => user == "cli",
        _ => rank(needed) < rank(user),
    }
}

#[test]
fn no_crate_depends_on_one_that_it_must_not_know() {
    let mut cargo = Command::new(env!("CARGO"));
    let output = cargo.args(["metadata", "--no-deps", "--format-version", "1"]).output().unwrap();
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    let mut edges = Vec::new();
    for package in metadata["packages"].as_array().unwrap() {
        let directory = package["manifest_path"].as_str().unwrap().trim_end_matches("Cargo.toml");
        let Some(user) = layer(directory.trim_end_matches(['/', '\\'])) else { continue };
        for dependency in package["dependencies"].as_array().unwrap() {
            if let Some(path) = dependency["path"].as_str().filter(|_| dependency["kind"] != "dev")
            {
                edges.push((user, layer(path).unwrap_or(path)));
            }
        }
    }
    assert!(edges.contains(&("builtin", VARIANTS)) && edges.contains(&("cli", "server")));
    edges.retain(|(user, needed)| !may_depend(user, needed));
    assert_eq!(edges, []);
}

#[test]
fn the_map_forbids_what_it_should() {
    for (user, needed) in
        [("variant", "search"), ("server", VARIANTS), (VARIANTS, VARIANTS), (VARIANTS, "referee")]
    {
        assert!(!may_depend(user, needed), "{user} on {needed}");
    }
}
