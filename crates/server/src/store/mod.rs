//! The games on disk. Other programs may use the database too, another server among them.

mod file;
mod journals;
mod migrations;
mod rows;
mod worker;

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

use rusqlite::Connection;
use serde_json::Value;

pub(crate) use self::rows::{Change, Head, Stored};
use self::worker::Worker;
use crate::error::Error;
use crate::problem::{Problem, Result};
use crate::uptime::Uptime;

pub(crate) struct Store {
    worker: Worker,
    pub(crate) uptime: Arc<Uptime>,
    /// SQLite's `data_version` when the games' heads were last read, and when the time was.
    heads_seen: Arc<AtomicI64>,
    time_seen: Arc<AtomicI64>,
}

/// What a database holds when it is opened.
pub(crate) struct Contents {
    pub(crate) games: u32,
    /// The games in which a computer is to act.
    pub(crate) awaiting_computers: Vec<String>,
}

impl Store {
    /// For a server that friends reach at `url`.
    pub(crate) fn open(
        data: &Path,
        url: &str,
        warn: &dyn Fn(&str),
    ) -> Result<(Self, Contents), Error> {
        let database = file::open(data, warn).map_err(|cause| failure(data, cause))?;
        let contents = contents(&database).map_err(|problem| failure(data, problem.message))?;
        let uptime = rows::uptime(&database).map_err(|problem| failure(data, problem.message))?;
        // Games can still be watched on a disk that is full.
        if let Err(error) = database.execute("UPDATE server SET url = ?1 WHERE url != ?1", [url]) {
            warn(&failure(data, error.to_string()).to_string());
        }
        let (worker, uptime) = (Worker::start(database)?, Arc::new(Uptime::new(uptime)));
        let (heads_seen, time_seen) = Default::default();
        Ok((Self { worker, uptime, heads_seen, time_seen }, contents))
    }

    /// Blocks until what has been asked for is on disk.
    pub(crate) fn close(&self) {
        self.worker.close();
    }

    pub(crate) async fn save(&self, change: Change) -> Result<()> {
        self.write_at(move |database, now| rows::write(database, &change, now)).await
    }

    /// Stores the time. If that fails, the time goes back to what is stored.
    pub(crate) async fn save_time(&self) {
        if self.write_at(rows::write_uptime).await.is_err() {
            self.uptime.roll_back();
        }
    }

    pub(crate) async fn load(&self, id: &str) -> Result<Stored> {
        let id = id.to_owned();
        self.read_in_time(move |database, _| rows::read(database, &id)).await
    }

    pub(crate) async fn delete(&self, id: &str, revision: Option<i64>) -> Result<()> {
        let id = id.to_owned();
        self.worker.write(move |database| rows::delete(database, &id, revision)).await
    }

    pub(crate) async fn list(&self, is_over: bool, skipped: u32, count: u32) -> Result<Vec<Value>> {
        self.worker.read(move |database| rows::list(database, is_over, skipped, count)).await
    }

    /// Each game's head: at the first call, and then if another program has written since the last.
    pub(crate) async fn heads_if_changed(&self) -> Result<Option<HashMap<String, Head>>> {
        let seen = Arc::clone(&self.heads_seen);
        let read = move |database: &Connection, version| {
            if version == seen.load(Ordering::Relaxed) {
                return Ok(None);
            }
            let heads = rows::heads(database)?;
            seen.store(version, Ordering::Relaxed);
            Ok(Some(heads))
        };
        self.read_in_time(read).await
    }

    /// Runs `read` with SQLite's `data_version`, once the time agrees with what other programs have written.
    async fn read_in_time<T: Send + 'static>(
        &self,
        read: impl FnOnce(&Connection, i64) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (seen, uptime) = (Arc::clone(&self.time_seen), Arc::clone(&self.uptime));
        let job = move |database: &Connection| {
            let version = database.pragma_query_value(None, "data_version", |row| row.get(0))?;
            if version != seen.load(Ordering::Relaxed) {
                uptime.follow(rows::uptime(database)?);
                seen.store(version, Ordering::Relaxed);
            }
            read(database, version)
        };
        self.worker.read(job).await
    }

    /// Runs `write`, which stores the time that it is given.
    async fn write_at(
        &self,
        write: impl FnOnce(&Connection, u64) -> Result<()> + Send + 'static,
    ) -> Result<()> {
        let now = self.uptime.now();
        self.worker.write(move |database| write(database, now)).await?;
        self.uptime.note_stored(now);
        Ok(())
    }
}

/// The record of the game `id`.
pub(crate) fn export(data: &Path, id: &str) -> Result<String, Error> {
    // One transaction, so that a move made meanwhile is wholly in or out.
    let read = |database: &mut Connection| rows::read(&*database.transaction()?, id);
    let stored = file::read_only(data, read).map_err(|cause| failure(data, cause))?;
    let record = stored.map_err(|problem| problem.message).and_then(|it| it.game.record(id));
    record.map(|record| record.text().to_owned()).map_err(|cause| failure(data, cause))
}

/// Saves what `change` makes of the game `id`. Returns its value, after the server's last URL.
pub(crate) fn edit<T>(
    data: &Path,
    id: &str,
    warn: &dyn Fn(&str),
    change: impl FnOnce(Stored) -> Result<(Option<Change>, T)>,
) -> Result<(String, T), Error> {
    let database = file::check_exists(data).and_then(|()| file::open(data, warn));
    let mut database = database.map_err(|cause| failure(data, cause))?;
    let edit = || {
        let transaction = file::begin_write(&mut database)?;
        let url = transaction.query_row("SELECT url FROM server", [], |row| row.get(0))?;
        let (change, value) = change(rows::read(&transaction, id)?)?;
        change.map_or(Ok(()), |change| rows::write(&transaction, &change, 0))?;
        transaction.commit()?;
        Ok((url, value))
    };
    edit().map_err(|problem: Problem| failure(data, problem.message))
}

fn contents(database: &Connection) -> Result<Contents> {
    let mut query =
        database.prepare("SELECT id FROM games WHERE is_over = 0 AND awaits_computer")?;
    let awaiting_computers = query.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
    Ok(Contents { games: rows::count(database, "true")?, awaiting_computers })
}

fn failure(data: &Path, cause: String) -> Error {
    Error::Store { path: file::path(data), cause }
}
