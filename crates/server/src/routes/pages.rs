//! What a browser loads: the client's files, and rulebooks.

use std::sync::Arc;

use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use strata_registry::Variant;
use strata_rulebook::Book;
use strata_variant::OptionValues;

use super::extract::{Asked, Lobby, Named, Visit};
use super::lobby::WithOptions;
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
        let entry = asked.entry(&app.services.catalog(), &id)?;
        let write = move || {
            let (variant, title) = (entry.variant.as_ref(), &entry.title.value);
            rulebook(variant, &entry.id, title, &entry.values(), FROM_VARIANT)
        };
        app.services.workers.run(Queue::Rulebook, write).await
    };
    page(write.await)
}

/// The rulebook under the game's own options.
pub(super) async fn game_rules(visit: Result<Visit>) -> Response {
    let Ok(visit) = visit else { return key_fetcher(FROM_GAME) };
    let write = async {
        let terms = visit.run(|room, _| {
            let (referee, (variant, options)) = (room.referee(), room.referee().rules());
            let (id, title) = (referee.id().to_owned(), referee.title().to_owned());
            Ok((Arc::clone(variant), id, title, options.clone()))
        });
        let (variant, id, title, options) = terms.await?;
        let write = move || rulebook(variant.as_ref(), &id, &title, &options, FROM_GAME);
        visit.app.services.workers.run(Queue::Rulebook, write).await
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

fn rulebook(
    variant: &dyn Variant,
    id: &str,
    title: &str,
    options: &OptionValues,
    root: &str,
) -> Result<String> {
    let book = Book::new(variant, id, title, options).map_err(|error| match error {
        strata_rulebook::Error::Variant(error) => error.into(),
        other => Problem::fault(other),
    });
    Ok(book?.html(Some(root)))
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
