//! Options whose value is a file, such as a map.

use schemars::{Schema, json_schema};
use serde_json::{Map, Value};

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
