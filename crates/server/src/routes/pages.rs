//! What a browser loads: the client's files, and rulebooks.

use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use rust_embed::Embed;
use strata_registry::Variant;
use strata_rulebook::Book;
use strata_variant::OptionValues;

use super::extract::{Asked, Named, Visit};
use super::lobby::WithOptions;
use crate::hall::Hall;
use crate::problem::{Problem, Result};

/// A release build holds these files. A debug build reads them from the checkout, for quick editing.
#[derive(Embed)]
#[folder = "web"]
struct Client;

/// A problem as a person reads it, where a page was expected.
pub(super) struct Apology(Problem);

impl From<Problem> for Apology {
    fn from(problem: Problem) -> Self {
        Self(problem)
    }
}

impl IntoResponse for Apology {
    fn into_response(self) -> Response {
        (self.0.status, format!("There is no rulebook to show: {}.\n", self.0.message))
            .into_response()
    }
}

pub(super) async fn lobby(headers: HeaderMap) -> Result<Response> {
    serve("lobby.html", &headers)
}

pub(super) async fn table(headers: HeaderMap) -> Result<Response> {
    serve("table.html", &headers)
}

pub(super) async fn file(Named(path): Named<String>, headers: HeaderMap) -> Result<Response> {
    serve(&path, &headers)
}

pub(super) async fn rulebook_style() -> Response {
    ([(header::CONTENT_TYPE, media_type("css"))], strata_rulebook::STYLE).into_response()
}

pub(super) async fn variant_rules(
    State(hall): State<Arc<Hall>>,
    Named(id): Named<String>,
    Asked(asked): Asked<WithOptions>,
) -> Result<Html<String>, Apology> {
    let entry = asked.entry(&hall, &id)?;
    Ok(hall
        .errand(move || {
            rulebook(entry.variant.as_ref(), &entry.id, &entry.title.value, &entry.values())
        })
        .await?)
}

/// The rulebook under the game's own options.
pub(super) async fn game_rules(visit: Visit) -> Result<Html<String>, Apology> {
    let terms = visit.attend(|game, _| {
        let (referee, (variant, options)) = (&game.referee, game.referee.rules());
        Ok((
            Arc::clone(variant),
            referee.id().to_owned(),
            referee.title().to_owned(),
            options.clone(),
        ))
    });
    let (variant, id, title, options) = terms.await?;
    Ok(visit.table.hall.errand(move || rulebook(variant.as_ref(), &id, &title, &options)).await?)
}

fn rulebook(
    variant: &dyn Variant,
    id: &str,
    title: &str,
    options: &OptionValues,
) -> Result<Html<String>> {
    let book = Book::new(variant, id, title, options).map_err(|error| match error {
        strata_rulebook::Error::Variant(error) => error.into(),
        other => Problem::fault(other),
    });
    Ok(Html(book?.html(Some("/rulebook.css"))))
}

fn serve(path: &str, headers: &HeaderMap) -> Result<Response> {
    let file = Client::get(path)
        .ok_or_else(|| Problem::not_found(format!("the client has no `{path}`")))?;
    let digest = file
        .metadata
        .sha256_hash()
        .into_iter()
        .fold(0_u64, |sum, byte| sum.rotate_left(7) ^ u64::from(byte));
    let tag = format!("\"{digest:x}\"");
    let is_held = headers.get(header::IF_NONE_MATCH).is_some_and(|held| *held == tag);
    let about = [
        (header::CONTENT_TYPE, media_type(path.rsplit('.').next().unwrap_or_default())),
        (header::CACHE_CONTROL, "no-cache"),
        (header::ETAG, &tag),
    ];
    Ok(if is_held {
        (StatusCode::NOT_MODIFIED, about).into_response()
    } else {
        (about, file.data).into_response()
    })
}

fn media_type(extension: &str) -> &'static str {
    match extension {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => "application/octet-stream",
    }
}
