//! How much the server takes on. `docs/table.md` lists these for users.

use std::time::Duration;

/// The body of a request, in bytes.
pub(crate) const BODY: usize = 256 << 10;
/// A record that is imported, in bytes.
pub(crate) const RECORD: usize = 16 << 20;
/// Games in the database.
pub(crate) const STORED_GAMES: u32 = 20_000;
/// Games that are not over.
pub(crate) const OPEN_GAMES: u32 = 1_000;
/// Games that computers are playing with no person in them.
pub(crate) const COMPUTER_GAMES: u32 = 8;
/// Records that are being received or replayed.
pub(crate) const IMPORTS: usize = 8;
/// Open connections, if the system allows as many open files.
pub(crate) const CONNECTIONS: usize = 4_000;
/// Requests that are waiting for a change.
pub(crate) const WATCHERS: usize = 2_000;
/// How long one of those waits.
pub(crate) const WAIT: Duration = Duration::from_mins(1);
/// How long a client may take to send a request's head or a JSON body, or leave a reply unread.
pub(crate) const SILENCE: Duration = Duration::from_secs(20);
/// How long it may take to send a record.
pub(crate) const UPLOAD: Duration = Duration::from_mins(1);
/// Analyses that are open.
pub(crate) const ANALYSES: usize = 200;
/// Memory for them, in bytes.
pub(crate) const ANALYSIS_BYTES: usize = 128 << 20;
/// Games in one page of the list.
pub(crate) const PAGE: u32 = 100;
/// Memory for the games in which nobody has moved lately, in bytes.
pub(crate) const IDLE_BYTES: usize = 64 << 20;
/// Memory for all games, in bytes.
pub(crate) const LOADED_BYTES: usize = 256 << 20;
