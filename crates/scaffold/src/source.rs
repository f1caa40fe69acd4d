//! The crate that a new variant is copied from: the sample game, or an existing variant.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::{Changes, Home, Name, SDK, manifest};

/// Made anew for the copy, or of no use to it.
const LEFT_OUT: [&str; 6] =
    ["Cargo.toml", "benches", "examples", "snapshots", "target", "build.rs"];

const SAMPLE_MANIFEST: &str = r#"[package]
name = "strata-template-game"
description = ""
version.workspace = true
edition.workspace = true
rust-version.workspace = true
license.workspace = true

[dependencies]
strata-sdk.workspace = true
schemars = "1"
serde = { version = "1", features = ["derive"] }

[dev-dependencies]
strata-conformance = { workspace = true, features = ["kit"] }

[lints]
workspace = true
"#;

/// A crate to copy.
pub struct Source {
    manifest: String,
    files: Vec<(PathBuf, Vec<u8>)>,
    id: String,
    title: String,
    /// The ids of the presets that come with it.
    presets: Vec<String>,
    /// What its rules' ids start with, if a copy is to have its own.
    rule_prefix: Option<&'static str>,
}

impl Source {
    /// The small game that a new variant starts as.
    pub fn sample() -> Result<Self> {
        let files = [
            ("src/lib.rs", include_str!("../template/src/lib.rs")),
            ("tests/kit.rs", include_str!("../template/tests/kit.rs")),
        ];
        let files = files.map(|(name, text)| (name.into(), text.into())).into();
        Ok(Self { rule_prefix: Some("TG-"), ..Self::of(SAMPLE_MANIFEST.to_owned(), files)? })
    }

    /// The variant whose crate is in `directory`.
    pub fn read(directory: &Path) -> Result<Self> {
        let is_kept = |entry: &walkdir::DirEntry| {
            entry.depth() != 1 || LEFT_OUT.iter().all(|name| entry.file_name() != *name)
        };
        let mut files = Vec::new();
        for entry in walkdir::WalkDir::new(directory).into_iter().filter_entry(is_kept) {
            let path = entry?.into_path();
            if path.is_file() {
                files.push((path.strip_prefix(directory)?.to_owned(), fs::read(&path)?));
            }
        }
        Self::of(fs::read_to_string(directory.join("Cargo.toml"))?, files)
    }

    /// The names are taken from the code, as to build it and ask would take minutes.
    fn of(manifest: String, files: Vec<(PathBuf, Vec<u8>)>) -> Result<Self> {
        let sources = files.iter().filter(|(path, _)| path.starts_with("src"));
        let code: String = sources.filter_map(|(_, bytes)| str::from_utf8(bytes).ok()).collect();
        let texts_after = |call| {
            code.split(call)
                .skip(1)
                .map(|rest| rest.split('"').skip(1).step_by(2).map(str::to_owned))
        };
        let names = texts_after("Info::new(").next().and_then(|mut it| it.next().zip(it.next()));
        let (id, title) = names.context("the crate has no `Info::new` with an id and a title")?;
        let presets = texts_after("Preset::new(").filter_map(|mut texts| texts.next()).collect();
        Ok(Self { manifest, files, id, title, presets, rule_prefix: None })
    }

    /// Its own id, and then its presets'.
    pub fn ids(&self) -> impl Iterator<Item = &String> {
        [&self.id].into_iter().chain(&self.presets)
    }

    /// What one of [`Source::ids`] is in a copy.
    pub fn id_in_copy(&self, old: &str, name: &Name) -> String {
        match old.strip_prefix(&self.id) {
            Some(rest) => format!("{}{rest}", name.id),
            None => format!("{}-{old}", name.id),
        }
    }

    /// Writes a copy into a new or empty directory. It is taken away again unless the changes are kept.
    pub fn copy(&self, directory: &Path, name: &Name, home: Home) -> Result<Changes> {
        let is_free =
            !directory.exists() || directory.read_dir().is_ok_and(|mut it| it.next().is_none());
        ensure!(is_free, "{} is taken; nothing is changed", directory.display());
        let mut changes = Changes::default();
        changes.create_directory(directory)?;
        let write = |path: &Path, content: &[u8]| {
            let path = directory.join(path);
            let made = path.parent().map_or(Ok(()), fs::create_dir_all);
            made.and_then(|()| fs::write(&path, content))
                .with_context(|| format!("cannot write {}", path.display()))
        };

        write("Cargo.toml".as_ref(), manifest::of_copy(&self.manifest, name, home)?.as_bytes())?;
        if home != Home::Linked {
            write("build.rs".as_ref(), include_bytes!("../template/build.rs"))?;
        }
        if home == Home::Outside {
            write(".gitignore".as_ref(), b"/target\n*.snap.new\n")?;
            write("rustfmt.toml".as_ref(), b"use_small_heuristics = \"Max\"\n")?;
            for (path, content) in SDK {
                // The new crate starts from the versions that the SDK was tested with.
                let place = if *path == "Cargo.lock" { "" } else { manifest::SDK_DIRECTORY };
                write(&Path::new(place).join(path), content)?;
            }
        }
        let (renames, mut code) = (self.renames(name, home)?, Vec::new());
        for (path, bytes) in &self.files {
            if path.extension().is_some_and(|end| end == "rs") {
                write(path, self.renamed(str::from_utf8(bytes)?, name, &renames).as_bytes())?;
                code.push(directory.join(path));
            } else {
                write(path, bytes)?;
            }
        }
        // A name of another length moves line breaks. Without `rustfmt` the code is only less tidy.
        drop(
            Command::new("rustfmt").arg("--edition=2024").args(code).stderr(Stdio::null()).status(),
        );
        Ok(changes)
    }

    /// What to replace in the code. Prose keeps the old name, so that the credits stay true.
    fn renames(&self, name: &Name, home: Home) -> Result<Vec<(String, String)>> {
        let quoted =
            |id: &String| (format!("\"{id}\""), format!("\"{}\"", self.id_in_copy(id, name)));
        let mut renames: Vec<_> = self.ids().map(quoted).collect();
        let library = manifest::library(&self.manifest)?;
        renames.push((format!("{library}::"), format!("{}::", name.library(home))));
        renames
            .extend(self.rule_prefix.map(|old| (old.into(), format!("{}-", name.rule_prefix()))));
        Ok(renames)
    }

    fn renamed(&self, code: &str, name: &Name, renames: &[(String, String)]) -> String {
        let titled = if code.contains("Info::new(") {
            code.replace(&format!("\"{}", self.title), &format!("\"{}", name.title))
        } else {
            code.to_owned()
        };
        renames.iter().fold(titled, |code, (old, new)| code.replace(old, new))
    }
}
