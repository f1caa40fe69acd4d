//! The `Cargo.toml` of a new variant, and of the crate that links it.

use anyhow::{Context, Result};
use toml_edit::{Array, DocumentMut, InlineTable, Item, Table, Value, value};

use super::Home;
use super::name::Name;
use crate::workspace;

/// The name by which code refers to the crate of this manifest.
pub(super) fn library(manifest: &str) -> Result<String> {
    let manifest: DocumentMut = manifest.parse()?;
    let name = |table| manifest.get(table)?.get("name")?.as_str();
    Ok(name("lib").or_else(|| name("package")).context("the crate has no name")?.replace('-', "_"))
}

pub(super) fn of_copy(original: &str, name: &Name, home: Home) -> Result<String> {
    let mut manifest: DocumentMut = original.parse()?;
    manifest["package"]["name"] = value(name.package());
    manifest["package"]["description"] = value(format!("{}, a variant for Strata", name.title));
    manifest.remove("bench");
    manifest.remove("lib");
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
    let root: DocumentMut =
        std::fs::read_to_string(workspace::root().join("Cargo.toml"))?.parse()?;
    for (section, shared) in [
        ("package", "package"),
        ("dependencies", "dependencies"),
        ("dev-dependencies", "dependencies"),
    ] {
        let Some(table) = manifest.get_mut(section).and_then(Item::as_table_mut) else { continue };
        for (mut key, item) in table.iter_mut().filter(|(_, item)| item.get("workspace").is_some())
        {
            let inherited = root["workspace"][shared].get(key.get()).and_then(Item::as_value);
            *item =
                value(spelled_out(item, inherited.context("the workspace lacks a shared value")?));
            key.fmt();
        }
    }

    // Parsed anew, so that the tables take their places at the end.
    manifest.remove("lints");
    let mut shared = DocumentMut::new();
    shared["lints"] = root["workspace"]["lints"].clone();
    shared["profile"] = root["profile"].clone();
    for name in ["dev", "release"] {
        // The exceptions name crates that a plugin does not have.
        if let Some(profile) = shared["profile"][name].as_table_mut() {
            profile.remove("package");
        }
    }
    *manifest =
        format!("{manifest}\n# Not a member of any workspace above.\n[workspace]\n{shared}")
            .parse()?;
    Ok(())
}

/// The workspace's value, with a full path and with the member's own features.
fn spelled_out(own: &Item, inherited: &Value) -> Value {
    let mut table = match (inherited, own.get("features")) {
        (Value::InlineTable(table), _) => table.clone(),
        (version, Some(_)) => InlineTable::from_iter([("version", version.clone())]),
        (plain, None) => return plain.clone(),
    };
    if let Some(path) = table.get("path").and_then(Value::as_str) {
        let full = workspace::root().join(path).to_string_lossy().into_owned();
        table.insert("path", full.into());
    }
    let features = [table.get("features"), own.get("features").and_then(Item::as_value)];
    let features: Array =
        features.into_iter().flatten().filter_map(Value::as_array).flatten().cloned().collect();
    if !features.is_empty() {
        table.insert("features", features.into());
    }
    table.fmt();
    table.into()
}

pub(super) fn with_dependency(builtin: &str, name: &Name) -> Result<String> {
    let mut manifest: DocumentMut = builtin.parse()?;
    let path = format!("../../variants/{}", name.id);
    let dependency =
        InlineTable::from_iter([("path", path.as_str()), ("version", env!("CARGO_PKG_VERSION"))]);
    manifest["dependencies"][&name.package()] = value(dependency);
    Ok(manifest.to_string())
}
