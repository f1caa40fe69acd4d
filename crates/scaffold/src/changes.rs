//! Changes to the disk that are undone unless the whole task succeeds.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// What has been changed. Dropping it undoes that.
#[derive(Default)]
#[must_use]
pub struct Changes {
    /// The topmost directory that was made or filled, and whether it stood there, empty, before.
    directory: Option<(PathBuf, bool)>,
    /// Files, with what they held.
    files: Vec<(PathBuf, String)>,
}

impl Changes {
    /// Makes `path`, which is empty if it exists.
    pub(crate) fn create_directory(&mut self, path: &Path) -> Result<()> {
        let topmost = path.ancestors().take_while(|above| !above.exists()).last();
        let made = (topmost.unwrap_or(path).to_owned(), topmost.is_none());
        fs::create_dir_all(path).with_context(|| format!("cannot make {}", path.display()))?;
        self.directory = Some(made);
        Ok(())
    }

    /// Rewrites a file.
    pub fn edit(&mut self, path: &Path, edit: impl FnOnce(&str) -> Result<String>) -> Result<()> {
        let text =
            fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
        self.files.push((path.to_owned(), text.clone()));
        let text = edit(&text)?;
        fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))
    }

    /// Lets the changes stand.
    pub fn keep(mut self) {
        self.directory = None;
        self.files.clear();
    }
}

impl Drop for Changes {
    fn drop(&mut self) {
        let files = self.files.iter().map(|(path, text)| (path, fs::write(path, text)));
        let directory = self.directory.iter().map(|(path, stood)| {
            (
                path,
                fs::remove_dir_all(path)
                    .and_then(|()| if *stood { fs::create_dir(path) } else { Ok(()) }),
            )
        });
        for (path, undone) in files.chain(directory) {
            if let Err(error) = undone {
                eprintln!("warning: cannot restore {}: {error}", path.display());
            }
        }
    }
}
