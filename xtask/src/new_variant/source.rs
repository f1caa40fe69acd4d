//! The crate that a new variant is copied from: the sample game, or an existing variant.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use serde_json::Value;

use super::name::Name;
use super::{Home, manifest};
use crate::workspace;

/// Made anew for the copy, or of no use to it.
const LEFT_OUT: [&str; 5] = ["Cargo.toml", "benches", "snapshots", "target", "build.rs"];

const BUILD_SCRIPT: &str = include_str!("../../plugin-build.rs");

pub(super) struct Source {
    directory: PathBuf,
    id: String,
    title: String,
    /// The ids of the presets that come with it.
    presets: Vec<String>,
    is_sample: bool,
}

impl Source {
    /// The variant `id` among those that are `known`, or else the sample game.
    pub(super) fn find(id: Option<&str>, known: &[Value]) -> Result<Self> {
        let Some(id) = id else {
            let (id, title) = ("template-game".to_owned(), "Template Game".to_owned());
            let directory = workspace::root().join("xtask/template");
            return Ok(Self { directory, id, title, presets: Vec::new(), is_sample: true });
        };
        let text =
            |entry: &Value, field: &str| entry[field].as_str().unwrap_or_default().to_owned();
        let directory = workspace::root().join("variants").join(id);
        let Some(entry) = known
            .iter()
            .find(|entry| entry["game"] == id && entry["id"] == id)
            .filter(|_| directory.is_dir())
        else {
            let games = known.iter().filter(|entry| entry["id"] == entry["game"]);
            let games: Vec<String> = games.map(|entry| text(entry, "id")).collect();
            bail!("--from: `{id}` is no crate in `variants/`; there are {}", games.join(", "));
        };
        let presets = known.iter().filter(|entry| entry["game"] == id && entry["id"] != id);
        let presets = presets.map(|entry| text(entry, "id")).collect();
        Ok(Self {
            directory,
            id: id.to_owned(),
            title: text(entry, "title"),
            presets,
            is_sample: false,
        })
    }

    /// The ids that a copy will bring: its own, then its presets'.
    pub(super) fn ids_of_copy(&self, name: &Name) -> Vec<String> {
        [&self.id].into_iter().chain(&self.presets).map(|id| self.new_id(id, name)).collect()
    }

    fn new_id(&self, old: &str, name: &Name) -> String {
        match old.strip_prefix(&self.id) {
            Some(rest) => format!("{}{rest}", name.id),
            None => format!("{}-{old}", name.id),
        }
    }

    pub(super) fn copy(&self, to: &Path, name: &Name, home: Home) -> Result<()> {
        let old = fs::read_to_string(self.directory.join("Cargo.toml"))?;
        fs::write(to.join("Cargo.toml"), manifest::of_copy(&old, name, home)?)?;
        if home != Home::Linked {
            fs::write(to.join("build.rs"), BUILD_SCRIPT)?;
        }
        let renames = self.renames(&manifest::library(&old)?, name, home);
        for entry in fs::read_dir(&self.directory)? {
            let file = entry?.file_name();
            if !LEFT_OUT.iter().any(|left_out| file == *left_out) {
                self.copy_file(&self.directory.join(&file), &to.join(&file), &renames, name)?;
            }
        }
        Ok(())
    }

    /// What to replace in the code. Prose keeps the old name, so that the credits stay true.
    fn renames(&self, library: &str, name: &Name, home: Home) -> Vec<(String, String)> {
        let quoted = |id: &String| (format!("\"{id}\""), format!("\"{}\"", self.new_id(id, name)));
        let mut renames: Vec<_> = [&self.id].into_iter().chain(&self.presets).map(quoted).collect();
        renames.push((format!("{library}::"), format!("{}::", name.library(home))));
        if self.is_sample {
            renames.push(("TG-".to_owned(), format!("{}-", name.rule_prefix())));
        }
        renames
    }

    fn copy_file(
        &self,
        from: &Path,
        to: &Path,
        renames: &[(String, String)],
        name: &Name,
    ) -> Result<()> {
        if from.is_dir() {
            fs::create_dir_all(to)?;
            for entry in fs::read_dir(from)? {
                let file = entry?.file_name();
                self.copy_file(&from.join(&file), &to.join(&file), renames, name)?;
            }
        } else if from.extension().is_some_and(|end| end == "rs") {
            let mut code = fs::read_to_string(from)?;
            if code.contains("Info::new(") {
                code = code.replace(&format!("\"{}", self.title), &format!("\"{}", name.title));
            }
            fs::write(to, renames.iter().fold(code, |code, (old, new)| code.replace(old, new)))?;
        } else {
            fs::copy(from, to).with_context(|| format!("cannot copy {}", from.display()))?;
        }
        Ok(())
    }
}
