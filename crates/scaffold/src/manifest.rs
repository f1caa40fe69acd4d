//! The `Cargo.toml` of a new variant, and of the crate that links it.

use anyhow::{Context, Result};
use toml_edit::{Array, DocumentMut, InlineTable, Item, Table, Value, value};

use crate::{Home, Name, SDK};

/// Where a crate outside the workspace has its copy of the SDK.
pub(crate) const SDK_DIRECTORY: &str = "sdk";

const ALONE: &str = r#"
# Not a member of any workspace above.
[workspace]
exclude = ["sdk"]
# With this one, `cargo test`, `cargo build` and `strata watch` share one build of the SDK.
resolver = "1"

[lints.rust]
unexpected_cfgs = { level = "warn", check-cfg = ['cfg(strata_plugin)', 'cfg(target_os, values("qnx"))'] }

# Tests play thousands of games, so the rules are optimised. The rest builds faster without.
[profile.dev]
opt-level = 2
debug = "line-tables-only"

[profile.dev.package]
"*" = { opt-level = 0, debug = false }
ppv-lite86.opt-level = 2
rand_chacha.opt-level = 2
strata-geometry.opt-level = 2
strata-variant.opt-level = 2

[profile.release]
lto = "thin"
strip = true
"#;

/// The name by which code refers to the crate of this manifest.
pub(crate) fn library(manifest: &str) -> Result<String> {
    let manifest: DocumentMut = manifest.parse()?;
    let name = |table| manifest.get(table)?.get("name")?.as_str();
    Ok(name("lib").or_else(|| name("package")).context("the crate has no name")?.replace('-', "_"))
}

pub(crate) fn of_copy(original: &str, name: &Name, home: Home) -> Result<String> {
    let mut manifest: DocumentMut = original.parse()?;
    manifest["package"]["name"] = value(name.package());
    manifest["package"]["description"] = value(format!("{}, a variant for Strata", name.title));
    for target in ["bench", "example", "lib"] {
        manifest.remove(target);
    }
    if let Some(package) = manifest["package"].as_table_mut() {
        package.remove("publish");
    }
    if home != Home::Linked {
        let mut library = Table::new();
        library["name"] = value(name.library(home));
        library["crate-type"] = value(Array::from_iter(["cdylib", "rlib"]));
        manifest["lib"] = library.into();
    }
    if home == Home::Outside {
        stand_alone(&mut manifest)?;
    }
    Ok(manifest.to_string())
}

/// Spells out all that the manifest takes from the workspace, and makes it a workspace of its own.
fn stand_alone(manifest: &mut DocumentMut) -> Result<()> {
    manifest["package"]["version"] = value("0.1.0");
    manifest["package"]["edition"] = value("2024");
    manifest["package"]["rust-version"] = value(env!("CARGO_PKG_RUST_VERSION"));
    manifest["package"]["license"] = Item::None;
    let root = SDK.iter().find(|(path, _)| *path == "Cargo.toml").map(|(_, content)| *content);
    let root: DocumentMut = str::from_utf8(root.unwrap_or_default())?.parse()?;
    for section in ["dependencies", "dev-dependencies"] {
        let Some(table) = manifest.get_mut(section).and_then(Item::as_table_mut) else { continue };
        for (mut key, item) in table.iter_mut().filter(|(_, it)| it.get("workspace").is_some()) {
            let mut whole = inherited(&root, key.get())?;
            let features = [whole.get("features"), item.get("features").and_then(Item::as_value)];
            let features: Array = features
                .into_iter()
                .flatten()
                .filter_map(Value::as_array)
                .flatten()
                .cloned()
                .collect();
            if !features.is_empty() {
                whole.insert("features", features.into());
            }
            whole.fmt();
            *item = value(whole);
            key.fmt();
        }
    }
    manifest.remove("lints");
    // Parsed anew, so that the tables take their places at the end.
    *manifest = format!("{manifest}{ALONE}").parse()?;
    Ok(())
}

/// The dependency `name` as the workspace at `root` has it, but with Strata's own crates in the copy of the SDK.
fn inherited(root: &DocumentMut, name: &str) -> Result<InlineTable> {
    if let Some(own) = name.strip_prefix("strata-") {
        let package = (own == "sdk").then(|| ("package", "strata-games-sdk".to_owned()));
        let version = ("version", env!("CARGO_PKG_VERSION").to_owned());
        let path = (!SDK.is_empty()).then(|| ("path", format!("{SDK_DIRECTORY}/crates/{own}")));
        return Ok(package.into_iter().chain([version]).chain(path).collect());
    }
    let shared = root.get("workspace").and_then(|it| it.get("dependencies")?.get(name)?.as_value());
    Ok(match shared.with_context(|| format!("the workspace has no dependency `{name}`"))? {
        Value::InlineTable(table) => table.clone(),
        version => InlineTable::from_iter([("version", version.clone())]),
    })
}

/// The manifest of `builtin`, with the new crate among its dependencies.
pub fn with_dependency(builtin: &str, name: &Name) -> Result<String> {
    let mut manifest: DocumentMut = builtin.parse()?;
    let path = format!("../../variants/{}", name.id);
    let dependency =
        InlineTable::from_iter([("path", path.as_str()), ("version", env!("CARGO_PKG_VERSION"))]);
    manifest["dependencies"][&name.package()] = value(dependency);
    Ok(manifest.to_string())
}
