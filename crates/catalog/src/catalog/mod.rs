//! Every variant that this run knows.

#[cfg(not(target_family = "wasm"))]
mod load;
mod snapshot;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use strata_registry::{OptionKind, Variant, Variants};
use strata_variant::names;

pub use self::snapshot::Snapshot;
use crate::{Entry, Kind, Origin, Program, Setting, Tunings, expand_home, files, rules_file};
use strata_document::{Document, FileError};

/// Why the catalog could not be loaded, or does not have what was asked for.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A configuration file, or a file of rules, is bad.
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
    pub(crate) programs: Vec<Setting<Program>>,
    pub(crate) tunings: Arc<Tunings>,
    pub(crate) warnings: Vec<String>,
}

impl Catalog {
    /// The `linked` games and the plugins of `sources`, configured by its files.
    #[cfg(not(target_family = "wasm"))]
    pub fn load(linked: Vec<Arc<dyn Variant>>, sources: &crate::Sources) -> Result<Self, Error> {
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

    /// As [`Catalog::get`], for a command line, where the path or the stock name of a file of rules may stand for an id.
    pub fn choose(&self, typed: &str) -> Result<Entry, Error> {
        let path = expand_home(typed);
        match self.get(typed) {
            Err(Error::Unknown { .. }) if typed.contains(['.', '/', '\\']) || path.is_file() => {
                self.open(&path)
            }
            found @ Err(Error::Unknown { .. }) => {
                self.stock(typed).map_or_else(|| found.cloned(), Ok)
            }
            found => found.cloned(),
        }
    }

    /// The stock files of rules that [`Catalog::choose`] finds, though no entry has their names.
    pub fn unlisted(&self) -> impl Iterator<Item = Entry> {
        let games = self.enabled().filter(|it| !matches!(it.kind, Kind::Preset(_)));
        let options = games.map(Entry::description).filter_map(|game| {
            match &game.option(game.info.rules_option.as_ref()?).ok()?.kind {
                OptionKind::File { values } => Some(values),
                _ => None,
            }
        });
        let is_unknown = |name: &&String| matches!(self.get(name), Err(Error::Unknown { .. }));
        options.flatten().filter(is_unknown).filter_map(|name| self.stock(name))
    }

    /// The variant that an enabled game's stock file of rules is.
    fn stock(&self, typed: &str) -> Option<Entry> {
        self.enabled().filter(|it| !matches!(it.kind, Kind::Preset(_))).find_map(|game| {
            let option =
                game.description().option(game.description().info.rules_option.as_ref()?).ok()?;
            let name = option.check(&typed.into()).ok().filter(|it| option.is_stock_name(it))?;
            let id = name.as_str()?;
            let mut entry = game.clone().into_preset(id, Entry::title_of(id), Origin::Request);
            entry.set(&option.name, &name, &Origin::Request).ok().map(|()| entry)
        })
    }

    /// Lists the file of rules at `path`, in place of any preset with its id, and returns that id.
    pub fn add(&mut self, path: &Path) -> Result<String, Error> {
        let mut entry = self.open(path)?;
        let is_replaced = |it: &Entry| {
            matches!(it.kind, Kind::Preset(_))
                && it.file.as_ref().is_none_or(|it| it.origin != Origin::Request)
        };
        self.entries.retain(|other| other.id != entry.id || !is_replaced(other));
        let numbered = (2..).map(|number| format!("{}-{number}", entry.id));
        let mut ids = [entry.id.clone()].into_iter().chain(numbered);
        let id =
            ids.find(|id| self.entries.iter().all(|other| other.id != *id)).unwrap_or_default();
        entry.id.clone_from(&id);
        self.entries.insert(self.entries.partition_point(|other| other.id < id), entry);
        Ok(id)
    }

    /// The variant that the file of rules `document` defines, for one of the enabled games.
    pub fn define(&self, document: &Document) -> Result<Entry, FileError> {
        rules_file::entry(
            self.enabled(),
            document,
            &rules_file::id_of(document.name()),
            &Origin::Request,
        )
    }

    fn open(&self, path: &Path) -> Result<Entry, Error> {
        let (document, origin) = (files::read_at_most(path, rules_file::LARGEST)?, Origin::Request);
        let entry = rules_file::entry(
            &self.entries,
            &document,
            &rules_file::id_of(document.name()),
            &origin,
        )?;
        Ok(Entry { file: Some(Setting { value: path.to_owned(), origin }), ..entry })
    }

    /// The plugins that were loaded.
    pub fn plugins(&self) -> &[Setting<PathBuf>] {
        &self.plugins
    }

    /// The UCI engines that the configuration names.
    pub fn programs(&self) -> &[Setting<Program>] {
        &self.programs
    }

    /// What the computer has learned.
    pub fn tunings(&self) -> &Tunings {
        &self.tunings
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
