//! Pointing at a place in the file.

use strata_sdk::PositionError;
use strata_sdk::chess::Fault;
use strata_sdk::files::TomlFile;
use toml::Spanned;

/// A key or a string, with its place.
pub(super) type Text = Spanned<String>;

/// The text of the file.
#[derive(Clone, Copy)]
pub(super) struct Source<'a>(pub(super) &'a str);

impl Source<'_> {
    pub(super) fn at<T>(self, value: &Spanned<T>, cause: impl Into<String>) -> PositionError {
        TomlFile::new(self.0).fault(value.span(), cause)
    }

    /// A fault at a slice of `value`. If the file has escapes in that string, it is at its start.
    pub(super) fn within(self, value: &Text, (part, cause): Fault<'_>) -> PositionError {
        let (string, span) = (value.get_ref(), value.span());
        let offset = part.as_ptr().addr().checked_sub(string.as_ptr().addr());
        let opening = self.0.get(span.clone()).and_then(|typed| typed.find(string.as_str()));
        let inside = opening.zip(offset.filter(|&it| it <= string.len())).map(|(a, b)| a + b);
        TomlFile::new(self.0).fault(span.start + inside.unwrap_or(0)..span.end, cause)
    }
}
