//! What the browser client may ask, and the answers. `docs/http-api.md` is the reference.
//!
//! The server and the static site each route requests here. They own the games, the storage, the threads and the
//! randomness, and they decide who is let in.
//!
//! This crate is internal to Strata, and may change in any release.

pub mod analysis;
pub mod computer;
pub mod editor;
pub mod lobby;
pub mod opening;
pub mod pgn;
pub mod play;
mod random;
pub mod rules;
mod stored;
pub mod watch;
mod wire;

pub use random::Random;
pub use stored::StoredGame;
use strata_document::FileError;
pub use strata_room::{Error, ErrorKind};
pub use wire::wire_schema;

/// An answer, or why there is none.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The HTTP status of an error.
pub fn status(kind: ErrorKind) -> u16 {
    match kind {
        ErrorKind::Malformed => 400,
        ErrorKind::Unauthorized => 401,
        ErrorKind::Forbidden => 403,
        ErrorKind::NotFound => 404,
        ErrorKind::Stale => 409,
        ErrorKind::Refused => 422,
        ErrorKind::Limit => 429,
        ErrorKind::Fault => 500,
    }
}

/// The fault of an uploaded file, without the name that the file was given here.
fn at_line(FileError { place, cause, .. }: &FileError) -> String {
    place.line().map_or(cause.clone(), |line| format!("line {line}: {cause}"))
}
