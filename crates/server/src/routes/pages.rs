//! What a browser loads: the client's files, and rulebooks.

use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use strata_api::lobby::WithOptions;
use strata_api::rules;

use super::extract::{Asked, Lobby, Named, Visit};
use crate::problem::{Problem, Result};
use crate::workers::Queue;

/// The way up to the server's root from a variant's rulebook, and from a game's. Every link is
/// relative, since a proxy may put the server under a path.
const FROM_VARIANT: &str = "../";
const FROM_GAME: &str = "../../";

pub(super) async fn lobby(headers: HeaderMap) -> Result<Response> {
    serve("lobby.html", &headers)
}

pub(super) async fn analysis(headers: HeaderMap) -> Result<Response> {
    serve("analysis.html", &headers)
}

pub(super) async fn learn(headers: HeaderMap) -> Result<Response> {
    serve("learn.html", &headers)
}

pub(super) async fn table(headers: HeaderMap) -> Result<Response> {
    serve("table.html", &headers)
}

pub(super) async fn editor(headers: HeaderMap) -> Result<Response> {
    serve("editor.html", &headers)
}

pub(super) async fn file(Named(path): Named<String>, headers: HeaderMap) -> Result<Response> {
    serve(&path, &headers)
}

pub(super) async fn rulebook_style() -> Response {
    ([(header::CONTENT_TYPE, "text/css; charset=utf-8")], strata_rulebook::STYLE).into_response()
}

pub(super) async fn variant_rules(
    lobby: Result<Lobby>,
    Named(id): Named<String>,
    Asked(asked): Asked<WithOptions>,
) -> Response {
    let Ok(Lobby(app)) = lobby else { return key_fetcher(FROM_VARIANT) };
    let write = async {
        let rules = (&asked.entry(&app.services.catalog(), &id)?).into();
        app.services.run(Queue::Rulebook, move |_| rules::page(&rules, FROM_VARIANT)).await
    };
    page(write.await)
}

/// The rulebook under the game's own options.
pub(super) async fn game_rules(visit: Result<Visit>) -> Response {
    let Ok(visit) = visit else { return key_fetcher(FROM_GAME) };
    let write = async {
        let rules = visit.run(|room, _| Ok(rules::of_room(room))).await?;
        visit.app.services.run(Queue::Rulebook, move |_| rules::page(&rules, FROM_GAME)).await
    };
    page(write.await)
}

/// A browser that follows a link sends no key.
fn key_fetcher(root: &str) -> Response {
    (StatusCode::FORBIDDEN, Html(strata_client::key_fetcher(root))).into_response()
}

fn page(rulebook: Result<String>) -> Response {
    match rulebook {
        Ok(html) => Html(html).into_response(),
        Err(Problem { status, message, .. }) => {
            (status, format!("There is no rulebook to show: {message}.\n")).into_response()
        }
    }
}

fn serve(path: &str, headers: &HeaderMap) -> Result<Response> {
    let file = strata_client::file(path)
        .ok_or_else(|| Problem::not_found(format!("the client has no `{path}`")))?;
    let tag = format!("\"{:x}\"", file.digest);
    let is_held = headers.get(header::IF_NONE_MATCH).is_some_and(|held| *held == tag);
    let about = [
        (header::CONTENT_TYPE, file.media_type),
        (header::CACHE_CONTROL, "no-cache"),
        (header::ETAG, &tag),
    ];
    Ok(if is_held {
        (StatusCode::NOT_MODIFIED, about).into_response()
    } else {
        (about, file.bytes).into_response()
    })
}
