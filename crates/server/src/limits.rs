//! How much the server takes on. Past any of these it refuses at once.

use std::time::Duration;

/// The body of a request, in bytes.
pub(crate) const BODY: usize = 256 << 10;
/// A record that is imported, in bytes.
pub(crate) const RECORD: usize = 16 << 20;
/// A player's name, in characters.
pub(crate) const NAME: usize = 40;
/// Games in the database.
pub(crate) const STORED_GAMES: u32 = 20_000;
/// Games that are not over.
pub(crate) const OPEN_GAMES: u32 = 1_000;
/// Games that computers are playing with no person in them.
pub(crate) const COMPUTER_GAMES: u32 = 8;
/// Actions in one game.
pub(crate) const ACTIONS: usize = 500_000;
/// Actions that a computer makes in one turn. More means that it is going round in circles.
pub(crate) const COMPUTER_TURN: usize = 5_000;
/// Hints, imports and rulebooks that are being worked on.
pub(crate) const ERRANDS: usize = 8;
/// Requests that are waiting for news.
pub(crate) const WATCHERS: usize = 2_000;
/// How long one of those waits.
pub(crate) const WAIT: Duration = Duration::from_mins(1);
/// Games in one page of the list.
pub(crate) const PAGE: u32 = 100;
/// Games kept in memory, beyond which idle ones are let go.
pub(crate) const LOADED_GAMES: usize = 256;
