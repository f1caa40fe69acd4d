//! The arguments of every command that starts a game.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use strata_catalog::{Catalog, Entry, Origin, files};
use strata_document::Document;
use strata_referee::{Occupant, Referee};
use strata_registry::Error;
use strata_variant::{Level, Seed};

/// A seed that a person types is below this, so that it survives as a JSON number.
const TYPED_SEEDS: u64 = 1 << 53;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Settings {
    /// Set one of the variant's options; may be repeated
    #[arg(long = "set", value_name = "KEY=VALUE", value_parser = pair)]
    set: Vec<(String, String)>,
}

impl Settings {
    /// The variant `id`, with these options over the configured ones.
    pub(crate) fn entry(&self, catalog: &Catalog, id: &str) -> Result<Entry> {
        self.entry_with(catalog, id, None)
    }

    /// The same with one `more` option: the flag that gave it, its name and its value.
    pub(crate) fn entry_with(
        &self,
        catalog: &Catalog,
        id: &str,
        more: Option<(&str, &String, &String)>,
    ) -> Result<Entry> {
        let mut entry = catalog.choose(id)?;
        let mut files = Vec::new();
        for (flag, name, text) in
            self.set.iter().map(|(name, text)| ("--set", name, text)).chain(more)
        {
            let value = entry.description().option(name).and_then(|option| {
                let file = entry.read_file_option(option, &text.as_str().into(), Path::new(""))?;
                files.extend(file.is_some().then(|| (option.name.clone(), text)));
                file.map_or_else(|| option.read(text), Ok)
            });
            value
                .and_then(|value| entry.set(name, &value, &Origin::Request))
                .with_context(|| format!("{flag} {name}={text}"))?;
        }
        // Only here is it known which file a fault in its text belongs to.
        if !files.is_empty()
            && let Err(Error::Option(error)) = entry.variant.resolve(&entry.values())
            && let Some((_, path)) = files.iter().rfind(|(name, _)| *name == error.option)
        {
            bail!("{path}: {}", error.message);
        }
        Ok(entry)
    }

    /// The options that are set, as they were typed.
    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.set.iter().map(|(name, _)| name.as_str())
    }
}

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Start {
    #[command(flatten)]
    pub(crate) settings: Settings,

    /// Decide all chance by this number, below 2^53 [default: a random one]
    #[arg(long, value_name = "N", value_parser = read_seed)]
    pub(crate) seed: Option<Seed>,

    /// Start from this position, in the variant's notation
    #[arg(long, value_name = "TEXT")]
    position: Option<String>,

    /// Start from the position in this file
    #[arg(long, value_name = "FILE", conflicts_with = "position")]
    position_file: Option<PathBuf>,
}

impl Start {
    /// A game of `entry`, and the position text that it started from if it was given one.
    pub(crate) fn game(&self, entry: &Entry, seed: Seed) -> Result<(Referee, Option<String>)> {
        if let Some(path) = &self.position_file {
            return game_from_file(entry, seed, path);
        }
        let document = self.position.as_ref().map(|text| Document::new("", text));
        game_from(entry, seed, "--position", document.as_ref())
    }

    /// A few words for the position, if one was given.
    pub(crate) fn position_name(&self) -> Option<String> {
        let file = self.position_file.as_ref().map(|path| path.display().to_string());
        file.or_else(|| self.position.as_ref().map(|_| "given".to_owned()))
    }

    /// The flags that were given, each with its value, but for the seed.
    pub(crate) fn flags(&self) -> impl Iterator<Item = (&'static str, String)> {
        let set = self.settings.set.iter().map(|(name, text)| ("set", format!("{name}={text}")));
        let file =
            self.position_file.iter().map(|path| ("position-file", path.display().to_string()));
        set.chain(self.position.clone().map(|text| ("position", text))).chain(file)
    }
}

/// Like [`Start::game`], from the position in a file.
pub(crate) fn game_from_file(
    entry: &Entry,
    seed: Seed,
    path: &Path,
) -> Result<(Referee, Option<String>)> {
    game_from(entry, seed, &path.display().to_string(), Some(&files::read(path)?))
}

fn game_from(
    entry: &Entry,
    seed: Seed,
    name: &str,
    position: Option<&Document>,
) -> Result<(Referee, Option<String>)> {
    let text = position.map(Document::text);
    let referee = Referee::new(entry, seed, text).map_err(|error| match error {
        Error::Position(error) => anyhow!("{name}: {error}"),
        other => other.into(),
    })?;
    Ok((referee, text.map(str::to_owned)))
}

pub(crate) fn typed_seed(number: u64) -> Result<Seed, String> {
    let cause = || format!("a seed is a whole number from 0 to {}", TYPED_SEEDS - 1);
    (number < TYPED_SEEDS).then(|| Seed(number.into())).ok_or_else(cause)
}

pub(crate) fn read_seed(text: &str) -> Result<Seed, String> {
    typed_seed(text.parse().unwrap_or(u64::MAX))
}

/// A seed that nobody can guess.
pub(crate) fn secret_seed() -> Result<Seed> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes)
        .map_err(|error| anyhow!("the system has no randomness: {error}"))?;
    Ok(Seed(u128::from_le_bytes(bytes)))
}

/// A seed that is short enough to print, for a person to type next time.
pub(crate) fn short_seed() -> Result<Seed> {
    Ok(Seed(secret_seed()?.0 % 1_000_000_000))
}

pub(crate) fn read_level(text: &str) -> Result<Level, String> {
    match text.parse::<Occupant>().map_err(|error| error.to_string())? {
        Occupant::Computer(level) => Ok(level),
        Occupant::Human => Err("expected `random`, `easy`, `normal` or `hard`".to_owned()),
    }
}

/// Splits `KEY=VALUE`.
pub(crate) fn pair(text: &str) -> Result<(String, String), String> {
    let (key, value) = text.split_once('=').ok_or("expected a name, `=` and a value")?;
    Ok((key.trim().to_owned(), value.to_owned()))
}
