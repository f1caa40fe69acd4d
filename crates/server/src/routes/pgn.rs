//! PGN in and out. `docs/pgn.md` is the reference.

use axum::Json;
use axum::response::Response;
use serde_json::Value;
use strata_api::pgn::{self, Choice};

use super::extract::{Asked, Lobby, Upload, Visit};
use super::{attachment, file_name};
use crate::problem::Result;
use crate::workers::Queue;

pub(super) async fn list(Lobby(app): Lobby, file: Upload) -> Result<Json<Value>> {
    app.services.run(Queue::Import, move |_| pgn::list(file.bytes())).await.map(Json)
}

pub(super) async fn read(
    Lobby(app): Lobby,
    Asked(choice): Asked<Choice>,
    file: Upload,
) -> Result<Json<Value>> {
    let read = app.services.run(Queue::Import, move |catalog| choice.read(catalog, file.bytes()));
    read.await.map(Json)
}

/// The tree is an upload, as it may be as large as the file that it was read from.
pub(super) async fn write(Lobby(app): Lobby, tree: Upload) -> Result<String> {
    let written = app.services.run(Queue::Import, move |catalog| {
        pgn::write(catalog, &pgn::of_tree(catalog, tree.bytes())?)
    });
    written.await
}

pub(super) async fn formats(visit: Visit) -> Result<Json<Value>> {
    visit.run(|room, _| Ok(Json(pgn::formats(room)))).await
}

pub(super) async fn export(visit: Visit) -> Result<Response> {
    let named = visit.run(|room, rights| Ok((file_name(room, "pgn"), pgn::of_room(room, rights)?)));
    let (name, game) = named.await?;
    let text = visit.app.services.run(Queue::Setup, move |catalog| pgn::write(catalog, &game));
    Ok(attachment(&name, text.await?))
}
