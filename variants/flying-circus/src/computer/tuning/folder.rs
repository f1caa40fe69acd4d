//! What a run keeps on disk, so that it can be stopped at any time and resumed.
//!
//! `settings.txt` has the run's flags, and `0/` the weights that it started from. Each later generation has
//! `games.txt`, which grows as they are played, then its weights, and last `match.txt`.

use std::fs::{self, File, TryLockError};
use std::io::{ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use super::matches::Standing;
use super::plan::Plan;
use super::weight_files::{self, failed};
use crate::computer::evaluation::Weights;

pub(super) struct Folder {
    root: PathBuf,
    /// Keeps a second run out.
    _lock: File,
}

impl Folder {
    /// Resumes the plan's folder, or else begins it with the `first` weights.
    pub(super) fn open(plan: &Plan, first: &Weights) -> Result<Self, String> {
        let root = &plan.folder;
        fs::create_dir_all(root).map_err(failed(root))?;
        let lock = File::create(root.join("lock")).map_err(failed(root))?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => format!("{}: another run is using it", root.display()),
            TryLockError::Error(error) => failed(root)(error),
        })?;
        let (folder, path) = (Self { root: root.clone(), _lock: lock }, root.join("settings.txt"));
        match read_if_there(&path)? {
            Some(settings) if settings.trim() == plan.settings() => {}
            Some(settings) => {
                let (root, settings) = (root.display(), settings.trim());
                return Err(format!(
                    "{root} was begun with `{settings}`; use those, or another `--folder`"
                ));
            }
            None => {
                weight_files::write(&folder.generation(0), first)?;
                weight_files::replace(&path, format!("{}\n", plan.settings()).as_bytes())?;
            }
        }
        Ok(folder)
    }

    pub(super) fn generation(&self, number: u32) -> PathBuf {
        self.root.join(number.to_string())
    }

    /// That of a generation which is finished.
    pub(super) fn standing(&self, number: u32) -> Result<Option<Standing>, String> {
        let path = self.generation(number).join("match.txt");
        let read = |text: String| {
            Standing::read(&text)
                .ok_or_else(|| format!("{}: this is not the result of a match", path.display()))
        };
        read_if_there(&path)?.map(read).transpose()
    }

    pub(super) fn finish(
        &self,
        number: u32,
        weights: &Weights,
        standing: Standing,
    ) -> Result<(), String> {
        let folder = self.generation(number);
        weight_files::write(&folder, weights)?;
        weight_files::replace(&folder.join("match.txt"), format!("{standing}\n").as_bytes())
    }

    /// The games that a generation has so far. A line that was cut short is dropped.
    pub(super) fn games(&self, number: u32) -> Result<Games, String> {
        let (folder, mut text) = (self.generation(number), String::new());
        let path = folder.join("games.txt");
        let mut open = || {
            fs::create_dir_all(&folder)?;
            File::options()
                .read(true)
                .write(true)
                .create(true)
                .truncate(false)
                .open(&path)
                .and_then(|mut file| {
                    file.read_to_string(&mut text)?;
                    text.truncate(text.rfind('\n').map_or(0, |end| end + 1));
                    file.set_len(text.len() as u64)
                })?;
            File::options().append(true).open(&path)
        };
        let file = open().map_err(failed(&path))?;
        Ok(Games { path, text, file })
    }
}

/// A line for each game.
pub(super) struct Games {
    pub(super) path: PathBuf,
    pub(super) text: String,
    file: File,
}

impl Games {
    pub(super) fn append(&mut self, lines: &str) -> Result<(), String> {
        self.text += lines;
        self.file.write_all(lines.as_bytes()).map_err(failed(&self.path))
    }
}

fn read_if_there(path: &Path) -> Result<Option<String>, String> {
    match fs::read_to_string(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        text => text.map(Some).map_err(failed(path)),
    }
}
