//! Drafts of positions and files. `docs/editor.md` is the reference.

use axum::Json;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use strata_api::editor::Editing;
use strata_registry::DraftView;

use super::extract::{Body, Lobby, Named};
use crate::problem::Result;
use crate::workers::Queue;

pub(super) async fn draft(
    Lobby(app): Lobby,
    Named(id): Named<String>,
    Body(request): Body<Editing>,
) -> Result<Json<DraftView>> {
    app.services.run(Queue::Setup, move |catalog| request.view(catalog, &id)).await.map(Json)
}

pub(super) async fn picture(
    Lobby(app): Lobby,
    Named(id): Named<String>,
    Body(request): Body<Editing>,
) -> Result<Response> {
    let picture = app.services.run(Queue::Setup, move |catalog| request.picture(catalog, &id));
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], picture.await?).into_response())
}
