//! What passes between the page and a [`Site`](crate::Site). Each message also has a body of bytes.

use std::cell::Cell;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;
use strata_api::{Error, Random, Result};
use strata_room::{Reply, Secret, Unsaved};

/// A request of the HTTP API, or one of those that only the site has.
#[derive(Deserialize)]
pub struct Request<'a> {
    /// As in HTTP.
    pub method: String,
    /// What follows `/api/v1/`.
    pub path: String,
    /// What follows `?`.
    pub query: String,
    /// The milliseconds that the games' clocks go by.
    pub now: u64,
    /// New random text, from which any seed or id is derived.
    pub random: Secret,
    /// JSON, or a file.
    #[serde(skip)]
    pub body: &'a [u8],
}

/// The answer, and what the page is to do before it passes that on.
#[derive(Default, Serialize)]
pub struct Response {
    /// As in HTTP.
    pub status: u16,
    /// The body's `Content-Type`, if there is a body.
    pub media_type: Option<&'static str>,
    /// The content.
    #[serde(skip)]
    pub body: Vec<u8>,
    /// What to store, all or none of it.
    pub changes: Vec<Change>,
    /// Whether the worker that thinks must be sent the request too.
    pub mirror: Option<Mirror>,
    /// Names the position in which a computer is to act, if one is.
    pub computer: Option<String>,
    /// When a person's time runs out.
    pub deadline: Option<u64>,
    /// For the console: the cause of a fault, which the body leaves out if it may quote secrets.
    pub log: Option<String>,
}

/// What the store lacks of one game.
#[derive(Serialize)]
pub struct Change {
    /// The game's.
    pub id: String,
    /// When the game began, if that was not just now and the store does not know it.
    pub started: Option<u64>,
    /// The change itself.
    #[serde(flatten)]
    pub unsaved: Unsaved,
}

/// How a request changed the site.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Mirror {
    /// Nothing of the earlier requests is left.
    First,
    /// It builds on them.
    Next,
}

impl Request<'_> {
    pub(crate) fn json<T: DeserializeOwned>(&self) -> Result<T> {
        serde_json::from_slice(self.body).map_err(Error::malformed)
    }

    pub(crate) fn query<T: DeserializeOwned>(&self) -> Result<T> {
        serde_urlencoded::from_str(&self.query).map_err(Error::malformed)
    }

    /// Gives the same values each time that the request is answered.
    pub(crate) fn random(&self) -> impl Random {
        Derived { source: &self.random, count: Cell::new(0) }
    }

    pub(crate) fn unknown(&self) -> Error {
        Error::not_found(format!("a site with no server has no {} {}", self.method, self.path))
    }
}

struct Derived<'a> {
    source: &'a Secret,
    count: Cell<u32>,
}

impl Random for Derived<'_> {
    fn bits(&self) -> Result<u128> {
        let count = self.count.replace(self.count.get() + 1);
        u128::from_str_radix(self.source.derive(&count.to_string()).expose(), 16)
            .map_err(Error::fault)
    }
}

impl Response {
    const JSON: &'static str = "application/json";

    pub(crate) fn empty() -> Self {
        Self { status: 204, ..Self::default() }
    }

    pub(crate) fn content(media_type: &'static str, body: impl Into<Vec<u8>>) -> Self {
        Self { status: 200, media_type: Some(media_type), body: body.into(), ..Self::default() }
    }

    pub(crate) fn text(text: String) -> Self {
        Self::content("text/plain; charset=utf-8", text)
    }

    pub(crate) fn json(value: &impl Serialize) -> Result<Self> {
        Ok(Self::content(Self::JSON, serde_json::to_vec(value).map_err(Error::fault)?))
    }

    pub(crate) fn mirrored(self, mirror: Mirror) -> Self {
        Self { mirror: Some(mirror), ..self }
    }
}

impl From<Reply> for Response {
    fn from(sight: Reply) -> Self {
        Self::content(Self::JSON, &*sight.json)
    }
}

impl From<Error> for Response {
    fn from(Error { kind, message, rule }: Error) -> Self {
        let body = json!({ "error": message, "rule": rule }).to_string();
        Self { status: strata_api::status(kind), ..Self::content(Self::JSON, body) }
    }
}
