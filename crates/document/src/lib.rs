//! A text that a person wrote, and errors that point at a place in it.
//!
//! This crate is internal to Strata, and may change in any release.

use std::fmt;
use std::sync::OnceLock;

use strata_variant::files;

/// A longer line is not shown in a message.
const LONGEST_EXCERPT: usize = 200;
/// What to add to the cause of an error in a path that has a backslash.
pub const PATH_ADVICE: &str = "; in a path, write `/` for each backslash (`\\`)";

/// A text, and what to call it in messages.
#[derive(Debug, Clone)]
pub struct Document {
    name: String,
    text: String,
    /// Where each line starts. Worked out once, since a file may be asked for many places.
    lines: OnceLock<Vec<usize>>,
}

impl Document {
    /// A text from anywhere. A byte-order mark is dropped, and every line ends in `\n`.
    pub fn new(name: impl Into<String>, text: &str) -> Self {
        Self { name: name.into(), text: files::normalized(text), lines: OnceLock::new() }
    }

    /// The content of a file, in UTF-8, or in UTF-16 with a byte-order mark.
    pub fn decode(name: &str, bytes: &[u8]) -> Result<Self, FileError> {
        let (text, encoding, is_malformed) = encoding_rs::UTF_8.decode(bytes);
        let document = Self::new(name, &text);
        let replaced = is_malformed.then(|| document.text.find(char::REPLACEMENT_CHARACTER));
        let faults = document.text.find('\0').into_iter().chain(replaced.flatten());
        let Some(at) = faults.min() else { return Ok(document) };
        let cause = if document.text[at..].starts_with('\0') {
            "this is a NUL, as in UTF-32 or in UTF-16 with no byte-order mark".to_owned()
        } else {
            format!("this is not {}", encoding.name())
        };
        Err(document.error(at, format!("{cause}; if the file is text, save it as UTF-8")))
    }

    /// What messages call it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The place of the byte at `offset`.
    pub fn place(&self, offset: usize) -> Place {
        let ends = || self.text.match_indices('\n').map(|(end, _)| end + 1);
        let lines = self.lines.get_or_init(|| [0].into_iter().chain(ends()).collect());
        let offset = self.text.floor_char_boundary(offset);
        let line = lines.partition_point(|&start| start <= offset);
        let (start, end) =
            (lines[line - 1], lines.get(line).map_or(self.text.len(), |next| next - 1));
        let spot = Spot {
            line,
            column: self.text[start..offset].chars().count() + 1,
            text: if end - start > LONGEST_EXCERPT { "" } else { &self.text[start..end] }
                .to_owned(),
        };
        Place { name: self.name.clone(), spot: Some(spot) }
    }

    /// A fault at the byte at `offset`.
    pub fn error(&self, offset: usize, cause: impl Into<String>) -> FileError {
        FileError::new(self.place(offset), cause)
    }

    /// A fault that the TOML parser found.
    pub fn toml_error(&self, error: &toml::de::Error) -> FileError {
        let place =
            error.span().map_or_else(|| Place::whole(&self.name), |at| self.place(at.start));
        let cause = error.message().trim().replace('\n', "; ");
        FileError::new(place, cause).with_path_advice()
    }
}

/// A file, or a line and column in one. It displays as `name:line:column`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Place {
    name: String,
    spot: Option<Spot>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
struct Spot {
    line: usize,
    column: usize,
    text: String,
}

impl Place {
    /// The whole of the file called `name`.
    pub fn whole(name: &str) -> Self {
        Self { name: name.to_owned(), spot: None }
    }

    /// The line, from 1, unless this is a whole file.
    pub fn line(&self) -> Option<usize> {
        self.spot.as_ref().map(|spot| spot.line)
    }

    /// Whether the line has a backslash, which in TOML's double quotes starts an escape.
    pub fn has_backslash(&self) -> bool {
        self.spot.as_ref().is_some_and(|spot| spot.text.contains('\\'))
    }

    /// The number of its line, the line's text and the offset in that, if the line is short enough to show.
    pub fn excerpt(&self) -> Option<(usize, &str, usize)> {
        let Spot { line, column, text } =
            self.spot.as_ref().filter(|spot| !spot.text.is_empty())?;
        Some((*line, text, text.char_indices().nth(column - 1).map_or(text.len(), |(at, _)| at)))
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)?;
        self.spot.as_ref().map_or(Ok(()), |spot| write!(f, ":{}:{}", spot.line, spot.column))
    }
}

/// What is wrong with a file, and where.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {cause}")]
#[non_exhaustive]
pub struct FileError {
    /// Where.
    pub place: Place,
    /// What.
    pub cause: String,
}

impl FileError {
    /// A fault at `place`.
    pub fn new(place: Place, cause: impl Into<String>) -> Self {
        Self { place, cause: cause.into() }
    }

    /// Adds how to write a path, if the line has a backslash.
    pub fn with_path_advice(mut self) -> Self {
        if self.place.has_backslash() && !self.cause.contains(PATH_ADVICE) {
            self.cause += PATH_ADVICE;
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_encodings_read_alike() {
        let text = "\u{FEFF}title = \"Été\"\r\n";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.as_bytes(), &little, &big] {
            assert_eq!(Document::decode("", bytes).unwrap().text(), "title = \"Été\"\n");
        }
    }

    #[test]
    fn another_encoding_is_refused_where_it_shows() {
        for (bytes, expected) in [
            (&b"a\r\nb = \"\xC9t\xE9\""[..], "f:2:6: this is not UTF-8;"),
            (b"\xFF\xFEa\0\0\xD8b\0", "f:1:2: this is not UTF-16LE;"),
            (b"\xFE\xFF\0a\0", "f:1:2: this is not UTF-16BE;"),
            (b"\xFF\xFE\0\0a\0\0\0", "f:1:1: this is a NUL, as in UTF-32"),
            (b"a\0b\0", "f:1:2: this is a NUL, as in UTF-32 or in UTF-16 with no byte-order mark"),
        ] {
            let error = Document::decode("f", bytes).unwrap_err().to_string();
            assert!(error.starts_with(expected), "{error}");
        }
        assert!(Document::decode("f", "\u{FFFD}".as_bytes()).is_ok());
    }

    #[test]
    fn only_a_line_with_a_backslash_gets_advice_on_paths() {
        let advises = |text: &str| {
            let error = toml::de::DeTable::parse(text).unwrap_err();
            Document::new("", text).toml_error(&error).cause.contains("write `/`")
        };
        for path in [r"C:\Users\a.map", r"maps\mine.map", r"maps\"] {
            assert!(advises(&format!("map = \"{path}\"")), "{path}");
        }
        assert!(!advises("title = 'a\\b'\nmap = a.map"));
    }

    #[test]
    fn the_parser_has_the_documented_limit_on_nesting() {
        let nested = |depth| format!("a = {}{}", "[".repeat(depth), "]".repeat(depth));
        assert!(toml::de::DeTable::parse(&nested(80)).is_ok());
        assert!(toml::de::DeTable::parse(&nested(81)).is_err());
    }

    #[test]
    fn a_place_counts_letters_and_shows_its_line() {
        let place = Document::new("a.toml", "x\né = 1\n").place(7);
        assert_eq!(place.to_string(), "a.toml:2:5");
        assert_eq!(place.excerpt().unwrap(), (2, "é = 1", 5));
    }
}
