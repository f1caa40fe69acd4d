//! PGN in and out. `docs/pgn.md` is the reference.

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use serde_json::{Value, json};
use strata_document::{Document, FileError};
use strata_pgn::{Game, GameText, KnownRules, MOST_MOVES, Tree};
use strata_registry::Selection;
use strata_variant::OptionValues;

use super::extract::{Asked, Lobby, Upload, Visit};
use crate::opening;
use crate::problem::{Problem, Result};
use crate::workers::Queue;

/// The most games of one file whose tags are listed.
const LISTED_GAMES: usize = 20_000;
/// The most whose moves are checked in one request.
const READ_GAMES: usize = 500;

fn decode(file: &Upload) -> Result<Document> {
    let document = Document::decode("pgn", file.bytes()).map_err(strata_pgn::with_encoding_advice);
    document.map_err(|error| Problem::refused(at_line(&error)))
}

fn at_line(FileError { place, cause, .. }: &FileError) -> String {
    place.line().map_or(cause.clone(), |line| format!("line {line}: {cause}"))
}

/// The tags of each game, for a person to choose from.
pub(super) async fn list(Lobby(app): Lobby, file: Upload) -> Result<Json<Value>> {
    let list = move || {
        let document = decode(&file)?;
        let games = strata_pgn::split(&document).map(|game| json!({ "tags": game.tags }));
        let games: Vec<Value> = games.take(LISTED_GAMES + 1).collect();
        if games.len() > LISTED_GAMES {
            return Err(Problem::refused(format!("a file has {LISTED_GAMES} games at most")));
        }
        Ok(Json(json!({ "games": games })))
    };
    app.services.workers.run(Queue::Import, list).await
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Choice {
    /// The number of the one game to read.
    game: Option<usize>,
    /// The rules, whatever the tags say.
    variant: Option<String>,
}

pub(super) async fn read(
    Lobby(app): Lobby,
    Asked(choice): Asked<Choice>,
    file: Upload,
) -> Result<Json<Value>> {
    let catalog = app.services.catalog();
    let entry = choice.variant.map(|id| opening::entry(&catalog, &id, &OptionValues::new()));
    let chosen = entry.transpose()?.as_ref().map(Selection::from);
    let read = move || {
        let (document, known) = (decode(&file)?, KnownRules::new(&*catalog));
        let games = chosen_games(&document, choice.game)?.into_iter().map(|text| {
            match strata_pgn::read(&known, &text, chosen.as_ref()) {
                Ok(game) => json!(game.tree),
                Err(error) => json!({ "tags": text.tags, "error": at_line(&error) }),
            }
        });
        Ok(Json(json!({ "games": games.collect::<Value>() })))
    };
    app.services.workers.run(Queue::Import, read).await
}

/// The game `number`, or else all of them if they are few enough.
fn chosen_games(document: &Document, number: Option<usize>) -> Result<Vec<GameText<'_>>> {
    if number.is_some() {
        let game = strata_pgn::pick(document, number, "");
        return Ok(vec![game.map_err(|error| Problem::refused(error.cause))?]);
    }
    let mut moves = 0;
    let within_limits = strata_pgn::split(document).map(|game| {
        moves += game.size();
        if game.number > READ_GAMES || moves > MOST_MOVES {
            let most = format!("{READ_GAMES} games and {MOST_MOVES} moves");
            return Err(Problem::refused(format!("one request reads {most}; choose a `game`")));
        }
        Ok(game)
    });
    within_limits.collect()
}

/// The tree is an upload, as it may be as large as the file that it was read from.
pub(super) async fn write(Lobby(app): Lobby, body: Upload) -> Result<String> {
    let catalog = app.services.catalog();
    let write = move || {
        let tree: Tree = serde_json::from_slice(body.bytes())
            .map_err(|error| Problem::new(StatusCode::BAD_REQUEST, error))?;
        let rules = (&opening::entry(&catalog, &tree.variant, &tree.options)?).into();
        Ok(strata_pgn::write(&KnownRules::new(&*catalog), &Game { rules, tree })?)
    };
    app.services.workers.run(Queue::Import, write).await
}

/// What the game can be downloaded as, beside its record.
pub(super) async fn formats(visit: Visit) -> Result<Json<Value>> {
    let has_pgn = visit.run(|room, _| {
        let (variant, options) = room.referee().rules();
        Ok(strata_pgn::has_pgn(variant.as_ref(), options))
    });
    Ok(Json(json!({ "pgn": has_pgn.await? })))
}

pub(super) async fn export(visit: Visit) -> Result<Response> {
    let named = visit.run(|room, rights| {
        // Whoever may not have the record may not have this.
        room.record(rights)?;
        Ok((format!("{}-{}", room.referee().id(), room.id()), Game::in_room(room)?))
    });
    let ((name, game), services) = (named.await?, &visit.app.services);
    let catalog = services.catalog();
    let write = move || Ok(strata_pgn::write(&KnownRules::new(&*catalog), &game)?);
    let text = services.workers.run(Queue::Setup, write).await?;
    let disposition = format!("attachment; filename=\"{name}.pgn\"");
    Ok(([(header::CONTENT_DISPOSITION, disposition)], text).into_response())
}
