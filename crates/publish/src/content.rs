//! The files of a site, each in the group with which the service worker keeps it.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use strata_catalog::Catalog;

use crate::Modules;

/// What every visitor's browser keeps.
const CORE: &str = "core";
/// What it keeps once the extras are used, or the visitor has stayed a while.
const EXTRAS: &str = "extras";

/// Each page of the client, its place in the site and its group.
const PAGES: [(&str, &str, &str); 6] = [
    ("lobby.html", "index.html", CORE),
    ("table.html", "games/table.html", CORE),
    ("site/rules.html", "games/rules.html", EXTRAS),
    ("analysis.html", "analysis.html", EXTRAS),
    ("editor.html", "editor.html", EXTRAS),
    ("learn.html", "learn.html", EXTRAS),
];
/// How the paths of the client's other extras begin.
const EXTRA_PATHS: [&str; 5] = ["analysis/", "editor/", "learn/", "rulebook", "site/rules"];
/// How the paths of what only a server uses begin.
const UNUSED_PATHS: [&str; 1] = ["building."];
const SERVICE_WORKER: &str = "site/service-worker.js";

const CHARSET: &str = "<meta charset=\"utf-8\">";
/// It tells the client that there is no server. The policy is what a server would send as a header.
const MARK: &str = "<meta name=\"strata-site\"><meta name=\"referrer\" content=\"same-origin\">\
    <meta http-equiv=\"content-security-policy\" content=\"default-src 'none'; \
    script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; connect-src 'self'; \
    base-uri 'none'; form-action 'self'\">";

#[derive(Default)]
struct Content {
    files: BTreeMap<String, Vec<u8>>,
    groups: BTreeMap<String, Vec<String>>,
}

/// Each file by its path from the lobby.
pub(crate) fn files(catalog: &Catalog, modules: Modules) -> Result<BTreeMap<String, Vec<u8>>> {
    let mut content = Content::default();
    content.add_client()?;
    content.add_variants(catalog)?;
    content.add_modules(modules);

    let Content { mut files, groups } = content;
    let digest =
        files.iter().fold(Sha256::new(), |sum, (path, it)| sum.chain_update(path).chain_update(it));
    let site = json!({ "version": short(&digest.finalize()), "groups": groups });
    let worker = [format!("self.SITE = {site};\n").into_bytes(), client_file(SERVICE_WORKER)?];
    files.insert("service-worker.js".to_owned(), worker.concat());
    Ok(files)
}

impl Content {
    fn add(&mut self, group: &str, path: &str, bytes: impl Into<Vec<u8>>) {
        self.groups.entry(group.to_owned()).or_default().push(path.to_owned());
        self.files.insert(path.to_owned(), bytes.into());
    }

    fn add_page(&mut self, group: &str, path: &str, html: &str) -> Result<()> {
        let (before, after) =
            html.split_once(CHARSET).with_context(|| format!("{path} has no charset"))?;
        self.add(group, path, [before, CHARSET, MARK, after].concat());
        Ok(())
    }

    fn add_client(&mut self) -> Result<()> {
        for path in strata_client::paths() {
            let starts_with = |starts: &[&str]| starts.iter().any(|start| path.starts_with(start));
            if let Some((_, place, group)) = PAGES.iter().find(|(page, ..)| *page == path) {
                self.add_page(group, place, &String::from_utf8(client_file(&path)?)?)?;
            } else if path != SERVICE_WORKER && !starts_with(&UNUSED_PATHS) {
                let group = if starts_with(&EXTRA_PATHS) { EXTRAS } else { CORE };
                self.add(group, &format!("web/{path}"), client_file(&path)?);
            }
        }
        self.add(CORE, "web/art.json", strata_client::art().to_string());
        self.add(EXTRAS, "web/rulebook.css", strata_rulebook::STYLE);
        Ok(())
    }

