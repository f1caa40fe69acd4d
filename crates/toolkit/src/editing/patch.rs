//! Changing parts of a text and keeping the rest.

use std::ops::Range;

/// Changes to a text. Each is placed by a slice of that text, such as a word that a reader found.
///
/// ```
/// use strata_sdk::editor::Patch;
///
/// let text = "turn 3 # early\nking a1\nrook h1";
/// let mut patch = Patch::new(text);
/// patch.replace(&text[5..6], "4").remove(&text[15..22]).add_line("pawn b2");
/// assert_eq!(patch.finish(), "turn 4 # early\nrook h1\npawn b2\n");
/// ```
#[derive(Debug)]
pub struct Patch<'a> {
    text: &'a str,
    changes: Vec<(Range<usize>, String)>,
    added: String,
}

impl<'a> Patch<'a> {
    /// No change yet.
    pub fn new(text: &'a str) -> Self {
        Self { text, changes: Vec::new(), added: String::new() }
    }

    /// Where `part` is in the text.
    ///
    /// # Panics
    ///
    /// If it is not a slice of the text.
    pub fn span(&self, part: &str) -> Range<usize> {
        let start = part.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr());
        assert!(start <= self.text.len(), "`{part}` is not a slice of the text");
        start..start + part.len()
    }

    /// The text from the start of `first` to the end of `last`.
    pub fn between(&self, first: &str, last: &str) -> &'a str {
        &self.text[self.span(first).start..self.span(last).end]
    }

    /// The text that follows `part`.
    pub fn after(&self, part: &str) -> &'a str {
        &self.text[self.span(part).end..]
    }

    /// Puts `new` in place of `part`. Of two changes to the same part, the first counts.
    pub fn replace(&mut self, part: &str, new: impl Into<String>) -> &mut Self {
        self.changes.push((self.span(part), new.into()));
        self
    }

    /// Puts `new` before `part`.
    pub fn prepend(&mut self, part: &str, new: impl Into<String>) -> &mut Self {
        self.replace(&part[..0], new)
    }

    /// Puts `new` after `part`.
    pub fn append(&mut self, part: &str, new: impl Into<String>) -> &mut Self {
        self.replace(&part[part.len()..], new)
    }

    /// Takes `part` out with the spaces before it, or with its line if it is alone there.
    pub fn remove(&mut self, part: &str) -> &mut Self {
        let Range { start, mut end } = self.span(part);
        let before = self.text[..start].trim_end_matches([' ', '\t']);
        let after = self.text[end..].trim_start_matches([' ', '\t']);
        if before.is_empty() || before.ends_with('\n') {
            end = self.text.len() - after.strip_prefix('\n').unwrap_or(after).len();
        }
        self.changes.push((before.len()..end, String::new()));
        self
    }

    /// Adds a line at the end.
    pub fn add_line(&mut self, line: impl AsRef<str>) -> &mut Self {
        self.added.extend([line.as_ref(), "\n"]);
        self
    }

    /// Puts `new` in place of `line` if there is one, and otherwise adds it.
    pub fn set_line(&mut self, line: Option<&str>, new: impl Into<String>) -> &mut Self {
        match line {
            Some(line) => self.replace(line, new),
            None => self.add_line(new.into()),
        }
    }

    /// The text with the changes made.
    pub fn finish(mut self) -> String {
        self.changes.sort_by_key(|(span, _)| (span.start, !span.is_empty()));
        let (mut text, mut done) = (String::new(), 0);
        for (span, new) in &self.changes {
            // What is put in beside a part stays, even if that part is removed.
            if span.start >= done || span.is_empty() {
                text.extend([&self.text[done..span.start.max(done)], new]);
            }
            done = done.max(span.end);
        }
        text += &self.text[done..];
        if !self.added.is_empty() && !text.is_empty() && !text.ends_with('\n') {
            text.push('\n');
        }
        text + &self.added
    }
}
