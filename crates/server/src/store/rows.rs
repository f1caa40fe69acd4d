//! Reading and writing games in the database's tables. The caller holds a transaction.

use rusqlite::{Connection, OptionalExtension, params};
use serde_json::Value;
use strata_document::Document;

use crate::limits;
use crate::problem::{Problem, Result};
use strata_room::Unsaved;

pub(crate) struct Change {
    pub(crate) id: String,
    /// The revision that the game was changed from; `None` for a new game.
    pub(crate) replaces: Option<i64>,
    pub(crate) revision: i64,
    pub(crate) unsaved: Unsaved,
}

pub(crate) struct Stored {
    pub(crate) revision: i64,
    pub(crate) notes: String,
    outline: String,
    lines: Vec<String>,
}

impl Stored {
    pub(crate) fn into_record(self, id: &str) -> Result<Document> {
        let record = strata_referee::fill_outline(&Document::new("", &self.outline), self.lines)
            .map_err(|_| Problem::unavailable(format!("the stored game `{id}` is damaged")))?;
        Ok(Document::new(format!("game {id}"), &record))
    }
}

pub(super) fn read(database: &Connection, id: &str) -> Result<Stored> {
    let query = "SELECT number, revision, outline, notes FROM games WHERE id = ?";
    let found: Option<(i64, i64, String, String)> =
        database.prepare_cached(query)?.query_row([id], |row| row.try_into()).optional()?;
    let (game, revision, outline, notes) =
        found.ok_or_else(|| Problem::not_found(format!("there is no game `{id}`")))?;
    let mut query =
        database.prepare_cached("SELECT line FROM actions WHERE game = ? ORDER BY number")?;
    let lines = query.query_map([game], |row| row.get(0))?.collect::<Result<_, _>>()?;
    Ok(Stored { revision, notes, outline, lines })
}

/// Refuses a change to any revision but the stored one.
pub(super) fn write(database: &Connection, change: &Change) -> Result<()> {
    let Change { id, revision, unsaved, .. } = change;
    let Unsaved { outline, notes, summary, is_over, awaits_computer, .. } = unsaved;
    let replaces = change.replaces.map_or_else(|| add(database, id, unsaved), Ok)?;
    let mut update = database.prepare_cached(
        "UPDATE games
         SET revision = ?, is_over = ?, awaits_computer = ?, summary = ?, notes = ?, outline = ?
         WHERE id = ? AND revision = ? RETURNING number",
    )?;
    let values = params![revision, is_over, awaits_computer, summary, notes, outline, id, replaces];
    let game: i64 = update.query_row(values, |row| row.get(0)).optional()?.ok_or_else(stale)?;
    let kept = unsaved.kept as i64;
    database
        .prepare_cached("DELETE FROM actions WHERE game = ? AND number >= ?")?
        .execute([game, kept])?;
    let mut insert = database.prepare_cached("INSERT INTO actions VALUES (?, ?, ?)")?;
    for (number, line) in (kept..).zip(&unsaved.lines) {
        insert.execute(params![game, number, line])?;
    }
    Ok(())
}

pub(super) fn delete(database: &Connection, id: &str, revision: Option<i64>) -> Result<()> {
    let query = "DELETE FROM games WHERE id = ? AND revision = ?";
    if database.execute(query, params![id, revision])? == 0 { Err(stale()) } else { Ok(()) }
}

/// The summaries of up to `count` games that are over or are not, newest first, with their times.
pub(super) fn list(
    database: &Connection,
    is_over: bool,
    skipped: u32,
    count: u32,
) -> Result<Vec<Value>> {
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
}

/// How many games meet the SQL `condition`.
pub(super) fn count(database: &Connection, condition: &'static str) -> Result<u32> {
    let query = format!("SELECT count(*) FROM games WHERE {condition}");
    Ok(database.query_row(&query, [], |row| row.get(0))?)
}

/// Makes an empty row for a new game, if there is room for it, and returns the row's revision.
fn add(database: &Connection, id: &str, game: &Unsaved) -> Result<i64> {
    let is_unattended = !game.is_over && !game.has_people;
    let unattended = "is_over = 0 AND NOT has_people";
    for (applies, condition, most, called) in [
        (true, "true", limits::STORED_GAMES, "stored games"),
        (!game.is_over, "is_over = 0", limits::OPEN_GAMES, "games in progress"),
        (is_unattended, unattended, limits::COMPUTER_GAMES, "games between computers"),
    ] {
        if applies && count(database, condition)? >= most {
            let message = format!("the server has its limit of {most} {called}; delete one first");
            return Err(Problem::busy(message));
        }
    }
    let insert =
        "INSERT INTO games (id, has_people, is_over, awaits_computer, summary, notes, outline)
                  VALUES (?, ?, 0, 0, '', '', '') RETURNING revision";
    Ok(database.query_row(insert, params![id, game.has_people], |row| row.get(0))?)
}

fn stale() -> Problem {
    Problem::stale("another program has changed this game meanwhile, so nothing was done")
}