    /// The lobby and the rulebooks are written now, so that they need no module.
    fn add_variants(&mut self, catalog: &Catalog) -> Result<()> {
        self.add(CORE, "data/catalog.json", serde_json::to_vec(&catalog.snapshot())?);
        self.add(CORE, "data/variants.json", strata_api::lobby::variants(catalog).to_string());
        for entry in catalog.enabled() {
            let (id, about) = (&entry.id, || format!("the variant `{}`", entry.id));
            let opening = strata_api::lobby::picture(entry).with_context(about)?;
            self.add(CORE, &format!("data/openings/{id}.json"), serde_json::to_vec(&opening)?);
            let rules = strata_api::rules::page(&entry.into(), "../").with_context(about)?;
            let group = format!("rules {}", entry.description().info.id);
            self.add_page(&group, &format!("rules/{id}.html"), &rules)?;
        }
        Ok(())
    }

    fn add_modules(&mut self, Modules { unpacker, table, full, games }: Modules) {
        let mut paths = BTreeMap::new();
        for (ids, module) in games {
            let path = module_path(&ids[0], &module, "wasm.lzma");
            for id in ids {
                self.add(&format!("game {id}"), &path, &module[..]);
                paths.insert(id, path.clone());
            }
        }
        let mut manifest = json!({ "games": paths });
        for (name, group, module, extension) in [
            ("unpacker", CORE, unpacker, "wasm"),
            ("table", CORE, table, "wasm.lzma"),
            ("full", EXTRAS, full, "wasm.lzma"),
        ] {
            let path = module_path(&format!("strata.{name}"), &module, extension);
            self.add(group, &path, module);
            manifest[name] = Value::String(path);
        }
        manifest["bytes"] = self.files.values().map(Vec::len).sum::<usize>().into();
        self.add(CORE, "data/modules.json", manifest.to_string());
    }
}

/// It has a digest, so that a page from before an update cannot load a module from after it.
fn module_path(name: &str, module: &[u8], extension: &str) -> String {
    format!("modules/{name}.{}.{extension}", short(&Sha256::digest(module)))
}

fn short(digest: &[u8]) -> String {
    hex::encode(&digest[..6])
}

fn client_file(path: &str) -> Result<Vec<u8>> {
    let file = strata_client::file(path).with_context(|| format!("the client has no {path}"))?;
    Ok(if file.media_type.starts_with("text/javascript") {
        without_comments(str::from_utf8(&file.bytes)?).into()
    } else {
        file.bytes.into()
    })
}

/// Empties the lines that are only comments, and takes out indentation, which saves a quarter of the compressed size.
/// Line numbers stay. It would spoil a string of several lines, which the client does not have.
fn without_comments(script: &str) -> String {
    let (mut shorter, mut is_in_block) = (String::new(), false);
    for mut line in script.lines().map(str::trim_start) {
        if is_in_block || line.starts_with("/*") {
            is_in_block = !line.contains("*/");
            line = line.split_once("*/").map_or("", |(_, code)| code.trim_start());
        }
        shorter += if line.starts_with("//") { "" } else { line };
        shorter.push('\n');
    }
    shorter
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_comments_and_indentation_are_taken_out() {
        let script =
            "// a\n/**\n * b\n */\n  /** c */ let d = 1\n    * 2; // e\n  f(\"/* g */\");\n";
        assert_eq!(without_comments(script), "\n\n\n\nlet d = 1\n* 2; // e\nf(\"/* g */\");\n");
    }

    #[test]
    fn no_script_has_a_string_of_several_lines() {
        let is_script =
            |path: &str| strata_client::file(path).unwrap().media_type.contains("javascript");
        for path in strata_client::paths().filter(|path| is_script(path)) {
            let script = String::from_utf8(client_file(&path).unwrap()).unwrap();
            let is_open = |line: &&str| line.replace("\"`\"", "").matches('`').count() % 2 == 1;
            assert_eq!(script.lines().find(is_open), None, "{path}");
        }
    }
}
