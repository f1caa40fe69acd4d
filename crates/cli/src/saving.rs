//! Writing a game's record, or any other file, whole or not at all.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
#[cfg(unix)]
use std::os::unix::fs::{MetadataExt, OpenOptionsExt, fchown};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use strata_catalog::files;
use strata_catalog::files::describe;
use strata_document::Document;
use tempfile::NamedTempFile;

pub(crate) const EXTENSION: &str = "strata";
/// In the data directory: the path of the game that was last played, wherever it is.
const LATEST: &str = "latest";
/// How the name of a file starts until it is whole.
const DRAFT: &str = ".strata-";

/// The file of one game. Every write replaces it whole or not at all.
pub(crate) struct SaveFile {
    path: PathBuf,
    /// What it held when this process last read or wrote it.
    known: String,
}

impl SaveFile {
    /// Saves to a file that does not exist yet.
    pub(crate) fn create(path: &Path, record: &str) -> Result<Self> {
        Self::create_new(path, record).map_err(|error| match error.kind() {
            _ if path.is_dir() => anyhow!("{} is a directory; name a file in it", path.display()),
            io::ErrorKind::AlreadyExists => anyhow!(
                "{} exists, and is left as it is; choose another name, or go on with that game by `--resume`",
                path.display()
            ),
            _ => cannot_save(path, &error),
        })
    }

    /// Saves under the next free number in the `data` directory.
    pub(crate) fn create_in(data: Option<&Path>, id: &str, record: &str) -> Result<Self> {
        let games =
            data.context("there is no home directory to save in; use `--save FILE`")?.join("games");
        fs::create_dir_all(&games).map_err(|error| cannot_save(&games, &error))?;
        let mut number = 0_u64;
        loop {
            number += 1;
            let path = games.join(format!("{id}-{number}.{EXTENSION}"));
            if !path.exists() {
                match Self::create_new(&path, record) {
                    Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                    done => return done.map_err(|error| cannot_save(&path, &error)),
                }
            }
        }
    }

