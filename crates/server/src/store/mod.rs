//! The games on disk. Every call blocks until the database has answered.

mod clerk;
mod file;

use std::fs::File;
use std::path::Path;

use rusqlite::{Connection, OptionalExtension, params};
use serde_json::Value;
use strata_catalog::text::Document;

use self::clerk::Clerk;
use crate::problem::{Problem, Result};
use crate::{Error, limits};

pub(crate) struct Store {
    clerk: Clerk,
    _lock: File,
}

/// A game as it is now, with only the actions that the database lacks.
pub(crate) struct Change {
    pub(crate) id: String,
    pub(crate) outline: String,
    pub(crate) notes: String,
    pub(crate) summary: String,
    pub(crate) is_over: bool,
    pub(crate) has_people: bool,
    pub(crate) awaits_computer: bool,
    /// How many of the stored actions still stand.
    pub(crate) kept: usize,
    /// The actions after those.
    pub(crate) lines: Vec<String>,
}

pub(crate) struct Stored {
    pub(crate) record: String,
    pub(crate) notes: String,
}

impl Store {
    pub(crate) fn open(data: &Path) -> Result<Self, Error> {
        let (database, lock) = file::open(data).map_err(|cause| failure(data, cause))?;
        Ok(Self { clerk: Clerk::start(database)?, _lock: lock })
    }

    /// Moves the write-ahead log into the database, which is then one file.
    pub(crate) fn close(&self) {
        self.clerk.close();
    }

    /// Stores a new game, if there is room for it.
    pub(crate) fn add(&self, game: Change) -> Result<()> {
        self.clerk.run(move |database| {
            let is_unattended = !game.is_over && !game.has_people;
            for (applies, which, most, called) in [
                (true, "true", limits::STORED_GAMES, "stored games"),
                (!game.is_over, "is_over = 0", limits::OPEN_GAMES, "games in progress"),
                (is_unattended, "is_over = 0 AND NOT has_people", limits::COMPUTER_GAMES, "games between computers"),
            ] {
                let query = format!("SELECT count(*) FROM games WHERE {which}");
                if applies && database.query_row(&query, [], |row| row.get::<_, u32>(0))? >= most {
                    return Err(Problem::busy(format!("the server has its limit of {most} {called}; delete one first")));
                }
            }
            database.execute(
                "INSERT INTO games (id, has_people, is_over, awaits_computer, summary, notes, outline)
                 VALUES (?, ?, 0, 0, '', '', '')",
                params![game.id, game.has_people],
            )?;
            write(database, &game)
        })
    }

    pub(crate) fn save(&self, change: Change) -> Result<()> {
        self.clerk.run(move |database| write(database, &change))
    }

    pub(crate) fn load(&self, id: &str) -> Result<Stored> {
        let id = id.to_owned();
        self.clerk.run(move |database| read(database, &id))
    }

    pub(crate) fn delete(&self, id: &str) -> Result<()> {
        let id = id.to_owned();
        self.clerk.run(move |database| {
            Ok(database.execute("DELETE FROM games WHERE id = ?", [id]).map(drop)?)
        })
    }

    /// The summaries of up to `count` games that are over or are not, newest first, with their times.
    pub(crate) fn list(&self, is_over: bool, skipped: u32, count: u32) -> Result<Vec<Value>> {
        self.clerk.run(move |database| {
            let mut query = database.prepare_cached(
                "SELECT summary, started FROM games WHERE is_over = ? ORDER BY number DESC LIMIT ? OFFSET ?",
            )?;
            let rows = query.query_map(params![is_over, count, skipped], |row| row.try_into())?;
            let summary = |(summary, started): (String, i64)| {
                let mut summary: serde_json::Map<_, _> = serde_json::from_str(&summary).ok()?;
                summary.insert("started".to_owned(), started.into());
                Some(Value::Object(summary))
            };
            Ok(rows.collect::<Result<Vec<_>, _>>()?.into_iter().filter_map(summary).collect())
        })
    }

    pub(crate) fn awaiting_computers(&self) -> Result<Vec<String>> {
        self.clerk.run(|database| {
            let mut query =
                database.prepare("SELECT id FROM games WHERE is_over = 0 AND awaits_computer")?;
            Ok(query.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?)
        })
    }
}

pub(crate) fn export(data: &Path, id: &str) -> Result<String, Error> {
    let mut database = file::open_to_read(data).map_err(|cause| failure(data, cause))?;
    // One transaction, so that a move made meanwhile is wholly in or out.
    let stored =
        database.transaction().map_err(Problem::from).and_then(|database| read(&database, id));
    stored.map(|stored| stored.record).map_err(|problem| failure(data, problem.message))
}

pub(crate) fn failure(data: &Path, cause: String) -> Error {
    Error::Store { path: file::path(data), cause }
}

fn write(database: &Connection, change: &Change) -> Result<()> {
    let Change { id, outline, notes, summary, is_over, awaits_computer, kept, lines, .. } = change;
    let mut update = database.prepare_cached(
        "UPDATE games SET is_over = ?, awaits_computer = ?, summary = ?, notes = ?, outline = ?
         WHERE id = ? RETURNING number",
    )?;
    let game: i64 = update
        .query_row(params![is_over, awaits_computer, summary, notes, outline, id], |row| {
            row.get(0)
        })?;
    let kept = *kept as i64;
    database
        .prepare_cached("DELETE FROM actions WHERE game = ? AND number >= ?")?
        .execute([game, kept])?;
    let mut insert = database.prepare_cached("INSERT INTO actions VALUES (?, ?, ?)")?;
    for (number, line) in (kept..).zip(lines) {
        insert.execute(params![game, number, line])?;
    }
    Ok(())
}

fn read(database: &Connection, id: &str) -> Result<Stored> {
    let mut query =
        database.prepare_cached("SELECT number, outline, notes FROM games WHERE id = ?")?;
    let found: Option<(i64, String, String)> =
        query.query_row([id], |row| row.try_into()).optional()?;
    let (game, outline, notes) =
        found.ok_or_else(|| Problem::not_found(format!("there is no game `{id}`")))?;
    let mut query =
        database.prepare_cached("SELECT line FROM actions WHERE game = ? ORDER BY number")?;
    let lines = query.query_map([game], |row| row.get(0))?.collect::<Result<_, _>>()?;
    let record = strata_referee::fill_outline(&Document::new("", &outline), lines);
    let record =
        record.map_err(|_| Problem::unavailable(format!("the stored game `{id}` is damaged")))?;
    Ok(Stored { record, notes })
}
