//! Drafts of positions and files. Nothing is stored. `docs/editor.md` is the reference.

use axum::Json;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use strata_diagram::{Diagram, svg};
use strata_registry::{Draft, DraftView};
use strata_variant::OptionValues;
use strata_variant::editor::Edit;

use super::extract::{Body, Lobby, Named};
use crate::app::App;
use crate::opening;
use crate::problem::{Problem, Result};
use crate::workers::Queue;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Request {
    options: OptionValues,
    file: Option<String>,
    text: Option<String>,
    edits: Vec<Edit>,
}

pub(super) async fn draft(
    Lobby(app): Lobby,
    Named(id): Named<String>,
    Body(request): Body<Request>,
) -> Result<Json<DraftView>> {
    edit(&app, &id, request, |view| Ok(Json(view))).await
}

pub(super) async fn picture(
    Lobby(app): Lobby,
    Named(id): Named<String>,
    Body(request): Body<Request>,
) -> Result<Response> {
    let draw = |DraftView { scene, faults, .. }| {
        let cause = faults.first().map_or("", |fault| &fault.message);
        let scene =
            scene.ok_or_else(|| Problem::refused(format!("it cannot be drawn: {cause}")))?;
        let picture = svg::draw(&Diagram::new(scene));
        Ok(([(header::CONTENT_TYPE, "image/svg+xml")], picture).into_response())
    };
    edit(&app, &id, request, draw).await
}

async fn edit<T: Send + 'static>(
    app: &App,
    id: &str,
    request: Request,
    reply: fn(DraftView) -> Result<T>,
) -> Result<T> {
    let entry = opening::entry(&app.services.catalog(), id, &request.options)?;
    let draft = Draft::new(entry.values(), request.file, request.text, request.edits);
    let work = move || reply(strata_registry::edit(entry.variant.as_ref(), &draft)?);
    app.services.workers.run(Queue::Setup, work).await
}
