//! Writing a value's words, as text or as picks.

use std::fmt::{self, Display, Formatter};

use strata_variant::{Pick, names};

use super::Words;

/// Where the words of a value go.
#[doc(hidden)]
pub struct Spelling<'a>(Target<'a>);

enum Target<'a> {
    Text { out: &'a mut dyn fmt::Write, has_begun: bool, result: fmt::Result },
    Picks(Vec<Pick>),
}

impl Spelling<'_> {
    /// Writes the words of `value`, with spaces between them.
    pub fn write(value: &impl Words, out: &mut Formatter<'_>) -> fmt::Result {
        let mut spelling = Spelling(Target::Text { out, has_begun: false, result: Ok(()) });
        value.spell(&mut spelling);
        if let Target::Text { result, .. } = spelling.0 { result } else { Ok(()) }
    }

    pub(super) fn picks(value: &impl Words) -> Vec<Pick> {
        let mut spelling = Self(Target::Picks(Vec::new()));
        value.spell(&mut spelling);
        if let Target::Picks(picks) = spelling.0 { picks } else { Vec::new() }
    }

    /// Adds a word of the pattern, which is always a button.
    pub fn keyword(&mut self, word: &str, label: Option<&str>) {
        let plain = || names::capitalized(&word.replace('-', " "));
        self.add(&word, || Pick::button(word, label.map_or_else(plain, str::to_owned)));
    }

    pub(super) fn value(&mut self, value: &dyn Display) {
        self.add(value, || Pick::from_word(&value.to_string()));
    }

    fn add(&mut self, word: &dyn Display, pick: impl FnOnce() -> Pick) {
        match &mut self.0 {
            Target::Picks(picks) => picks.push(pick()),
            Target::Text { out, has_begun, result } => {
                let gap = if std::mem::replace(has_begun, true) { " " } else { "" };
                *result = result.and_then(|()| write!(out, "{gap}{word}"));
            }
        }
    }
}
