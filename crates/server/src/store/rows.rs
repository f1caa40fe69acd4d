//! Reading and writing games in the database's tables. The caller holds a transaction.

use std::collections::HashMap;

use rusqlite::{Connection, OptionalExtension, params};
use serde_json::Value;
use strata_api::StoredGame;
use strata_room::Unsaved;

use crate::limits;
use crate::problem::{Problem, Result};

pub(crate) struct Change {
    pub(crate) id: String,
    /// The revision that the game was changed from; `None` for a new game.
    pub(crate) replaces: Option<i64>,
    pub(crate) revision: i64,
    pub(crate) unsaved: Unsaved,
}

pub(crate) struct Stored {
    pub(crate) revision: i64,
    pub(crate) game: StoredGame,
}

/// What is known of a stored game without loading it.
pub(crate) struct Head {
    pub(crate) revision: i64,
    pub(crate) deadline: Option<u64>,
}

pub(super) fn read(database: &Connection, id: &str) -> Result<Stored> {
    let query = "SELECT number, revision, outline, notes, messages
                 FROM games LEFT JOIN chats ON game = number WHERE id = ?";
    let found: Option<(i64, i64, String, String, Option<String>)> =
        database.prepare_cached(query)?.query_row([id], |row| row.try_into()).optional()?;
    let (game, revision, outline, notes, chat) =
        found.ok_or_else(|| Problem::not_found(format!("there is no game `{id}`")))?;
    let mut query = database
        .prepare_cached("SELECT line, time_left FROM actions WHERE game = ? ORDER BY number")?;
    let actions =
        query.query_map([game], |row| Ok((row.get::<_, String>(0)?, millis(row.get(1)?))))?;
    let (lines, times) = actions.collect::<Result<_, _>>()?;
    Ok(Stored { revision, game: StoredGame { outline, lines, times, notes, chat } })
}

/// Refuses a change to any revision but the stored one. `now` is the server's time, or 0 outside a server.
pub(super) fn write(database: &Connection, change: &Change, now: u64) -> Result<()> {
    let Change { id, revision, unsaved, .. } = change;
    let Unsaved { outline, notes, summary, is_over, awaits_computer, .. } = unsaved;
    let replaces = change.replaces.map_or_else(|| add(database, id, unsaved), Ok)?;
    let mut update = database.prepare_cached(
        "UPDATE games
         SET revision = ?, is_over = ?, awaits_computer = ?, summary = ?, notes = ?, outline = ?,
             deadline = ?, written = max(written, ?)
         WHERE id = ? AND revision = ? RETURNING number",
    )?;
    let (deadline, now) = (unsaved.deadline.map(u64::cast_signed), now.cast_signed());
    let values = params![
        revision,
        is_over,
        awaits_computer,
        summary,
        notes,
        outline,
        deadline,
        now,
        id,
        replaces
    ];
    let game: i64 = update.query_row(values, |row| row.get(0)).optional()?.ok_or_else(stale)?;
    let kept = unsaved.kept as i64;
    database
        .prepare_cached("DELETE FROM actions WHERE game = ? AND number >= ?")?
        .execute([game, kept])?;
    let mut insert = database.prepare_cached("INSERT INTO actions VALUES (?, ?, ?, ?)")?;
    for ((number, line), left) in (kept..).zip(&unsaved.lines).zip(&unsaved.times) {
        insert.execute(params![game, number, line, left.map(u64::cast_signed)])?;
    }
    if let Some(chat) = &unsaved.chat {
        database
            .prepare_cached("REPLACE INTO chats VALUES (?, ?)")?
            .execute(params![game, chat])?;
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

/// The revision and the deadline of each game.
pub(super) fn heads(database: &Connection) -> Result<HashMap<String, Head>> {
    let mut query = database.prepare_cached("SELECT id, revision, deadline FROM games")?;
    let heads = query.query_map([], |row| {
        Ok((row.get(0)?, Head { revision: row.get(1)?, deadline: millis(row.get(2)?) }))
    })?;
    Ok(heads.collect::<Result<_, _>>()?)
}

/// The latest time that any server has stored.
pub(super) fn uptime(database: &Connection) -> Result<u64> {
    let query = "SELECT max(uptime, (SELECT coalesce(max(written), 0) FROM games)) FROM server";
    Ok(millis(database.prepare_cached(query)?.query_row([], |row| row.get(0))?).unwrap_or(0))
}

pub(super) fn write_uptime(database: &Connection, now: u64) -> Result<()> {
    database
        .prepare_cached("UPDATE server SET uptime = max(uptime, ?)")?
        .execute([now.cast_signed()])?;
    Ok(())
}

fn millis(stored: Option<i64>) -> Option<u64> {
    stored?.try_into().ok()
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
