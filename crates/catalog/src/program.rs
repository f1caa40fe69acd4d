//! A UCI engine, as the user names it.

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use strata_registry::Budget;
use strata_variant::{Level, names};

use crate::expand_home;

/// It must fit in a seat's name.
const LONGEST_NAME: usize = 32;

/// How to run a UCI engine. It comes only from the command line, or from a configuration file that the user chose.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Program {
    /// What it is called as a player.
    pub name: String,
    /// A path, or a name to look for in `PATH`. No shell sees it.
    pub command: PathBuf,
    /// The command's arguments.
    pub args: Vec<String>,
    /// The names and values of its UCI options, in the order in which they are set.
    pub options: Vec<(String, String)>,
    /// How much it thinks, unless the command line says.
    pub limit: Option<Limit>,
    /// How late an answer may be before the engine is taken to hang.
    pub timeout: Duration,
}

impl Program {
    /// The engine `name`, if that can name a player. A relative path starts at `directory`.
    pub fn new(name: &str, command: &str, directory: &Path) -> Result<Self, String> {
        if name == "human" || Level::ALL.iter().any(|level| level.name() == name) {
            return Err(format!(
                "`{name}` is one of Strata's players, so it cannot name an engine"
            ));
        } else if !names::is_id(name) || name.len() > LONGEST_NAME {
            return Err(format!(
                "`{name}` cannot name an engine: use up to {LONGEST_NAME} lower-case letters, digits and hyphens"
            ));
        } else if command.trim().is_empty() {
            return Err(format!("the engine `{name}` needs a command"));
        }
        let is_path = command.contains(std::path::is_separator);
        let command = if is_path { directory.join(expand_home(command)) } else { command.into() };
        let (args, options, limit) = Default::default();
        Ok(Self {
            name: name.to_owned(),
            command,
            args,
            options,
            limit,
            timeout: Duration::from_secs(20),
        })
    }

    /// Sets a UCI option, in place of any earlier value.
    pub fn option(mut self, name: &str, value: impl fmt::Display) -> Self {
        self.options.retain(|(other, _)| names::find(name, [other]).is_none());
        self.options.push((name.to_owned(), value.to_string()));
        self
    }
}

/// How much an engine thinks for each move. Its text is `100ms`, `2s` or `5000nodes`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Limit {
    /// This many milliseconds.
    Time(u32),
    /// This many positions.
    Nodes(u32),
}

impl Limit {
    /// That of an engine that is given none.
    pub const USUAL: Self = Self::Time(1_000);
}

impl FromStr for Limit {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let limit = match text.trim().to_lowercase().strip_suffix("nodes") {
            Some(count) => count.trim().parse().ok().filter(|&count| count > 0).map(Self::Nodes),
            None => Budget::read_millis(text).ok().map(Self::Time),
        };
        limit.ok_or_else(|| {
            format!("`{text}` is not a time or a number of nodes, such as 100ms, 2s or 5000nodes")
        })
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Time(millis) => Budget::Time(millis).fmt(f),
            Self::Nodes(count) => write!(f, "{count}nodes"),
        }
    }
}
