//! Saving after every action, and finding another place when the usual one fails.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use strata_referee::Referee;
use strata_uci::Engine;

use crate::console;
use crate::saving::SaveFile;

pub(super) struct Autosave {
    file: SaveFile,
    /// What `save FILE` has written, which it may write again.
    copies: Vec<SaveFile>,
    data: Option<PathBuf>,
    /// Where the game as it stands is on disk, if it is anywhere.
    safe_in: Option<PathBuf>,
    /// How to go on with the game as it was last saved.
    advice: String,
    /// The command that opens the latest game.
    resume: String,
}

impl Autosave {
    pub(super) fn new(file: SaveFile, data: Option<PathBuf>, resume: String) -> Self {
        file.mark_latest(data.as_deref());
        Self {
            safe_in: Some(file.path().to_owned()),
            file,
            copies: Vec::new(),
            data,
            advice: String::new(),
            resume,
        }
    }

    pub(super) fn path(&self) -> &Path {
        self.file.path()
    }

    /// A failure to save is told, but the game goes on: stopping is what would lose it.
    pub(super) fn save(&mut self, referee: &Referee) -> Result<()> {
        let record = referee.record()?;
        let person = referee.people().iter().find(|&seat| Engine::name_in(referee, seat).is_none());
        self.advice = match (referee.status().outcome(), person) {
            (None, _) => format!("; `{}` goes on", self.resume),
            (_, Some(_)) => format!("; `{}` and then `undo` takes the ending back", self.resume),
            (_, None) => String::new(),
        };
        self.safe_in = Some(self.path().to_owned());
        let Err(error) = self.file.write(&record) else { return Ok(()) };
        if let Ok(file) = SaveFile::create_in(self.data.as_deref(), referee.id(), &record) {
            console::warn(format!("{error}; this game now goes to {}", file.path().display()));
            file.mark_latest(self.data.as_deref());
            self.safe_in = Some(file.path().to_owned());
            self.file = file;
        } else {
            console::warn(format!("{error}; the game is not saved, so try `save FILE`"));
            self.safe_in = None;
        }
        Ok(())
    }

    /// Writes the game as it stands to `path`, but never over another game.
    pub(super) fn copy(&mut self, referee: &Referee, path: &Path) -> Result<()> {
        let record = referee.record()?;
        let full = path.canonicalize().ok();
        let is_ours =
            |file: &&mut SaveFile| full.is_some() && file.path().canonicalize().ok() == full;
        let ours = self.copies.iter_mut().chain([&mut self.file]).find(is_ours);
        match ours {
            Some(file) => file.write(&record)?,
            None => self.copies.push(SaveFile::create(path, &record)?),
        }
        self.safe_in.get_or_insert_with(|| path.to_owned());
        Ok(())
    }

    /// The last line of a session.
    pub(super) fn summary(&self) -> Result<String> {
        Ok(format!("Saved in {}{}", self.safe_in()?.display(), self.advice))
    }

    /// The file that holds the game as it stands.
    pub(super) fn safe_in(&self) -> Result<&Path> {
        let unsaved =
            || format!("the latest actions could not be saved to {}", self.path().display());
        self.safe_in.as_deref().with_context(unsaved)
    }
}
