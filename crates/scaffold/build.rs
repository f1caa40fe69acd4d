//! Packs the source of the SDK and the conformance kit, so that a new crate builds with no checkout.
//!
//! A package from a registry has no workspace around it, and packs nothing: a new crate then gets them from
//! that registry too.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use toml_edit::{Array, DocumentMut, Item, value};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    let (root, out) =
        (PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("../.."), env::var("OUT_DIR")?);
    println!("cargo::rerun-if-changed=build.rs");
    let mut list = String::new();
    if root.join("crates/scaffold/build.rs").is_file() {
        for (name, content) in files(&root)? {
            writeln!(list, "({name:?}, {content:?}),")?;
        }
    }
    Ok(fs::write(Path::new(&out).join("sdk.rs"), format!("&[{list}]"))?)
}

fn read(root: &Path, name: &str) -> Result<String> {
    // Relative, so that a copy of the workspace watches its own files.
    println!("cargo::rerun-if-changed=../../{name}");
    Ok(fs::read_to_string(root.join(name))?)
}

fn files(root: &Path) -> Result<Vec<(String, String)>> {
    let mut workspace: DocumentMut = read(root, "Cargo.toml")?.parse()?;
    workspace.remove("profile");
    workspace["workspace"]["members"] = value(Array::from_iter(["crates/*"]));
    workspace["workspace"]["default-members"] = Item::None;
    let mut files = vec![("Cargo.toml".to_owned(), workspace.to_string())];
    for name in ["Cargo.lock", "LICENSE-APACHE", "LICENSE-MIT"] {
        files.push((name.to_owned(), read(root, name)?));
    }

    let (mut wanted, mut packed) =
        (vec!["sdk".to_owned(), "conformance".to_owned()], BTreeSet::new());
    while let Some(name) = wanted.pop() {
        if !packed.insert(name.clone()) {
            continue;
        }
        let path = format!("crates/{name}/Cargo.toml");
        let mut manifest: DocumentMut = read(root, &path)?.parse()?;
        manifest.remove("dev-dependencies");
        let needed = manifest["dependencies"].as_table().into_iter().flatten();
        wanted.extend(needed.filter_map(|(key, _)| Some(key.strip_prefix("strata-")?.to_owned())));
        files.push((path, manifest.to_string()));
        for file in
            walkdir::WalkDir::new(root.join(format!("crates/{name}/src"))).sort_by_file_name()
        {
            let file = file?;
            let path = file.path().strip_prefix(root)?.to_string_lossy().replace('\\', "/");
            if file.file_type().is_file() {
                files.push((path.clone(), read(root, &path)?));
            }
        }
    }
    Ok(files)
}
