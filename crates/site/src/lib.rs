//! The table with no server: the API as a WebAssembly module, which the client's `site/` runs in its workers.
//!
//! A [`Site`] answers one [`Request`] at a time, for one page. It has no I/O, clock or randomness of its own, so a
//! second one that is sent the same [changes](Mirror) has the same game, and can think while the first answers. Each
//! game's rules are a module of their own, behind the plugins' ABI.
//!
//! This crate is internal to Strata, and may change in any release.

mod analysis;
#[cfg(target_family = "wasm")]
mod exports;
mod game;
mod lobby;
mod messages;
mod site;

pub use messages::{Change, Mirror, Request, Response};
pub use site::Site;

/// Whether this build has more than the table: analysis, the editor, rulebooks, lessons, PGN and files. The module
/// without them is half the size. `site/transport.js` knows which requests need which.
const HAS_EXTRAS: bool = !cfg!(strata_table_only);
