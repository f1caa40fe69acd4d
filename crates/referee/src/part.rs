//! A part of a game that was played under earlier rules.

use serde::{Deserialize, Serialize};

/// Actions that the rules no longer replay, kept so that saving the game again loses nothing.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Part<Lines = Vec<String>> {
    pub(crate) rules_version: u32,
    pub(crate) start: String,
    pub(crate) actions: Lines,
}

impl<Lines> Part<Lines> {
    pub(crate) fn map<T>(&self, convert: impl FnOnce(&Lines) -> T) -> Part<T> {
        let (rules_version, start) = (self.rules_version, self.start.clone());
        Part { rules_version, start, actions: convert(&self.actions) }
    }
}

impl Part {
    /// About how much memory it takes.
    pub(crate) fn bytes(&self) -> usize {
        let lines = self.actions.iter().map(|line| size_of::<String>() + line.len());
        self.start.len() + lines.sum::<usize>()
    }

    pub(crate) fn len(&self) -> u64 {
        self.actions.len() as u64
    }
}
