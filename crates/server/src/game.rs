//! A game, and which of its stored states it stems from.

use strata_catalog::Catalog;
use strata_room::Room;

use crate::problem::Result;
use crate::random;
use crate::store::{Change, Stored};

pub(crate) struct Game {
    /// It is large, and is passed from task to task for each request.
    pub(crate) room: Box<Room>,
    /// `None` for a new game.
    pub(crate) revision: Option<i64>,
}

impl Game {
    /// Fails with a cause that may quote the game's secrets.
    pub(crate) fn open(catalog: &Catalog, id: &str, stored: Stored) -> Result<Self, String> {
        Ok(Self { room: stored.game.open(catalog, id)?.into(), revision: Some(stored.revision) })
    }

    /// What the database lacks. The game takes it as saved, so drop the game if that fails.
    pub(crate) fn take_change(&mut self) -> Result<Option<Change>> {
        let Some(unsaved) = self.room.take_unsaved()? else { return Ok(None) };
        let (id, revision) = (self.room.id().to_owned(), random::revision()?);
        Ok(Some(Change { id, replaces: self.revision.replace(revision), revision, unsaved }))
    }
}
