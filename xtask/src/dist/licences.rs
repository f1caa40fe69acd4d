//! The licences of the crates that are compiled into the binary, which must travel with it.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::workspace::{self, cargo};

const HEADING: &str = "The strata program includes these crates, under the licences that follow each \
                       list.\nIt also includes SQLite, which is in the public domain.\n";

/// One text for them all, in which crates with the same notice share it.
pub(super) fn of_dependencies() -> Result<String> {
    let tree =
        "tree --package strata-games --edges normal,no-proc-macro --prefix none --format {p}";
    let linked = workspace::output(&mut cargo(tree))?;
    let metadata = "metadata --format-version 1 --filter-platform host-tuple";
    let metadata: Value = serde_json::from_str(&workspace::output(&mut cargo(metadata))?)?;

    let mut notices: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for package in metadata["packages"].as_array().context("Cargo lists no packages")? {
        let field = |key: &str| package[key].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        if package["source"].is_null() || !linked.lines().any(|line| line == name) {
            continue;
        }
        let licence = field("license");
        let is_free =
            licence.split(" OR ").any(|choice| !choice.is_empty() && !choice.contains("GPL"));
        ensure!(
            is_free,
            "{name} has the licence `{licence}`, which Strata cannot ship under its own"
        );
        let directory = Path::new(field("manifest_path")).with_file_name("");
        let mut texts = notices_in(&directory).with_context(|| format!("cannot read {name}"))?;
        if texts.is_empty() {
            texts.push(
                "These come with no notice of their own; their licences are as named.".into(),
            );
        }
        for text in texts {
            notices.entry(text).or_default().push(format!("{name} ({licence})"));
        }
    }
    let rule = "-".repeat(80);
    let sections =
        notices.iter().map(|(text, names)| format!("\n{rule}\n{}\n\n{text}\n", names.join("\n")));
    Ok([HEADING.to_owned()].into_iter().chain(sections).collect())
}

fn notices_in(directory: &Path) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in fs::read_dir(directory)? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        if path.is_file() && ["LICEN", "COPY", "NOTICE"].iter().any(|start| name.starts_with(start))
        {
            texts.push(String::from_utf8_lossy(&fs::read(path)?).trim().replace("\r\n", "\n"));
        }
    }
    Ok(texts)
}
