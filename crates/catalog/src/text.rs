//! Reading the text files that people write, and pointing at a place in one.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::OnceLock;

/// No file that Strata reads is larger than this.
pub const MOST_BYTES: usize = 64 << 20;
/// A longer line is not shown in a message.
const LONGEST_EXCERPT: usize = 200;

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
        let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n");
        Self { name: name.into(), text, lines: OnceLock::new() }
    }

    /// Reads a file in UTF-8, or in UTF-16 as Windows tools write it.
    pub fn read(path: &Path) -> Result<Self, FileError> {
        Self::read_at_most(path, MOST_BYTES)
    }

    /// The same for a kind of file that has a lower limit, in whole MiB.
    pub(crate) fn read_at_most(path: &Path, most: usize) -> Result<Self, FileError> {
        let name = path.display().to_string();
        let failed = |cause: String| FileError::new(Place::whole(&name), cause);
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(most as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| failed(describe(&error)))?;
        if bytes.len() > most {
            return Err(failed(format!("the file is over {} MiB", most >> 20)));
        }
        Self::decode(&name, &bytes)
    }

    /// The content of a file, in any encoding that [`Document::read`] takes.
    pub fn decode(name: &str, bytes: &[u8]) -> Result<Self, FileError> {
        decode(bytes).map(|text| Self::new(name, &text)).map_err(|before| {
            let readable = Self::new(name, &before);
            readable.error(
                readable.text.len(),
                "this is not UTF-8; if the file is text, save it as UTF-8",
            )
        })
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
        let cause = match error.message().trim().replace('\n', "; ") {
            cause if cause.contains("recursion") => "lists and tables nest over 80 deep".into(),
            cause if cause.contains("escape") || cause.contains("unicode") => {
                format!("{cause}; in a path, write `/` for each `\\`")
            }
            cause => cause,
        };
        FileError::new(place, cause)
    }
}

/// The text, or as much of it as comes before a fault.
fn decode(bytes: &[u8]) -> Result<String, String> {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        // UTF-32
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => return Err(String::new()),
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => u16::from_le_bytes,
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => u16::from_be_bytes,
        _ => {
            let valid = || bytes.utf8_chunks().next().map(|chunk| chunk.valid().to_owned());
            return String::from_utf8(bytes.to_vec()).map_err(|_| valid().unwrap_or_default());
        }
    };
    let (pairs, odd) = bytes.as_chunks();
    let mut letters = char::decode_utf16(pairs.iter().copied().map(unit));
    let mut text = String::new();
    let whole = letters.all(|letter| letter.map(|letter| text.push(letter)).is_ok());
    if whole && odd.is_empty() { Ok(text) } else { Err(text) }
}

/// An I/O error without the system's number for it.
pub fn describe(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or(&text).to_lowercase()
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

    /// The line with a caret under the column, if it is short enough to show.
    pub fn excerpt(&self) -> Option<String> {
        let Spot { line, column, text } = self.spot.as_ref()?;
        let (text, margin) = (text.replace('\t', " "), line.to_string().len());
        (!text.is_empty()).then(|| format!("{line} | {text}\n{:margin$} | {:>column$}", "", '^'))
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
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_encodings_read_alike() {
        let text = "\u{FEFF}title = \"Été\"\r\n";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.as_bytes(), &little, &big, &little[2..], &big[2..]] {
            assert_eq!(Document::new("", &decode(bytes).unwrap()).text(), "title = \"Été\"\n");
        }
    }

    #[test]
    fn another_encoding_is_refused_where_it_shows() {
        assert_eq!(decode(b"a\nb = \"\xC9t\xE9\""), Err("a\nb = \"".to_owned()));
        assert_eq!(decode(b"\xFF\xFE\0\0a\0\0\0"), Err(String::new()));
    }

    #[test]
    fn a_windows_path_and_deep_nesting_are_named() {
        let cause = |text: &str| {
            let error = toml::de::DeTable::parse(text).unwrap_err();
            Document::new("", text).toml_error(&error).cause
        };
        for path in [r"C:\Users\a.map", r"maps\mine.map"] {
            assert!(cause(&format!("map = \"{path}\"")).contains("write `/`"), "{path}");
        }
        // The limit is the parser's own, so this holds the message to it.
        let nested = |depth| format!("a = {}{}", "[".repeat(depth), "]".repeat(depth));
        assert!(toml::de::DeTable::parse(&nested(80)).is_ok());
        assert!(cause(&nested(81)).contains("over 80 deep"));
    }

    #[test]
    fn a_place_counts_letters_and_shows_its_line() {
        let place = Document::new("a.toml", "x\né = 1\n").place(7);
        assert_eq!(place.to_string(), "a.toml:2:5");
        assert_eq!(place.excerpt().unwrap(), "2 | é = 1\n  |     ^");
    }
}
