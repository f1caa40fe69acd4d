//! The directory that a run's records go to.

use std::collections::BTreeSet;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use strata_lab::{Experiment, Played, Round};

use crate::saving::{self, EXTENSION, cannot_save};

/// A file's name has no more than this many letters of a value.
const MOST_LETTERS: usize = 40;

pub(super) struct Records {
    directory: PathBuf,
    /// What comes before the game's number in a name.
    prefix: String,
    /// What comes after it, for each arm.
    suffixes: Vec<String>,
}

impl Records {
    /// Makes the directory if need be. It fails if a record would take the name of a file there.
    pub(super) fn open(directory: &Path, experiment: &Experiment) -> Result<Self> {
        let fault = |error| cannot_save(directory, &error);
        ensure!(
            directory.is_dir() || !directory.exists(),
            "{} is not a directory",
            directory.display()
        );
        fs::create_dir_all(directory)
            .and_then(|()| saving::check_directory(directory))
            .map_err(fault)?;
        let prefix = format!("{}-", experiment.entry().id);
        let records =
            Self { directory: directory.to_owned(), prefix, suffixes: suffixes(experiment) };
        for file in fs::read_dir(directory).map_err(fault)? {
            let name = file.map_err(fault)?.file_name();
            let name = name.to_string_lossy();
            if records.number_of(&name).is_some_and(|number| experiment.games().contains(&number)) {
                let path = directory.join(&*name);
                bail!("{} exists, and is left as it is; choose another directory", path.display());
            }
        }
        Ok(records)
    }

    /// Saves each game of the round; or each that failed, as far as it went.
    pub(super) fn keep(&self, round: &Round) -> Result<()> {
        let save = |number, arm, record: Option<&str>| match record {
            Some(record) => saving::save_new(&self.path(number, arm), record),
            None => Ok(()),
        };
        match round {
            Ok(games) => {
                games.iter().try_for_each(|it| save(it.number, it.arm, it.record.as_deref()))
            }
            Err(games) => {
                games.iter().try_for_each(|it| save(it.number, it.arm, it.record.as_deref()))
            }
        }
    }

    pub(super) fn path(&self, number: u64, arm: usize) -> PathBuf {
        self.directory.join(self.name(number, arm))
    }

    fn name(&self, number: u64, arm: usize) -> String {
        format!("{}{number:06}{}.{EXTENSION}", self.prefix, self.suffixes[arm])
    }

    /// The number of the game that would have this name.
    fn number_of(&self, name: &str) -> Option<u64> {
        let number = name.strip_prefix(&self.prefix)?.split(['-', '.']).next()?.parse().ok()?;
        (0..self.suffixes.len()).any(|arm| self.name(number, arm) == name).then_some(number)
    }
}

/// Saves the record of `game` under a new name in the directory for temporary files.
pub(super) fn save_apart(experiment: &Experiment, game: &Played) -> Result<PathBuf> {
    let (id, arm) = (&experiment.entry().id, &suffixes(experiment)[game.arm]);
    let (prefix, suffix) = (format!("{id}-{:06}{arm}-", game.number), format!(".{EXTENSION}"));
    let save = || {
        let mut file = tempfile::Builder::new().prefix(&prefix).suffix(&suffix).tempfile()?;
        file.write_all(game.record.as_deref().unwrap_or_default().as_bytes())?;
        Ok(file.into_temp_path().keep()?)
    };
    save().map_err(|error| cannot_save(&std::env::temp_dir(), &error))
}

/// Each arm's key and value in letters that any file system takes; or its place, where two would be alike.
fn suffixes(experiment: &Experiment) -> Vec<String> {
    let Some(key) = experiment.varied() else { return vec![String::new()] };
    let plain = |text: &str| -> String {
        let letter = |c: char| if c.is_ascii_alphanumeric() { c.to_ascii_lowercase() } else { '-' };
        text.chars().take(MOST_LETTERS).map(letter).collect()
    };
    let values = experiment
        .arms()
        .iter()
        .map(|arm| plain(arm.label.rsplit(std::path::is_separator).next().unwrap_or_default()));
    let mut values: Vec<String> = values.collect();
    if BTreeSet::from_iter(&values).len() < values.len() {
        values = (1..).zip(values).map(|(place, value)| format!("{place}-{value}")).collect();
    }
    values.iter().map(|value| format!("-{}-{value}", plain(key))).collect()
}
