//! Reading the parts of a request, with every mistake told as a [`Problem`].

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Path, Query, Request};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use tokio::sync::OwnedSemaphorePermit;
use tokio::time::timeout;

use crate::app::App;
use crate::handle::Handle;
use crate::limits;
use crate::problem::{Problem, Result};
use crate::workers::Queue;
use strata_room::{Rights, Room, Secret};

/// A JSON body.
pub(super) struct Body<T>(pub(super) T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Body<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, state: &S) -> Result<Self> {
        match in_time(limits::SILENCE, Json::from_request(request, state)).await? {
            Ok(Json(value)) => Ok(Self(value)),
            Err(rejection) => {
                Err(bad_body(rejection.status(), &rejection.body_text(), limits::BODY))
            }
        }
    }
}

/// A record's file as the body.
pub(super) struct Upload {
    bytes: Bytes,
    _permit: OwnedSemaphorePermit,
}

impl Upload {
    pub(super) fn bytes(&self) -> &[u8] {
        &self.bytes
    }
}

impl FromRequest<Arc<App>> for Upload {
    type Rejection = Problem;

    async fn from_request(request: Request, app: &Arc<App>) -> Result<Self> {
        let permit = Arc::clone(&app.imports).try_acquire_owned().map_err(|_| {
            Problem::busy(format!("{} records are being imported; try again", limits::IMPORTS))
        })?;
        let bytes = in_time(limits::UPLOAD, Bytes::from_request(request, app)).await?;
        let bytes =
            bytes.map_err(|error| bad_body(error.status(), &error.body_text(), limits::RECORD))?;
        Ok(Self { bytes, _permit: permit })
    }
}

async fn in_time<T>(limit: Duration, body: impl Future<Output = T>) -> Result<T> {
    timeout(limit, body).await.map_err(|_| {
        let message = format!("the body did not arrive within {} s", limit.as_secs());
        Problem::new(StatusCode::REQUEST_TIMEOUT, message)
    })
}

fn bad_body(status: StatusCode, cause: &str, limit: usize) -> Problem {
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

/// The key that a request brings. Another kind of `Authorization` is a proxy's login, and is ignored.
pub(super) fn key(headers: &HeaderMap) -> Option<Secret> {
    let text = |name| headers.get(name).map(|value| String::from_utf8_lossy(value.as_bytes()));
    if let Some(key) = text("strata-key") {
        return Some(Secret::claimed(&key));
    }
    let authorization = text(header::AUTHORIZATION.as_str())?;
    let (scheme, key) = authorization.split_once(' ').unwrap_or((&authorization, ""));
    if scheme.eq_ignore_ascii_case("bearer") {
        return Some(Secret::claimed(key));
    }
    // A bare key is taken too, or its sender would become a spectator with no word why.
    key.is_empty().then(|| Secret::claimed(scheme))
}

/// The server, for a request that may use the lobby.
pub(super) struct Lobby(pub(super) Arc<App>);

impl FromRequestParts<Arc<App>> for Lobby {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self> {
        app.access.check_lobby(key(&parts.headers).as_ref())?;
        Ok(Self(Arc::clone(app)))
    }
}

/// The game that the path names, and the key that it has yet to check.
pub(super) struct Visit {
    pub(super) app: Arc<App>,
    pub(super) handle: Arc<Handle>,
    /// `None` for a spectator who has been let in.
    pub(super) key: Option<Secret>,
}

impl Visit {
    /// As [`Handle::run`], once the key is checked.
    pub(super) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Room, Rights) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.run_in(Queue::Request, work).await
    }

    /// As [`Visit::run`], in another `queue` than the usual one.
    pub(super) async fn run_in<T: Send + 'static>(
        &self,
        queue: Queue,
        work: impl FnOnce(&mut Room, Rights) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let key = self.key.clone();
        let checked = move |room: &mut Room| {
            let rights = room.admit(key.as_ref())?;
            work(room, rights)
        };
        self.handle.lock().await?.run_in(queue, Box::new(checked)).await
    }
}

impl FromRequestParts<Arc<App>> for Visit {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self> {
        #[derive(Deserialize)]
        struct Id {
            id: String,
        }

        let Named(Id { id }) = Named::from_request_parts(parts, app).await?;
        let key = app.access.check_game(&id, key(&parts.headers))?;
        Ok(Self { app: Arc::clone(app), handle: app.games.handle(&id), key })
    }
}
