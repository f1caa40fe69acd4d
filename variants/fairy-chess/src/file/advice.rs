//! Saying what to write, where the TOML parser could only say what it found.

use strata_sdk::{PositionError, files, names};

/// Each key that stands above the tables, with a value for it.
const GAME: [(&str, &str); 8] = [
    ("title", "\"My chess\""),
    ("summary", "\"Chess with camels.\""),
    ("credits", "\"Your name\""),
    ("board", "[8, 8]"),
    ("level-names", "\"ABC\""),
    ("start", "\"rnqknr/pppppp/6/6/PPPPPP/RNQKNR\""),
    ("stalemate", "\"loss\""),
    ("quiet-plies", "100"),
];

/// `error`, or a better one if it is about a key in the wrong place or a value of the wrong type.
pub(super) fn reworded(text: &str, mut error: PositionError) -> PositionError {
    let Some((number, _)) = error.place else { return error };
    let (key, _) = files::key_and_value(text.lines().nth(number - 1).unwrap_or_default());
    let usual = names::find(key, GAME.map(|(key, _)| key)).map(|index| GAME[index]);
    let is_in_table = text.lines().take(number - 1).any(|line| line.trim_start().starts_with('['));
    let is_mistyped = error.message.starts_with("invalid type");
    error.message = match usual {
        Some((key, _)) if is_in_table => {
            format!("`{key}` belongs above the first table in brackets")
        }
        Some((key, value)) if is_mistyped => format!("`{key}` is written as in {key} = {value}"),
        None if is_mistyped && key.eq_ignore_ascii_case("castling") => {
            "castling is a table: `[castling]`, with lines such as K = \"e1g1 h1f1\"".to_owned()
        }
        _ if error.message.ends_with("sequence, expected a string") => {
            "expected one text in quotes, such as \"QR\" or \"a8 h8\", and not a list".to_owned()
        }
        _ => return error,
    };
    error
}
