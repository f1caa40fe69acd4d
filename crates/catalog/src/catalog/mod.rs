//! Every variant that this run knows.

mod load;

use std::path::PathBuf;
use std::sync::Arc;

use strata_registry::{Variant, Variants};
use strata_variant::names;

use crate::{Entry, Kind, Origin, Setting, Sources};
use strata_document::FileError;

/// Why the catalog could not be loaded, or does not have what was asked for.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A configuration file is bad.
    #[error(transparent)]
    File(#[from] FileError),
    /// A game, or a plugin from the command line, is bad.
    #[error("{0}")]
    Variant(String),
    /// No variant has the id.
    #[error("there is no variant `{id}`; {advice}")]
    #[non_exhaustive]
    Unknown {
        /// What was asked for.
        id: String,
        /// What may have been meant.
        advice: String,
    },
    /// The variant is turned off.
    #[error("`{id}` is disabled by {origin}")]
    #[non_exhaustive]
    Disabled {
        /// What was asked for.
        id: String,
        /// What turned it off.
        origin: Origin,
    },
}

/// Every variant that this run knows, enabled or not.
#[derive(Debug, Clone)]
pub struct Catalog {
    pub(crate) entries: Vec<Entry>,
    pub(crate) plugins: Vec<Setting<PathBuf>>,
    pub(crate) warnings: Vec<String>,
}

impl Catalog {
    /// The `linked` games and the plugins of `sources`, configured by its files.
    pub fn load(linked: Vec<Arc<dyn Variant>>, sources: &Sources) -> Result<Self, Error> {
        load::catalog(linked, sources)
    }

    /// Every variant, in the order of their ids.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The variants of which new games may be started.
    pub fn enabled(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| entry.enabled.value)
    }

    /// The variant that `id` means, for a new game.
    pub fn get(&self, id: &str) -> Result<&Entry, Error> {
        let ids = || self.entries.iter().map(|entry| &entry.id);
        match names::find(id, ids()).map(|index| &self.entries[index]) {
            Some(entry) if entry.enabled.value => Ok(entry),
            Some(entry) => {
                Err(Error::Disabled { id: entry.id.clone(), origin: entry.enabled.origin.clone() })
            }
            None => Err(Error::Unknown { id: id.to_owned(), advice: names::suggest(id, ids()) }),
        }
    }

    /// The plugins that were loaded.
    pub fn plugins(&self) -> &[Setting<PathBuf>] {
        &self.plugins
    }

    /// What the user should be told was left out.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }
}

impl Variants for Catalog {
    fn game(&self, id: &str) -> Option<&Arc<dyn Variant>> {
        let games = || self.entries.iter().filter(|entry| !matches!(entry.kind, Kind::Preset(_)));
        Some(&games().nth(names::find(id, games().map(|entry| &entry.id))?)?.variant)
    }

    fn ids(&self) -> Vec<&str> {
        self.entries.iter().map(|entry| entry.id.as_str()).collect()
    }
}
