//! One variant, as the configuration leaves it.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::Value;
use strata_registry::{Description, Error, OptionKind, OptionSpec, Selection, Variant};
use strata_variant::{OptionError, OptionValues, names};

use crate::{expand_home, files};
use strata_document::Place;

/// One variant, as the configuration leaves it.
#[derive(Clone)]
#[non_exhaustive]
pub struct Entry {
    /// The name that it is asked for by. A preset's differs from its game's.
    pub id: String,
    /// The name that people see.
    pub title: Setting<String>,
    /// One line on what kind of game it is.
    pub summary: String,
    /// The file of rules that it is, if it is one.
    pub file: Option<Setting<PathBuf>>,
    /// Whether new games of it may be started.
    pub enabled: Setting<bool>,
    /// Where it comes from.
    pub kind: Kind,
    /// Every option of the game, in the game's order.
    pub options: Vec<(String, Setting<Value>)>,
    /// The game itself.
    pub variant: Arc<dyn Variant>,
}

impl Entry {
    /// A game with all its defaults.
    pub fn new(variant: Arc<dyn Variant>, kind: Kind) -> Self {
        let Description { info, options, .. } = variant.description();
        let defaults =
            options.iter().map(|o| (o.name.clone(), Setting::default(o.default.clone())));
        Self {
            id: info.id.clone(),
            title: Setting::default(info.title.clone()),
            summary: info.summary.clone(),
            file: None,
            enabled: Setting::default(true),
            kind,
            options: defaults.collect(),
            variant,
        }
    }

    /// A preset has its base's options, but is on whether or not the base is.
    pub(crate) fn into_preset(self, id: &str, title: String, origin: Origin) -> Self {
        Self {
            id: id.to_owned(),
            title: Setting::default(title),
            file: None,
            enabled: Setting::default(true),
            kind: Kind::Preset(Setting { value: self.id, origin }),
            ..self
        }
    }

    /// The title of a variant that has only an id.
    pub(crate) fn title_of(id: &str) -> String {
        id.split('-').map(names::capitalized).collect::<Vec<_>>().join(" ")
    }

    /// What the game says of itself.
    pub fn description(&self) -> &Description {
        self.variant.description()
    }

    /// The options in force.
    pub fn values(&self) -> OptionValues {
        self.options.iter().map(|(name, setting)| (name.clone(), setting.value.clone())).collect()
    }

    /// The names of the seats under the options in force; if those are bad, under the defaults.
    pub fn seats(&self) -> Vec<String> {
        let is_changed = self.options.iter().any(|(_, setting)| setting.origin != Origin::Default);
        let seating = is_changed.then(|| self.variant.seating(&self.values()).ok()).flatten();
        seating.map_or_else(|| self.description().info.seats.clone(), |it| it.names().to_vec())
    }

    /// Changes an option, if the game has it and it takes `value`. Another file of rules brings its own title.
    pub fn set(&mut self, name: &str, value: &Value, origin: &Origin) -> Result<(), OptionError> {
        let spec = self.variant.description().option(name)?;
        let value = spec.check(value)?;
        let is_rules = self.description().info.rules_option.as_ref() == Some(&spec.name);
        let text = spec.stock_text(&value).map(String::as_str).or(value.as_str());
        let mut rules = text.filter(|_| is_rules).map(str::to_owned);
        if let Some((_, setting)) = self.options.iter_mut().find(|(name, _)| *name == spec.name) {
            rules = rules.filter(|_| setting.value != value);
            *setting = Setting { value, origin: origin.clone() };
        }
        if let Some(text) = rules {
            self.read_heading(&text, origin);
        }
        Ok(())
    }

    /// Takes the title and the summary from the text of a file of rules, as far as that has them.
    fn read_heading(&mut self, text: &str, origin: &Origin) {
        let table: toml::Table = text.parse().unwrap_or_default();
        let line = |wanted: &str| {
            let (_, value) = table.iter().find(|(key, _)| key.eq_ignore_ascii_case(wanted))?;
            let line = value.as_str()?.replace(char::is_control, " ");
            Some(line.trim().to_owned()).filter(|line| !line.is_empty())
        };
        if let Some(value) = line("title") {
            self.title = Setting { value, origin: origin.clone() };
        }
        let game = self.description().info.title.to_lowercase();
        let usual = || format!("A game of {game}, from a file of rules.");
        self.summary = line("summary").or_else(|| line("credits")).unwrap_or_else(usual);
    }

    /// The text of the file that `value` is the path of, if `spec` takes a file and `value` is
    /// neither a stock name nor a text already. A relative path starts at `directory`.
    pub fn read_file_option(
        &self,
        spec: &OptionSpec,
        value: &Value,
        directory: &Path,
    ) -> Result<Option<Value>, OptionError> {
        let (OptionKind::File { values }, Some(typed)) = (&spec.kind, value.as_str()) else {
            return Ok(None);
        };
        let checked = spec.check(value).ok();
        if typed.contains('\n') || checked.as_ref().is_some_and(|it| spec.is_stock_name(it)) {
            return Ok(None);
        }
        let path = directory.join(expand_home(typed));
        let unread = match files::read(&path) {
            Ok(document) => return Ok(Some((document.text().trim_end().to_owned() + "\n").into())),
            Err(error) => error,
        };
        // A line that names no file may be the text of one, which only the game can tell.
        let as_text = checked.filter(|_| !path.exists()).map(|text| {
            self.variant.resolve(&OptionValues::from_iter([(spec.name.clone(), text)]))
        });
        let is_like_path = typed.contains(['/', '\\', '.']) && !typed.contains(';');
        let advice = match as_text {
            Some(Ok(_)) => return Ok(None),
            _ if is_like_path => String::new(),
            Some(Err(Error::Option(error))) => format!("; and as a file's text: {}", error.message),
            _ if values.is_empty() => String::new(),
            _ => format!("; {}", names::suggest(typed, values)),
        };
        Err(OptionError::new(&spec.name, format!("{unread}{advice}")))
    }
}

impl fmt::Debug for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Entry").field("id", &self.id).finish_non_exhaustive()
    }
}

/// Where a variant comes from.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// It is linked into the program.
    Builtin,
    /// It was loaded from this file.
    Plugin(PathBuf),
    /// It is another variant with other options.
    Preset(Setting<String>),
}

impl Kind {
    /// `builtin`, `plugin` or `preset`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Builtin => "builtin",
            Self::Plugin(_) => "plugin",
            Self::Preset(_) => "preset",
        }
    }
}

/// A value, and where it came from.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setting<T> {
    /// The value in force.
    pub value: T,
    /// The last layer that set it.
    pub origin: Origin,
}

impl<T> Setting<T> {
    pub(crate) fn default(value: T) -> Self {
        Self { value, origin: Origin::Default }
    }
}

/// A layer of configuration.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    /// The game's own default.
    Default,
    /// The preset with this id, which comes with the game.
    Preset(String),
    /// A configuration file.
    File(Place),
    /// The command or request that starts the game.
    Request,
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Default => f.write_str("default"),
            Self::Preset(id) => write!(f, "preset {id}"),
            Self::File(place) => place.fmt(f),
            Self::Request => f.write_str("--set"),
        }
    }
}

impl From<&Entry> for Selection {
    fn from(entry: &Entry) -> Self {
        let (id, title) = (entry.id.clone(), entry.title.value.clone());
        Self { variant: Arc::clone(&entry.variant), id, title, options: entry.values() }
    }
}
