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
