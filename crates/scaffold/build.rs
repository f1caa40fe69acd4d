//! Packs the source of the SDK and the conformance kit, so that a new crate builds with no checkout; and that of the
//! site's modules and the linked games, so that a site does.
//!
//! A package from a registry has no workspace around it, and packs nothing: a new crate then gets the SDK from
//! that registry too.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use toml_edit::{Array, DocumentMut, Item, value};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Each file's path, with its text if that is not as in the checkout.
type Files = Vec<(String, Option<String>)>;

fn main() -> Result<()> {
    let (root, out) =
        (PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("../.."), env::var("OUT_DIR")?);
    println!("cargo::rerun-if-changed=build.rs");
    let is_checkout = root.join("crates/scaffold/build.rs").is_file();
    for (list, crates) in
        [("sdk.rs", &["sdk", "conformance"][..]), ("site.rs", &["site", "unpack", "builtin"])]
    {
        let mut rows = String::new();
        for (name, text) in if is_checkout { files(&root, crates)? } else { Vec::new() } {
            let original = format!(
                "include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/../../\", {name:?}))"
            );
            writeln!(
                rows,
                "({name:?}, {}),",
                text.map_or(original, |text| format!("{text:?}.as_bytes()"))
            )?;
        }
        fs::write(Path::new(&out).join(list), format!("&[{rows}]"))?;
    }
    Ok(())
}

fn watch(name: &str) {
    // Relative, so that a copy of the workspace watches its own files.
    println!("cargo::rerun-if-changed=../../{name}");
}

fn read_manifest(root: &Path, name: &str) -> Result<DocumentMut> {
    watch(name);
    Ok(fs::read_to_string(root.join(name))?.parse()?)
}

/// A workspace of `crates` and all that they depend on.
fn files(root: &Path, crates: &[&str]) -> Result<Files> {
    let mut files: Files =
        ["Cargo.lock", "LICENSE-APACHE", "LICENSE-MIT"].map(|name| (name.to_owned(), None)).into();
    let mut wanted: Vec<_> = crates.iter().map(|name| format!("crates/{name}")).collect();
    let mut packed = BTreeSet::new();
    while let Some(directory) = wanted.pop() {
        if !packed.insert(directory.clone()) {
            continue;
        }
        let path = format!("{directory}/Cargo.toml");
        let mut manifest = read_manifest(root, &path)?;
        for unpacked in ["dev-dependencies", "bench", "example"] {
            manifest.remove(unpacked);
        }
        wanted.extend(needs(&manifest));
        files.push((path, Some(manifest.to_string())));
        for part in ["src", "data"]
            .map(|part| format!("{directory}/{part}"))
            .iter()
            .filter(|it| root.join(it).is_dir())
        {
            watch(part);
            for file in walkdir::WalkDir::new(root.join(part)).sort_by_file_name() {
                let file = file?;
                let path = file.path().strip_prefix(root)?.to_string_lossy().replace('\\', "/");
                files.extend(file.file_type().is_file().then_some((path, None)));
            }
        }
    }

    let mut workspace = read_manifest(root, "Cargo.toml")?;
    workspace.remove("profile");
    workspace["workspace"]["members"] = value(Array::from_iter(&packed));
    workspace["workspace"]["default-members"] = Item::None;
    files.push(("Cargo.toml".to_owned(), Some(workspace.to_string())));
    Ok(files)
}

/// The directories of Strata's own crates among the dependencies, for any target.
fn needs(manifest: &DocumentMut) -> Vec<String> {
    let targets = manifest.get("target").and_then(Item::as_table).into_iter().flatten();
    let tables = targets.map(|(_, target)| target).chain([manifest.as_item()]);
    let all = tables.filter_map(|table| table.get("dependencies")?.as_table()).flatten();
    let directory = |(key, item): (&str, &Item)| match item.get("path").and_then(Item::as_str) {
        Some(path) => path.strip_prefix("../../").map(str::to_owned),
        None => Some(format!("crates/{}", key.strip_prefix("strata-")?)),
    };
    all.filter_map(directory).collect()
}
