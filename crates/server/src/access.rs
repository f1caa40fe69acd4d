//! Who may come in. On loopback that is anyone. On a network it takes a key from a link: the lobby's,
//! a game's key for watchers, or a seat's.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use strata_api::Random;
use strata_catalog::files::describe;

use crate::error::Error;
use crate::problem::{Problem, Result};
use crate::random::System;
use strata_catalog::files;
use strata_room::Secret;

const FILE: &str = "lobby.key";
/// A key that someone wrote by hand must be as long as this.
const SHORTEST: usize = 16;

pub(crate) enum Access {
    Open,
    /// With the lobby's key.
    ByLink(Secret),
}

impl Access {
    /// The key is kept in the directory `data`, so that links outlast a restart.
    pub(crate) fn by_link(data: &Path) -> Result<Self, Error> {
        let path = data.join(FILE);
        let failure = |cause| Error::Store { path: path.clone(), cause };
        if !fs::exists(&path).map_err(|error| failure(describe(&error)))? {
            let key = System.secret().map_err(|problem| failure(problem.message))?;
            create(data, &key).map_err(|error| failure(describe(&error)))?;
        }
        let file = files::read(&path).map_err(|error| failure(error.cause))?;
        let key = Secret::claimed(file.text());
        let text = key.expose();
        if text.len() < SHORTEST || !text.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            return Err(failure(format!(
                "a key is {SHORTEST} or more letters and digits; delete the file to get a new one"
            )));
        }
        Ok(Self::ByLink(key))
    }

    pub(crate) fn lobby_key(&self) -> Option<&Secret> {
        match self {
            Self::Open => None,
            Self::ByLink(key) => Some(key),
        }
    }

    /// The key that shows the game `id` to a spectator, if that takes one.
    pub(crate) fn watch_key(&self, id: &str) -> Option<Secret> {
        self.lobby_key().map(|key| key.derive(&format!("watch {id}")))
    }

    pub(crate) fn check_lobby(&self, key: Option<&Secret>) -> Result<()> {
        const ADVICE: &str =
            "the lobby takes the link that `strata serve` printed, which the server's owner has";
        match (self.lobby_key(), key) {
            (None, _) => Ok(()),
            (Some(lobby), Some(key)) if lobby.hash() == key.hash() => Ok(()),
            (Some(_), Some(_)) => {
                Err(Problem::unauthorized(format!("that is not this server's key; {ADVICE}")))
            }
            (Some(_), None) => Err(Problem::forbidden(ADVICE)),
        }
    }

    /// `None` for a spectator of the game `id`, or else the key for the game itself to check.
    pub(crate) fn check_game(&self, id: &str, key: Option<Secret>) -> Result<Option<Secret>> {
        let Some(lobby) = self.lobby_key() else { return Ok(key) };
        let key = key.ok_or_else(|| {
            Problem::forbidden("this game takes a link; ask a player for one from Share")
        })?;
        let watch = self.watch_key(id).map(|watch| watch.hash());
        Ok(Some(key).filter(|key| ![Some(lobby.hash()), watch].contains(&Some(key.hash()))))
    }
}

/// Writes the file whole or not at all, for its owner alone, unless another server just has.
fn create(data: &Path, key: &Secret) -> io::Result<()> {
    let mut file = tempfile::NamedTempFile::new_in(data)?;
    writeln!(file, "{}", key.expose())?;
    file.as_file().sync_all()?;
    match file.persist_noclobber(data.join(FILE)) {
        Err(failure) if failure.error.kind() != io::ErrorKind::AlreadyExists => Err(failure.error),
        _ => Ok(()),
    }
}
