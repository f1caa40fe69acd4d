//! The facts about a game that no option changes.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Values for some or all of a game's options, by name.
pub type OptionValues = serde_json::Map<String, serde_json::Value>;

/// The [`Game::Options`](crate::Game::Options) of a game that has none.
#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct NoOptions {}

/// The facts about a game that no option changes.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Info {
    /// The name in commands, configuration and records: lower-case letters, digits and hyphens.
    pub id: String,
    /// The name that people see.
    pub title: String,
    /// One line on what kind of game it is.
    pub summary: String,
    /// The names of the seats under the default options, spelled like ids.
    /// [`Game::seating`](crate::Game::seating) gives those of a game.
    pub seats: Vec<String>,
    /// Raise this whenever the same options, seed and actions would no longer give the same game.
    pub rules_version: u32,
    /// Named sets of options that come with the game.
    pub presets: Vec<Preset>,
    /// The [file option](crate::file_option) that holds a whole game's rules, if there is one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rules_option: Option<String>,
    /// The text of a file from `strata tune` that comes with the game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tuning: Option<String>,
}

impl Info {
    /// A game at rules version 1.
    pub fn new<'a>(id: &str, title: &str, seats: impl IntoIterator<Item = &'a str>) -> Self {
        Self {
            id: id.to_owned(),
            title: title.to_owned(),
            summary: String::new(),
            seats: seats.into_iter().map(str::to_owned).collect(),
            rules_version: 1,
            presets: Vec::new(),
            rules_option: None,
            tuning: None,
        }
    }

    /// Sets the summary.
    pub fn summary(self, summary: &str) -> Self {
        Self { summary: summary.to_owned(), ..self }
    }

    /// Sets the rules version.
    pub fn rules_version(self, rules_version: u32) -> Self {
        Self { rules_version, ..self }
    }

    /// Says that each file for this option is a variant of its own. Its path then stands for an id in any
    /// command, and it can be named in the configuration or dropped on the lobby. It is TOML, and its `title`
    /// and `summary` are shown in place of the game's.
    pub fn rules_option(self, option: &str) -> Self {
        Self { rules_option: Some(option.to_owned()), ..self }
    }

    /// Gives everyone who has the game what `strata tune` learned: `include_str!` its file.
    pub fn tuning(self, text: &str) -> Self {
        Self { tuning: Some(text.to_owned()), ..self }
    }

    /// Adds a preset.
    pub fn preset(mut self, preset: Preset) -> Self {
        self.presets.push(preset);
        self
    }
}

/// A set of options that is offered as a variant of its own.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Preset {
    /// As [`Info::id`].
    pub id: String,
    /// As [`Info::title`].
    pub title: String,
    /// The options that differ from the game's.
    pub options: OptionValues,
}

impl Preset {
    /// A preset that changes nothing yet.
    pub fn new(id: &str, title: &str) -> Self {
        Self { id: id.to_owned(), title: title.to_owned(), options: OptionValues::new() }
    }

    /// Sets an option.
    pub fn option(mut self, name: &str, value: impl Into<serde_json::Value>) -> Self {
        self.options.insert(name.to_owned(), value.into());
        self
    }
}
