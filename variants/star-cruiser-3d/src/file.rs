//! What the files of ships and of scenarios have in common: values that check themselves, and errors
//! that point at their place.

use std::fmt;
use std::ops::Range;

use serde::de::{self, DeserializeOwned, Visitor};
use serde::{Deserialize, Deserializer};
use strata_sdk::files::{TomlFile, text_of};
use strata_sdk::{PositionError, names};

/// The version of both formats.
const FORMAT: u32 = 1;
const LONGEST_NAME: usize = 24;
const LONGEST_PROSE: usize = 600;

/// The text of a file.
#[derive(Clone, Copy)]
pub(crate) struct File<'a>(TomlFile<'a>);

impl<'a> File<'a> {
    /// The stock file that `option` names, or else the file that it is the text of.
    pub(crate) fn of(option: &'a str, stock: &[(&str, &'a str)]) -> Self {
        Self(TomlFile::new(text_of(option, stock)))
    }

    pub(crate) fn parse<T: DeserializeOwned>(self) -> Result<T, PositionError> {
        self.0.parse(FORMAT)
    }

    pub(crate) fn fault(self, span: Range<usize>, message: impl Into<String>) -> PositionError {
        self.0.fault(span, message)
    }

    /// Where `name` is among `ids`. `what` they are is for the error.
    pub(crate) fn find<'i>(
        self,
        name: &toml::Spanned<String>,
        what: &str,
        ids: impl Iterator<Item = &'i str> + Clone,
    ) -> Result<usize, PositionError> {
        let id = id_of(name.get_ref());
        names::find(&id, ids.clone()).ok_or_else(|| {
            let (typed, advice) = (name.get_ref().escape_debug(), names::suggest(&id, ids));
            self.fault(name.span(), format!("there is no {what} `{typed}`; {advice}"))
        })
    }
}

/// The one word that stands for a name in actions and positions.
pub(crate) fn id_of(name: &str) -> String {
    one_line(name).to_lowercase().replace(' ', "-")
}

/// A whole number from `MIN` to `MAX`.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Within<const MIN: i8, const MAX: i8>(pub(crate) i8);

impl<const MIN: i8, const MAX: i8> Within<MIN, MAX> {
    pub(crate) fn count(self) -> u8 {
        const { assert!(MIN >= 0) };
        self.0.unsigned_abs()
    }
}

impl<'de, const MIN: i8, const MAX: i8> Deserialize<'de> for Within<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_i64(Self(0))
    }
}

impl<const MIN: i8, const MAX: i8> Visitor<'_> for Within<MIN, MAX> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a whole number from {MIN} to {MAX}")
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Self, E> {
        let fitting = i8::try_from(number).ok().filter(|number| (MIN..=MAX).contains(number));
        fitting.map(Self).ok_or_else(|| E::custom(format!("{number} is not from {MIN} to {MAX}")))
    }
}

/// A short name, with no sign in it that a position or Markdown would act on.
#[derive(Debug, Clone, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Title(pub(crate) String);

impl TryFrom<String> for Title {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let name = one_line(&text);
        let is_plain =
            |c: char| !c.is_control() && (!c.is_ascii_punctuation() || "-'.".contains(c));
        let is_fit = (2..=LONGEST_NAME).contains(&name.chars().count())
            && name.starts_with(char::is_alphabetic)
            && name.chars().all(is_plain);
        is_fit.then_some(Self(name)).ok_or_else(|| {
            format!(
                "a name has 2 to {LONGEST_NAME} characters, a letter first, and no punctuation but \
                 hyphens, apostrophes and full stops"
            )
        })
    }
}

/// A few sentences, on one line.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Prose(pub(crate) String);

impl TryFrom<String> for Prose {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let line = one_line(&text);
        if line.chars().count() > LONGEST_PROSE || line.contains(char::is_control) {
            return Err(format!("expected plain text of {LONGEST_PROSE} characters at most"));
        }
        Ok(Self(line))
    }
}

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
