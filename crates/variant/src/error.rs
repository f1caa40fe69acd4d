//! How a variant turns down bad input.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Why an action may not be made. It must tell nothing that the seat's view does not.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub struct Refusal {
    /// The id of the rule that forbids the action; `None` if the text is no action at all.
    pub rule: Option<String>,
    /// The reason, in the players' words.
    pub message: String,
}

impl Refusal {
    /// A refusal under `rule`, such as `"FC-10"`.
    pub fn by_rule(rule: impl Into<String>, message: impl Into<String>) -> Self {
        Self { rule: Some(rule.into()), message: message.into() }
    }

    /// A refusal that cites no rule.
    pub fn new(message: impl Into<String>) -> Self {
        Self { rule: None, message: message.into() }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.rule {
            Some(rule) => write!(f, "{rule}: {}", self.message),
            None => f.write_str(&self.message),
        }
    }
}

/// Why a text is not a position.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub struct PositionError {
    /// The cause.
    pub message: String,
    /// The line and the column of the fault, each from 1, if it has one place.
    pub place: Option<(usize, usize)>,
}

impl PositionError {
    /// A fault of the position as a whole.
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), place: None }
    }

    /// A fault at `part`, which is a slice of `text`.
    ///
    /// ```
    /// # use strata_variant::PositionError;
    /// let text = "x to move\nbad line";
    /// let error = PositionError::at(text, &text[14..], "no such word");
    /// assert_eq!(error.to_string(), "line 2, column 5: no such word");
    /// ```
    pub fn at(text: &str, part: &str, message: impl Into<String>) -> Self {
        let offset = part.as_ptr().addr().checked_sub(text.as_ptr().addr());
        let place = offset.and_then(|offset| text.get(..offset)).map(|before| {
            let line = before.rsplit('\n').next().unwrap_or(before);
            (before.matches('\n').count() + 1, line.chars().count() + 1)
        });
        Self { message: message.into(), place }
    }

    /// The same fault, where the text is the value of `option`, such as a map.
    pub fn in_option(self, option: &str) -> OptionError {
        OptionError::new(option, self.to_string())
    }
}

impl fmt::Display for PositionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((line, column)) = self.place {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(&self.message)
    }
}

/// Why an option cannot have the value given.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("option `{option}`: {message}")]
#[non_exhaustive]
pub struct OptionError {
    /// The option's name.
    pub option: String,
    /// The cause.
    pub message: String,
}

impl OptionError {
    /// A fault of `option`.
    pub fn new(option: impl Into<String>, message: impl Into<String>) -> Self {
        Self { option: option.into(), message: message.into() }
    }
}