    /// The file that `document` was just read from.
    pub(crate) fn opened(path: &Path, document: &Document) -> Self {
        Self { path: path.to_owned(), known: document.text().to_owned() }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Replaces the record, unless another program has changed it, as a second `--resume` would.
    pub(crate) fn write(&mut self, record: &str) -> Result<()> {
        if self.path.exists() && files::read(&self.path)?.text() != self.known {
            bail!("another program has changed {}", self.path.display());
        }
        if record != self.known || !self.path.exists() {
            // Through a link, not over it.
            let target = self.path.canonicalize().unwrap_or_else(|_| self.path.clone());
            let written = check_writable(&target)
                .and_then(|()| stage(&target, record))
                .and_then(|staged| Ok(staged.persist(&target)?));
            written.map_err(|error| cannot_save(&self.path, &error))?;
            record.clone_into(&mut self.known);
        }
        Ok(())
    }

    /// Makes this the game that a bare `--resume` finds. The game is safe whether or not that works.
    pub(crate) fn mark_latest(&self, data: Option<&Path>) {
        if let (Some(data), Ok(path)) = (data, std::path::absolute(&self.path)) {
            let _ = fs::create_dir_all(data)
                .and_then(|()| replace(&data.join(LATEST), &path.to_string_lossy()));
        }
    }

    fn create_new(path: &Path, record: &str) -> io::Result<Self> {
        stage(path, record)?.persist_noclobber(path)?;
        Ok(Self { path: path.to_owned(), known: record.to_owned() })
    }
}

/// The game that was last played or, if its file is gone, the newest in the `data` directory.
pub(crate) fn latest(data: Option<&Path>) -> Result<PathBuf> {
    let marked = || Some(PathBuf::from(fs::read_to_string(data?.join(LATEST)).ok()?));
    let newest = || {
        let paths = fs::read_dir(data?.join("games")).ok()?.flatten().map(|entry| entry.path());
        let games = paths.filter(|path| path.extension().is_some_and(|end| end == EXTENSION));
        games.max_by_key(|path| path.metadata().and_then(|about| about.modified()).ok())
    };
    let found = marked().filter(|path| path.is_file()).or_else(newest);
    found.context("there is no saved game to resume; start one with `strata play VARIANT`")
}

/// Saves a game that can be played again, whole and under a new name, without waiting for the disk.
pub(crate) fn save_new(path: &Path, record: &str) -> Result<()> {
    let saved = draft(path, record).and_then(|draft| Ok(draft.persist_noclobber(path)?));
    saved.map(drop).map_err(|error| cannot_save(path, &error))
}

/// Writes a file that holds no secret. A device or a pipe is written to, and a link is followed.
pub(crate) fn replace(path: &Path, text: &str) -> io::Result<()> {
    if path.exists() && !path.is_file() {
        return fs::write(path, text);
    }
    let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let mut draft = shared_draft(&target)?;
    draft.as_file_mut().write_all(text.as_bytes())?;
    draft.persist(target)?;
    Ok(())
}

/// The new content of each of a set of files; `None` for one that must go.
pub(crate) type Changes = BTreeMap<PathBuf, Option<String>>;

/// Changes none of the files if one is read-only. A signal does not stop it part of the way.
pub(crate) fn change_all(changes: &Changes) -> Result<()> {
    let change = |path: &Path, content: Option<&str>| match content {
        Some(text) => fs::create_dir_all(directory_of(path)).and_then(|()| replace(path, text)),
        // Only an empty directory goes, so a failure there is the usual case.
        None => fs::remove_file(path).map(|()| _ = fs::remove_dir(directory_of(path))),
    };
    for path in changes.keys() {
        check_writable(path).map_err(|error| cannot_write(path, &error))?;
    }
    crate::signals::interruption()?;
    changes.iter().try_for_each(|(path, content)| {
        change(path, content.as_deref()).map_err(|error| cannot_write(path, &error))
    })
}

/// An empty file to take the place of `path`, with its permissions or else those of any new file.
pub(crate) fn shared_draft(path: &Path) -> io::Result<NamedTempFile> {
    check_writable(path)?;
    let draft = empty_draft(path, 0o666)?;
    if let Ok(earlier) = path.metadata() {
        draft.as_file().set_permissions(earlier.permissions())?;
    }
    Ok(draft)
}

/// Fails if `path` is a file that may not be changed. Renaming over one, or removing it, asks only
/// its directory. A file that is marked read-only is kept from root too.
pub(crate) fn check_writable(path: &Path) -> io::Result<()> {
    match path.metadata() {
        Ok(about) if about.is_file() && about.permissions().readonly() => {
            Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"))
        }
        Ok(about) if about.is_file() => fs::File::options().write(true).open(path).map(drop),
        _ => Ok(()),
    }
}

/// Fails if no file can be made in `directory`.
pub(crate) fn check_directory(directory: &Path) -> io::Result<()> {
    empty_draft(&directory.join(DRAFT), 0o600).map(drop)
}

pub(crate) fn directory_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The whole text on disk beside `path`, ready to take its name.
fn stage(path: &Path, text: &str) -> io::Result<NamedTempFile> {
    let staged = draft(path, text)?;
    staged.as_file().sync_all()?;
    Ok(staged)
}

fn draft(path: &Path, text: &str) -> io::Result<NamedTempFile> {
    let mut draft = empty_draft(path, 0o600)?;
    draft.as_file_mut().write_all(text.as_bytes())?;
    Ok(draft)
}

/// A new file beside `path`. On Unix it has this `mode`, and the owner of `path` if that is allowed.
fn empty_draft(
    path: &Path,
    #[cfg_attr(not(unix), expect(unused_variables))] mode: u32,
) -> io::Result<NamedTempFile> {
    let mut options = fs::File::options();
    options.write(true).create_new(true);
    #[cfg(unix)]
    options.mode(mode);
    let create = |name: &Path| options.open(name);
    let draft = tempfile::Builder::new().prefix(DRAFT).make_in(directory_of(path), create)?;
    #[cfg(unix)]
    if let Ok(earlier) = path.metadata() {
        let _ = fchown(draft.as_file(), Some(earlier.uid()), Some(earlier.gid()));
    }
    Ok(draft)
}

pub(crate) fn cannot_save(path: &Path, error: &io::Error) -> anyhow::Error {
    anyhow!("cannot save to {}: {}", path.display(), describe(error))
}

pub(crate) fn cannot_write(path: &Path, error: &io::Error) -> anyhow::Error {
    anyhow!("cannot write {}: {}", path.display(), describe(error))
}
