//! The engine's options.

use std::ops::RangeInclusive;
use std::time::Duration;

use strata_catalog::{Catalog, Entry};
use strata_variant::{Level, names};

use crate::games;

const VARIANT: &str = "UCI_Variant";
const RULES_FILE: &str = "Rules File";
const LEVEL: &str = "Level";
/// It only tells a chess program that `go ponder` works.
const PONDER: &str = "Ponder";
const LINES: Spin = Spin { name: "MultiPV", default: 1, range: 1..=255 };
const THREADS: Spin = Spin { name: "Threads", default: 1, range: 1..=8 };
const OVERHEAD: Spin = Spin { name: "Move Overhead", default: 20, range: 0..=10_000 };
/// How the protocol writes an empty text.
const EMPTY: &str = "<empty>";

struct Spin {
    name: &'static str,
    default: u16,
    range: RangeInclusive<u16>,
}

impl Spin {
    fn declaration(&self) -> String {
        let (Self { name, default, .. }, min, max) = (self, self.range.start(), self.range.end());
        format!("{name} type spin default {default} min {min} max {max}")
    }

    /// A number out of range is taken as the nearest within it.
    fn read(&self, value: &str) -> Result<u16, String> {
        let number: i64 =
            value.parse().map_err(|_| format!("{} is a number, not `{value}`", self.name))?;
        Ok(number.clamp((*self.range.start()).into(), (*self.range.end()).into()) as u16)
    }
}

pub(super) struct Options<'a> {
    catalog: &'a Catalog,
    offered: Vec<(String, Entry)>,
    variant: String,
    /// Unless it is empty, it is played in place of the variant.
    rules_file: String,
    pub(super) level: Level,
    pub(super) lines: u8,
    pub(super) threads: u8,
    pub(super) overhead: Duration,
}

impl<'a> Options<'a> {
    pub(super) fn new(catalog: &'a Catalog) -> Self {
        let offered = games::offered(catalog);
        Self {
            catalog,
            variant: offered.first().map_or(games::CHESS, |(name, _)| name).to_owned(),
            offered,
            rules_file: String::new(),
            level: Level::Hard,
            lines: LINES.default as u8,
            threads: THREADS.default as u8,
            overhead: Duration::from_millis(OVERHEAD.default.into()),
        }
    }

    /// What follows `option name` for each.
    pub(super) fn declarations(&self) -> [String; 7] {
        let variants: Vec<&str> = self.offered.iter().map(|(name, _)| name.as_str()).collect();
        let combo = |name: &str, default: &str, values: &[&str]| {
            let values: String = values.iter().flat_map(|value| [" var ", value]).collect();
            format!("{name} type combo default {default}{values}")
        };
        [
            combo(VARIANT, variants.first().unwrap_or(&games::CHESS), &variants),
            format!("{RULES_FILE} type string default {EMPTY}"),
            combo(LEVEL, Level::Hard.name(), &Level::ALL.map(Level::name)),
            LINES.declaration(),
            THREADS.declaration(),
            OVERHEAD.declaration(),
            format!("{PONDER} type check default false"),
        ]
    }

    /// Returns whether the [game](Self::game) may now be another.
    pub(super) fn set(&mut self, name: &str, value: &str) -> Result<bool, String> {
        let known = [VARIANT, RULES_FILE, LEVEL, PONDER, LINES.name, THREADS.name, OVERHEAD.name];
        let name = names::find(name, known).map(|index| known[index]).ok_or_else(|| {
            format!("there is no option `{name}`; {}", names::suggest(name, known))
        })?;
        match name {
            VARIANT => return Ok(std::mem::replace(&mut self.variant, value.to_owned()) != value),
            RULES_FILE => {
                let path = if value == EMPTY { "" } else { value.trim_matches('"') };
                // The same file is read again, as it may have been edited.
                let old = std::mem::replace(&mut self.rules_file, path.to_owned());
                return Ok(!old.is_empty() || !path.is_empty());
            }
            LEVEL => {
                let levels = Level::ALL.map(Level::name);
                let advice = || format!("`{value}` is no level; {}", names::suggest(value, levels));
                self.level = Level::ALL[names::find(value, levels).ok_or_else(advice)?];
            }
            _ if name == LINES.name => self.lines = LINES.read(value)? as u8,
            _ if name == THREADS.name => self.threads = THREADS.read(value)? as u8,
            _ if name == OVERHEAD.name => {
                self.overhead = Duration::from_millis(OVERHEAD.read(value)?.into());
            }
            _ => {}
        }
        Ok(false)
    }

    /// The game that the options ask for.
    pub(super) fn game(&self) -> Result<Entry, String> {
        if !self.rules_file.is_empty() {
            let entry = self.catalog.choose(&self.rules_file);
            let entry = entry.map_err(|error| format!("{RULES_FILE}: {error}"))?;
            let name = entry.variant.chess_name(&entry.values());
            return match name.map_err(|error| format!("{RULES_FILE}: {error}"))? {
                Some(_) => Ok(entry),
                None => Err(format!("{RULES_FILE}: chess programs cannot follow `{}`", entry.id)),
            };
        }
        let (typed, known) = (&self.variant, || self.offered.iter().map(|(name, _)| name));
        let by_id = || names::find(typed, self.offered.iter().map(|(_, entry)| &entry.id));
        let found = names::find(typed, known()).or_else(by_id);
        found.map(|index| self.offered[index].1.clone()).ok_or_else(|| {
            format!("there is no {VARIANT} `{typed}`; {}", names::suggest(typed, known()))
        })
    }
}
