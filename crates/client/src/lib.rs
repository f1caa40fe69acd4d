//! The browser client, whose source is in `web/`.
//!
//! This crate is internal to Strata, and may change in any release.

mod art;

use std::borrow::Cow;

use rust_embed::Embed;

pub use self::art::art;

/// A release build holds these files. A debug build reads them from the checkout, for quick editing.
#[derive(Embed)]
#[folder = "web"]
struct Web;

/// One of the client's files.
pub struct File {
    /// Its content.
    pub bytes: Cow<'static, [u8]>,
    /// Its `Content-Type`.
    pub media_type: &'static str,
    /// Changes when the content does.
    pub digest: u64,
}

/// The file at `path` in `web/`.
pub fn file(path: &str) -> Option<File> {
    let file = Web::get(path)?;
    let digest = u64::from_le_bytes(*file.metadata.sha256_hash().first_chunk()?);
    Some(File { bytes: file.data, media_type: media_type(path.rsplit('.').next()?), digest })
}

/// The path of every file in `web/`.
pub fn paths() -> impl Iterator<Item = Cow<'static, str>> {
    Web::iter()
}

/// A page that asks for its own address again, with the keys that the browser has kept. `root` is the
/// way up from that address to the lobby.
pub fn key_fetcher(root: &str) -> String {
    include_str!("key-fetcher.html").replace("ROOT/", root)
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
