//! The sights that have been written for a game as it is now, so that a crowd of watchers costs little
//! more than one.

use std::sync::Arc;

use strata_variant::{Seats, Viewer};

/// How many are kept. Watchers who keep up all need the same one.
const MOST: usize = 8;

/// All that a sight depends on besides the game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Key {
    pub(crate) seats: Seats,
    pub(crate) is_host: bool,
    pub(crate) viewer: Viewer,
    /// How many lines of the log are left out.
    pub(crate) from: usize,
}

/// A game as one viewer sees it.
#[derive(Clone)]
pub struct Reply {
    /// Changes when, and only when, what the viewer sees does.
    pub tag: String,
    /// A sight, as `docs/http-api.md` describes it.
    pub json: Arc<[u8]>,
}

#[derive(Default)]
pub(crate) struct Replies(Vec<(Key, Reply)>);

impl Replies {
    pub(crate) fn get(&self, key: Key) -> Option<&Reply> {
        self.0.iter().find(|(other, _)| *other == key).map(|(_, reply)| reply)
    }

    /// The tag does not depend on how much of the log is sent.
    pub(crate) fn tag(&self, key: Key) -> Option<&str> {
        let found = self.0.iter().find(|(other, _)| Key { from: key.from, ..*other } == key);
        found.map(|(_, reply)| reply.tag.as_str())
    }

    pub(crate) fn insert(&mut self, key: Key, reply: Reply) {
        self.0.insert(0, (key, reply));
        self.0.truncate(MOST);
    }

    pub(crate) fn bytes(&self) -> usize {
        self.0.iter().map(|(_, reply)| reply.json.len()).sum()
    }
}
