//! A game as a store keeps it.

use serde::Deserialize;
use strata_catalog::Catalog;
use strata_document::{Document, FileError};
use strata_referee::{Opened, Referee};
use strata_room::{Room, Saved};

/// What each [`Unsaved`](strata_room::Unsaved) of a game adds up to.
#[derive(Deserialize)]
pub struct StoredGame {
    /// Its record, with no actions.
    pub outline: String,
    /// Its actions.
    pub lines: Vec<String>,
    /// The milliseconds left after each of those.
    pub times: Vec<Option<u64>>,
    /// Its seats, offers and clocks.
    pub notes: String,
    /// Its chat, if there has been any.
    pub chat: Option<String>,
}

impl StoredGame {
    /// Its whole record.
    pub fn record(self, id: &str) -> Result<Document, String> {
        let record = strata_referee::fill_outline(&Document::new("", &self.outline), self.lines)
            .map_err(|_| format!("the stored game `{id}` is damaged"))?;
        Ok(Document::new(format!("game {id}"), &record))
    }

    /// Plays it again. Fails with a cause that may quote the game's secrets.
    pub fn open(self, catalog: &Catalog, id: &str) -> Result<Room, String> {
        self.open_by(id, |record| Referee::open(catalog, record))
    }

    /// The same by [`Referee::open_revised`], for players who cannot go back to the rules that they had.
    pub fn open_revised(self, catalog: &Catalog, id: &str) -> Result<Room, String> {
        self.open_by(id, |record| Referee::open_revised(catalog, record))
    }

    fn open_by(
        mut self,
        id: &str,
        open: impl FnOnce(&Document) -> Result<Opened, FileError>,
    ) -> Result<Room, String> {
        let (notes, times) = (std::mem::take(&mut self.notes), std::mem::take(&mut self.times));
        let saved = Saved { notes, times, chat: self.chat.take() };
        let opened = open(&self.record(id)?).map_err(|error| error.to_string())?;
        Room::reopen(id.to_owned(), opened, saved).map_err(|error| format!("game {id}: {error}"))
    }
}
