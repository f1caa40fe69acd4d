//! Why a request was not carried out, as the API tells it.

use std::fmt::Display;

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::Serialize;

pub(crate) type Result<T, E = Problem> = std::result::Result<T, E>;

#[derive(Debug, Clone, Serialize)]
pub(crate) struct Problem {
    #[serde(skip)]
    pub(crate) status: StatusCode,
    #[serde(rename = "error")]
    pub(crate) message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<String>,
}

impl Problem {
    pub(crate) fn new(status: StatusCode, message: impl Display) -> Self {
        Self { status, message: message.to_string(), rule: None }
    }

    /// The request is well formed, but asks for what cannot be.
    pub(crate) fn refused(message: impl Display) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, message)
    }

    /// The request's key does not open what it asks for.
    pub(crate) fn unauthorized(message: impl Display) -> Self {
        Self::new(StatusCode::UNAUTHORIZED, message)
    }

    pub(crate) fn forbidden(message: impl Display) -> Self {
        Self::new(StatusCode::FORBIDDEN, message)
    }

    pub(crate) fn not_found(message: impl Display) -> Self {
        Self::new(StatusCode::NOT_FOUND, message)
    }

    /// The request answers something that is no longer so.
    pub(crate) fn stale(message: impl Display) -> Self {
        Self::new(StatusCode::CONFLICT, message)
    }

    /// The request is past a limit.
    pub(crate) fn busy(message: impl Display) -> Self {
        Self::new(StatusCode::TOO_MANY_REQUESTS, message)
    }

    /// A variant or the server has a bug.
    pub(crate) fn fault(message: impl Display) -> Self {
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, message)
    }

    /// The database, or a game in it, cannot be used for now.
    pub(crate) fn unavailable(message: impl Display) -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, message)
    }

    pub(crate) fn is_fault(&self) -> bool {
        self.status == StatusCode::INTERNAL_SERVER_ERROR
    }

    pub(crate) fn is_not_found(&self) -> bool {
        self.status == StatusCode::NOT_FOUND
    }

    pub(crate) fn is_stale(&self) -> bool {
        self.status == StatusCode::CONFLICT
    }

    pub(crate) fn is_unavailable(&self) -> bool {
        self.status == StatusCode::SERVICE_UNAVAILABLE
    }
}

impl From<strata_room::Error> for Problem {
    fn from(strata_room::Error { kind, message, rule }: strata_room::Error) -> Self {
        let status = StatusCode::from_u16(strata_api::status(kind));
        let status = status.unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        Self { status, message, rule }
    }
}

impl From<strata_registry::Error> for Problem {
    fn from(error: strata_registry::Error) -> Self {
        strata_room::Error::from(error).into()
    }
}

impl From<rusqlite::Error> for Problem {
    fn from(error: rusqlite::Error) -> Self {
        Self::unavailable(format!("the database failed, and nothing was changed: {error}"))
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        (self.status, Json(self)).into_response()
    }
}
