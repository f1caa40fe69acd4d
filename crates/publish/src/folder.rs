//! Saving a site. It replaces an earlier one, and touches no other file.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Component, Path};

use anyhow::{Context, Result, ensure};
use strata_catalog::Catalog;

use crate::{Modules, content};

/// The paths that were written, one on each line.
const LIST: &str = "data/written.txt";

/// Every file of a site.
pub struct Folder(BTreeMap<String, Vec<u8>>);

impl Folder {
    /// The site of the variants that are enabled in `catalog`.
    pub fn new(catalog: &Catalog, modules: Modules) -> Result<Self> {
        content::files(catalog, modules).map(Self)
    }

    /// Fails if `directory` is a file, or has a first page that is not a site's. It spares a long build.
    pub fn check_place(directory: &Path) -> Result<()> {
        ensure!(!directory.is_file(), "{} is a file", directory.display());
        check_free(directory, &earlier(directory), "index.html")
    }

    /// The size of its files.
    pub fn bytes(&self) -> usize {
        self.0.values().map(Vec::len).sum()
    }

    /// Saves it in `directory`, unless a file that no earlier site wrote is in the way.
    pub fn write(&self, directory: &Path) -> Result<()> {
        let earlier = earlier(directory);
        self.0.keys().try_for_each(|path| check_free(directory, &earlier, path))?;
        let save = |path: &str, bytes: &[u8]| {
            let path = directory.join(path);
            let saved = path
                .parent()
                .map_or(Ok(()), fs::create_dir_all)
                .and_then(|()| fs::write(&path, bytes));
            saved.with_context(|| format!("cannot write {}", path.display()))
        };
        let list = |paths: BTreeSet<&String>| {
            paths.into_iter().flat_map(|path| [path, "\n"]).collect::<String>()
        };
        // If this run is cut short, the next still knows which files are a site's.
        save(LIST, list(earlier.iter().chain(self.0.keys()).collect()).as_bytes())?;
        self.0.iter().try_for_each(|(path, bytes)| save(path, bytes))?;
        for path in earlier
            .iter()
            .filter(|path| !self.0.contains_key(*path))
            .map(|path| directory.join(path))
        {
            if path.is_file() {
                fs::remove_file(&path)
                    .with_context(|| format!("cannot remove {}", path.display()))?;
            }
        }
        save(LIST, list(self.0.keys().collect()).as_bytes())
    }
}

/// The paths that the last site in `directory` had.
fn earlier(directory: &Path) -> BTreeSet<String> {
    let is_inside =
        |path: &&str| Path::new(path).components().all(|it| matches!(it, Component::Normal(_)));
    let list = fs::read_to_string(directory.join(LIST)).unwrap_or_default();
    list.lines().filter(is_inside).map(str::to_owned).collect()
}

fn check_free(directory: &Path, earlier: &BTreeSet<String>, path: &str) -> Result<()> {
    let file = directory.join(path);
    ensure!(
        earlier.contains(path) || !file.exists(),
        "{} was not written by `strata site`, so nothing is changed; move it away, or choose another directory",
        file.display()
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_site_replaces_the_last_one_and_no_other_file() {
        let folder = |paths: &[&str]| {
            Folder(paths.iter().map(|it| ((*it).to_owned(), (*it).into())).collect())
        };
        let home = tempfile::tempdir().unwrap();
        let out = home.path().join("site");
        folder(&["index.html", "rules/old.html"]).write(&out).unwrap();
        fs::write(out.join("CNAME"), "mine").unwrap();
        fs::write(home.path().join("outside"), "mine").unwrap();
        fs::write(out.join(LIST), "index.html\r\nrules/old.html\r\n../outside\r\n").unwrap();

        let refusal = folder(&["CNAME", "new.html"]).write(&out).unwrap_err().to_string();
        assert!(refusal.contains("CNAME was not written by `strata site`"), "{refusal}");
        assert!(!out.join("new.html").exists());
        folder(&["index.html", "rules/new.html"]).write(&out).unwrap();
        let exists = ["CNAME", "../outside", "rules/new.html", "rules/old.html"]
            .map(|it| out.join(it).exists());
        assert_eq!(exists, [true, true, true, false]);
    }
}
