//! The requests that need no open game.

use serde::Deserialize;
use serde_json::json;
use strata_api::editor::Editing;
use strata_api::lobby::{self, Options, RulesFile, WithOptions};
use strata_api::{Error, Random, Result, StoredGame, opening, pgn, rules};
use strata_catalog::Catalog;
use strata_room::Room;

use crate::HAS_EXTRAS;
use crate::game::{self, HTML, TO_ROOT};
use crate::messages::{Change, Request, Response};

pub(crate) fn answer(catalog: &Catalog, parts: &[&str], request: &Request<'_>) -> Result<Response> {
    let (file, entry) = (request.body, |id| request.query::<WithOptions>()?.entry(catalog, id));
    match (request.method.as_str(), parts) {
        ("GET", ["variants", id, "opening"]) => Response::json(&lobby::picture(&entry(id)?)?),
        ("POST", ["variants", id, "seats"]) => {
            Response::json(&request.json::<Options>()?.seats(catalog, id)?)
        }
        ("POST", ["games"]) => {
            add(opening::start(catalog, &request.json()?, &game::key(), &request.random())?)
        }
        ("POST", ["restorations"]) => restore(catalog, request),
        _ if !HAS_EXTRAS => Err(request.unknown()),
        ("GET", ["variants", id, "rules"]) => {
            Ok(Response::content(HTML, rules::page(&(&entry(id)?).into(), TO_ROOT)?))
        }
        ("POST", ["variants", id, "lessons"]) => {
            Response::json(&request.json::<rules::VariantLesson>()?.answer(catalog, id)?)
        }
        ("POST", ["variants", id, "draft"]) => {
            Response::json(&request.json::<Editing>()?.view(catalog, id)?)
        }
        ("POST", ["variants", id, "draft", "svg"]) => {
            Ok(Response::content("image/svg+xml", request.json::<Editing>()?.picture(catalog, id)?))
        }
        ("POST", ["rules-files"]) => {
            Response::json(&request.query::<RulesFile>()?.read(catalog, file)?)
        }
        ("POST", ["imports"]) => {
            add(opening::import(catalog, file, &request.query()?, &game::key(), &request.random())?)
        }
        ("POST", ["imports", "preview"]) => Response::json(&lobby::preview(catalog, file)?),
        ("POST", ["pgn", "list"]) => Response::json(&pgn::list(file)?),
        ("POST", ["pgn", "read"]) => {
            Response::json(&request.query::<pgn::Choice>()?.read(catalog, file)?)
        }
        ("POST", ["pgn", "write"]) => {
            Ok(Response::text(pgn::write(catalog, &pgn::of_tree(catalog, file)?)?))
        }
        _ => Err(request.unknown()),
    }
}

/// A game from an export.
#[derive(Deserialize)]
struct Restoration {
    /// `None` if the store has another game under it.
    id: Option<String>,
    started: u64,
    game: StoredGame,
}

fn restore(catalog: &Catalog, request: &Request<'_>) -> Result<Response> {
    let Restoration { id, started, game } = request.json()?;
    let is_plain =
        |id: &String| !id.is_empty() && id.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let id = id.filter(is_plain).map_or_else(|| request.random().game_id(), Ok)?;
    let mut room = game.open_revised(catalog, &id).map_err(Error::refused)?;
    room.mark_unsaved();
    let added = add(room)?;
    let dated = |change| Change { started: Some(started), ..change };
    Ok(Response { changes: added.changes.into_iter().map(dated).collect(), ..added })
}

fn add(mut room: Room) -> Result<Response> {
    if room.rights(Some(&game::key()))?.seats != room.referee().people() {
        return Err(Error::refused("a friend by a link needs a server, and this site has none"));
    }
    let created = Response::json(&json!({ "id": room.id(), "key": game::key() }))?;
    Ok(Response {
        status: 201,
        changes: game::take_change(&mut room)?.into_iter().collect(),
        ..created
    })
}
