//! PGN in and out. `docs/pgn.md` is the reference.

use serde::Deserialize;
use serde_json::{Value, json};
use strata_catalog::Catalog;
use strata_document::Document;
use strata_pgn::{Game, GameText, KnownRules, MOST_MOVES, Tree};
use strata_registry::Selection;
use strata_room::{Rights, Room};
use strata_variant::OptionValues;

use crate::{Error, Result, at_line, opening};

/// The most games of one file whose tags are listed.
const LISTED_GAMES: usize = 20_000;
/// The most whose moves are checked in one request.
const READ_GAMES: usize = 500;

fn decode(file: &[u8]) -> Result<Document> {
    let document = Document::decode("pgn", file).map_err(strata_pgn::with_encoding_advice);
    document.map_err(|error| Error::refused(at_line(&error)))
}

/// The tags of each game, for a person to choose from.
pub fn list(file: &[u8]) -> Result<Value> {
    let document = decode(file)?;
    let games = strata_pgn::split(&document).map(|game| json!({ "tags": game.tags }));
    let games: Vec<Value> = games.take(LISTED_GAMES + 1).collect();
    if games.len() > LISTED_GAMES {
        return Err(Error::refused(format!("a file has {LISTED_GAMES} games at most")));
    }
    Ok(json!({ "games": games }))
}

/// What to read of a file.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    /// The number of the one game to read.
    game: Option<usize>,
    /// The rules, whatever the tags say.
    variant: Option<String>,
}

impl Choice {
    /// Each chosen game as a tree, or else its fault.
    pub fn read(self, catalog: &Catalog, file: &[u8]) -> Result<Value> {
        let entry = self.variant.map(|id| opening::entry(catalog, &id, &OptionValues::new()));
        let chosen = entry.transpose()?.as_ref().map(Selection::from);
        let (document, known) = (decode(file)?, KnownRules::new(catalog));
        let games = chosen_games(&document, self.game)?.into_iter().map(|text| {
            match strata_pgn::read(&known, &text, chosen.as_ref()) {
                Ok(game) => json!(game.tree),
                Err(error) => json!({ "tags": text.tags, "error": at_line(&error) }),
            }
        });
        Ok(json!({ "games": games.collect::<Value>() }))
    }
}

/// The game `number`, or else all of them if they are few enough.
fn chosen_games(document: &Document, number: Option<usize>) -> Result<Vec<GameText<'_>>> {
    if number.is_some() {
        let game = strata_pgn::pick(document, number, "");
        return Ok(vec![game.map_err(|error| Error::refused(error.cause))?]);
    }
    let mut moves = 0;
    let within_limits = strata_pgn::split(document).map(|game| {
        moves += game.size();
        if game.number > READ_GAMES || moves > MOST_MOVES {
            let most = format!("{READ_GAMES} games and {MOST_MOVES} moves");
            return Err(Error::refused(format!("one request reads {most}; choose a `game`")));
        }
        Ok(game)
    });
    within_limits.collect()
}

/// The game of a tree, which is given as JSON.
pub fn of_tree(catalog: &Catalog, tree: &[u8]) -> Result<Game> {
    let tree: Tree = serde_json::from_slice(tree).map_err(Error::malformed)?;
    Ok(Game { rules: (&opening::entry(catalog, &tree.variant, &tree.options)?).into(), tree })
}

/// The game in a room. Whoever may not have its record may not have this.
pub fn of_room(room: &Room, rights: Rights) -> Result<Game> {
    room.record(rights)?;
    Ok(Game::in_room(room)?)
}

/// A game as PGN.
pub fn write(catalog: &Catalog, game: &Game) -> Result<String> {
    Ok(strata_pgn::write(&KnownRules::new(catalog), game)?)
}

/// What a game can be downloaded as, beside its record.
pub fn formats(room: &Room) -> Value {
    let (variant, options) = room.referee().rules();
    json!({ "pgn": strata_pgn::has_pgn(variant.as_ref(), options) })
}
