//! Options whose value is a file, such as a map, and help with reading one.

#[cfg(feature = "toml")]
mod table;

use schemars::{Schema, json_schema};
use serde_json::{Map, Value};
#[cfg(feature = "toml")]
pub use table::TomlFile;

/// The schema of a `String` option that is the name of one of the `stock` files, or else the text of a
/// player's own. Each stock file is its name and its text.
///
/// The command line and the configuration take a path there, and read the file. A record holds the
/// text, a stock file's too, so [`Game::new`](crate::Game::new) must take both names and texts.
///
/// ```
/// #[derive(schemars::JsonSchema)]
/// struct Options {
///     /// The board.
///     #[schemars(schema_with = "maps")]
///     map: String,
/// }
///
/// fn maps(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
///     strata_variant::file_option(&[("small", "...\n...\n")])
/// }
/// ```
pub fn file_option(stock: &[(&str, &str)]) -> Schema {
    let stock: Map<String, Value> =
        stock.iter().map(|&(name, text)| (name.to_owned(), text.into())).collect();
    json_schema!({ "type": "string", "x-stock-files": stock })
}

/// The text that the `value` of a [`file_option`] stands for: a stock file's, or else itself.
pub fn text_of<'a>(value: &'a str, stock: &[(&str, &'a str)]) -> &'a str {
    stock.iter().find(|(name, _)| *name == value).map_or(value, |(_, text)| text)
}

/// The lines of a map or a position that are not blank. A `#` starts a comment, and a `;` stands for a
/// line break, so that a position fits a command line. Each is a slice of `text`, for
/// [`PositionError::at`](crate::PositionError::at).
///
/// ```
/// let lines = strata_variant::files::lines("turn 3; a1 b2 # two men; no more\n\n");
/// assert_eq!(lines.collect::<Vec<_>>(), ["turn 3", "a1 b2"]);
/// ```
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    let kept = text.lines().map(|line| line.split_once('#').map_or(line, |(kept, _)| kept));
    kept.flat_map(|line| line.split(';')).map(str::trim).filter(|line| !line.is_empty())
}

/// `text` without a byte-order mark, and with every line ending in `\n`. Maps and positions reach a
/// game in this form.
pub fn normalized(text: &str) -> String {
    let text = text.trim_start_matches('\u{FEFF}');
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.to_owned()
    }
}

/// The first word of a line, and the rest. An `=` or a `:` between them is dropped, and so are quotes
/// around the rest. Both are slices of `line`.
///
/// ```
/// for line in ["format 1", "format = 1", "format=1", "format: 1", "format = \"1\""] {
///     assert_eq!(strata_variant::files::key_and_value(line), ("format", "1"));
/// }
/// ```
pub fn key_and_value(line: &str) -> (&str, &str) {
    let line = line.trim();
    let end = line.find(|c: char| c.is_whitespace() || "=:".contains(c));
    let (key, rest) = line.split_at(end.unwrap_or(line.len()));
    (key, bare_value(rest))
}

/// What this returns it would return unchanged, so a value that is written out reads back the same.
fn bare_value(mut value: &str) -> &str {
    loop {
        value =
            value.trim_start_matches(|c: char| c.is_whitespace() || "=:".contains(c)).trim_end();
        let quoted =
            [('"', '"'), ('\'', '\''), ('“', '”')].into_iter().find_map(|(open, close)| {
                value.strip_prefix(open)?.strip_suffix(close).filter(|inner| !inner.contains(close))
            });
        match quoted {
            Some(inner) => value = inner,
            None => return value,
        }
    }
}

/// The words of a line, as slices of it. A space beside one of the `joiners`, or just inside
/// brackets, does not end a word.
///
/// ```
/// let words = strata_variant::files::words("A ( 3, 2, -1 ) hull = 4", ",=");
/// assert_eq!(words, ["A", "( 3, 2, -1 )", "hull = 4"]);
/// ```
pub fn words<'a>(line: &'a str, joiners: &str) -> Vec<&'a str> {
    let (mut words, mut rest) = (Vec::new(), line.trim());
    while !rest.is_empty() {
        let mut end = 0;
        while let Some(part) = rest[end..].split_whitespace().next() {
            let is_joined = rest[..end].ends_with(|c| c == '(' || joiners.contains(c))
                || part.starts_with(|c| c == ')' || joiners.contains(c));
            if end > 0 && !is_joined {
                break;
            }
            end = rest.len() - rest[end..].trim_start().len() + part.len();
        }
        words.push(&rest[..end]);
        rest = rest[end..].trim_start();
    }
    words
}
