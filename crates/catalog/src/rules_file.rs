//! A variant that is a file of rules, for a game that reads such files.

use strata_document::{Document, FileError, Place};
use strata_registry::Error;
use strata_variant::names;

use crate::{Entry, Kind, Origin};

/// A file of rules, in bytes.
pub(crate) const LARGEST: usize = 1 << 20;

/// The variant `id` that `document` defines, as a preset of the first of `games` that can play it.
pub(crate) fn entry<'a>(
    games: impl IntoIterator<Item = &'a Entry>,
    document: &Document,
    id: &str,
    origin: &Origin,
) -> Result<Entry, FileError> {
    let text = (document.text().trim_end().to_owned() + "\n").into();
    let mut first_fault = None;
    for game in games.into_iter().filter(|game| !matches!(game.kind, Kind::Preset(_))) {
        let Some(option) = &game.description().info.rules_option else { continue };
        let mut entry = game.clone().into_preset(id, Entry::title_of(id), origin.clone());
        let read = entry.set(option, &text, origin).map_err(Error::from);
        match read.and_then(|()| entry.variant.resolve(&entry.values())) {
            Ok(_) => return Ok(entry),
            Err(error) => _ = first_fault.get_or_insert(error),
        }
    }
    Err(match first_fault {
        Some(Error::Option(error)) => placed(document, &error.message),
        Some(other) => FileError::new(Place::whole(document.name()), other.to_string()),
        None => FileError::new(Place::whole(document.name()), "no game here reads files of rules"),
    })
}

/// A game's `message`, at the line and the column that it starts with.
fn placed(document: &Document, message: &str) -> FileError {
    let found = || {
        let (place, cause) = message.strip_prefix("line ")?.split_once(": ")?;
        let (line, column) = place.split_once(", column ")?;
        let (line, column) = (line.parse::<usize>().ok()?, column.parse::<usize>().ok()?);
        let start: usize = document.text().split_inclusive('\n').take(line - 1).map(str::len).sum();
        let before = document.text()[start..].chars().take(column - 1).map(char::len_utf8);
        Some(document.error(start + before.sum::<usize>(), cause))
    };
    found().unwrap_or_else(|| FileError::new(Place::whole(document.name()), message))
}

/// An id for the file `name`: that of `My Game.toml` is `my-game`.
pub(crate) fn id_of(name: &str) -> String {
    let name = name.rsplit(['/', '\\']).next().unwrap_or(name).to_lowercase();
    let stem = name.trim_end_matches(".txt").trim_end_matches(".toml");
    let words = stem.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let id = words.collect::<Vec<_>>().join("-");
    [id.clone(), format!("game-{id}")]
        .into_iter()
        .find(|id| names::is_id(id))
        .unwrap_or("game".to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_gives_an_id() {
        let ids = ["a/My Game.TOML", "3d.toml.txt", "шахматы.toml"].map(id_of);
        assert_eq!(ids, ["my-game", "game-3d", "game"]);
    }
}
