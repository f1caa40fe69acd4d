//! Reading the parts of a request, with every mistake told as a [`Problem`].

use std::sync::Arc;

use axum::Json;
use axum::extract::{FromRequest, FromRequestParts, Path, Query, Request};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::company::Rights;
use crate::game::Game;
use crate::hall::{Hall, Table};
use crate::limits;
use crate::problem::{Problem, Result};
use crate::secret::Secret;

/// A JSON body.
pub(super) struct Body<T>(pub(super) T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Body<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, state: &S) -> Result<Self> {
        match Json::from_request(request, state).await {
            Ok(Json(value)) => Ok(Self(value)),
            Err(rejection) => {
                Err(bad_body(rejection.status(), &rejection.body_text(), limits::BODY))
            }
        }
    }
}

pub(super) fn bad_body(status: StatusCode, cause: &str, limit: usize) -> Problem {
    match status {
        StatusCode::PAYLOAD_TOO_LARGE => {
            let (size, unit) =
                if limit >> 20 > 0 { (limit >> 20, "MiB") } else { (limit >> 10, "KiB") };
            Problem::new(status, format!("the body is over {size} {unit}"))
        }
        StatusCode::UNSUPPORTED_MEDIA_TYPE => Problem::new(status, cause),
        _ => Problem::new(StatusCode::BAD_REQUEST, cause),
    }
}

/// The query string.
pub(super) struct Asked<T>(pub(super) T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequestParts<S> for Asked<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        let query = Query::try_from_uri(&parts.uri);
        query
            .map(|Query(value)| Self(value))
            .map_err(|error| Problem::new(error.status(), error.body_text()))
    }
}

/// The variable parts of the path.
pub(super) struct Named<T>(pub(super) T);

impl<T: DeserializeOwned + Send, S: Send + Sync> FromRequestParts<S> for Named<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let path = Path::from_request_parts(parts, state).await;
        path.map(|Path(value)| Self(value))
            .map_err(|error| Problem::new(error.status(), error.body_text()))
    }
}

/// The game that the path names, and the key that the request brings.
pub(super) struct Visit {
    pub(super) table: Arc<Table>,
    pub(super) key: Option<Secret>,
}

impl Visit {
    /// As [`Table::attend`], once the key is checked.
    pub(super) async fn attend<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Game, Rights) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let key = self.key.clone();
        self.table
            .attend(move |game| {
                let rights = game.notes.company.rights(key.as_ref())?;
                work(game, rights)
            })
            .await
    }
}

impl FromRequestParts<Arc<Hall>> for Visit {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, hall: &Arc<Hall>) -> Result<Self> {
        #[derive(Deserialize)]
        struct Id {
            id: String,
        }

        let Named(Id { id }) = Named::from_request_parts(parts, hall).await?;
        let key = parts.headers.get(header::AUTHORIZATION).map(|value| {
            let (scheme, key) =
                value.to_str().ok().and_then(|value| value.split_once(' ')).unwrap_or_default();
            let key = scheme.eq_ignore_ascii_case("bearer").then(|| Secret::claimed(key.trim()));
            key.ok_or_else(|| {
                Problem::new(StatusCode::UNAUTHORIZED, "expected `Authorization: Bearer KEY`")
            })
        });
        Ok(Self { key: key.transpose()?, table: hall.table(&id) })
    }
}
