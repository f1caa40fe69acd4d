//! The name that a person goes by.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A person's name: one short line, safe to print beside other text.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

/// Why a text is no [`Name`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    /// It has nothing that shows.
    #[error("a name cannot be empty")]
    Empty,
    /// It has more than [`Name::LONGEST`] characters.
    #[error("a name has {} characters at most", Name::LONGEST)]
    TooLong,
}

impl Name {
    /// The most characters that a name has.
    pub const LONGEST: usize = 40;

    /// The name in `text`, as [`one_line`] has it.
    pub fn new(text: &str) -> Result<Self, NameError> {
        match one_line(text).as_str() {
            "" => Err(NameError::Empty),
            name if name.chars().count() > Self::LONGEST => Err(NameError::TooLong),
            name => Ok(Self(name.to_owned())),
        }
    }
}

/// `text` with spaces for control characters and none at the ends, which is safe to print beside other text.
pub fn one_line(text: &str) -> String {
    // Marks that turn text around would let it rewrite what stands beside it.
    let is_unseen =
        |c: char| c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    text.replace(is_unseen, " ").trim().to_owned()
}

impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(text: String) -> Result<Self, NameError> {
        Self::new(&text)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
