//! Opening the database file. It uses a rollback journal and no write-ahead log, so that every commit
//! is in the one file that people copy.

use std::fs::{self, OpenOptions};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, OpenFlags, Transaction, TransactionBehavior};
use strata_catalog::files::describe;

use super::journals::{self, JOURNAL, WAL};
use super::migrations;

/// How long to wait for another program's lock.
const LOCK_WAIT: Duration = Duration::from_secs(5);

pub(super) fn path(data: &Path) -> PathBuf {
    data.join("games.sqlite")
}

/// The database, made or brought up to date. `warn` hears of anything that may have been lost.
pub(super) fn open(data: &Path, warn: &dyn Fn(&str)) -> Result<Connection, String> {
    let path = path(data);
    fs::create_dir_all(data).map_err(|error| describe(&error))?;
    let was_empty = fs::metadata(&path).is_ok_and(|about| about.len() == 0);
    journals::set_aside_foreign(&path, warn)?;
    create_private(&path).map_err(|error| describe(&error))?;
    let mut database = connect(&path, OpenFlags::default()).map_err(|error| error.to_string())?;
    let version = migrations::version(&database)?;
    if let Some(damage) = journals::damage(&database).map_err(|error| error.to_string())? {
        return Err(format!("it is damaged, and is left as it is; put a backup back ({damage})"));
    }
    if was_empty {
        warn(&format!("{} was an empty file, so it starts with no games", path.display()));
    }
    // EXTRA syncs the directory too, so that a commit outlasts a power cut. On macOS only `fullfsync`
    // reaches the disk. Without spills, the file is unchanged until a commit.
    let settings = "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA cache_spill = OFF;
                    PRAGMA secure_delete = ON; PRAGMA foreign_keys = ON;";
    let prepared = database.execute_batch(settings).and_then(|()| use_journal(&database));
    prepared.and_then(|()| migrations::run(&mut database, version)).map_err(|error| match error
        .sqlite_error_code()
    {
        Some(ErrorCode::DatabaseBusy) => {
            "another program has it open, so it cannot be upgraded; close that first".to_owned()
        }
        _ => error.to_string(),
    })?;
    if (1..migrations::LATEST).contains(&version) {
        warn(&format!("{} has been upgraded, so an earlier Strata cannot open it", path.display()));
    }
    Ok(database)
}

/// Takes the write lock at once, since SQLite does not wait for it in the middle of a transaction.
pub(super) fn begin_write(database: &mut Connection) -> rusqlite::Result<Transaction<'_>> {
    use_journal(database)?;
    database.transaction_with_behavior(TransactionBehavior::Immediate)
}

pub(super) fn check_exists(data: &Path) -> Result<(), String> {
    let advice = "if the server has a `--data`, give the same";
    fs::metadata(path(data)).map(drop).map_err(|error| format!("{}; {advice}", describe(&error)))
}

/// Runs `read` on the database, and changes nothing in the directory `data`.
pub(super) fn read_only<T>(
    data: &Path,
    read: impl FnOnce(&mut Connection) -> T,
) -> Result<T, String> {
    let path = path(data);
    check_exists(data)?;
    if journals::is_readable_in_place(&path).map_err(|error| describe(&error))? {
        let connected = connect(&path, OpenFlags::SQLITE_OPEN_READ_ONLY);
        let mut database = connected.map_err(|error| error.to_string())?;
        let probe = database.query_row("PRAGMA schema_version", [], |_| Ok(()));
        let needs_recovery =
            probe.is_err_and(|error| error.sqlite_error_code() == Some(ErrorCode::ReadOnly));
        if !needs_recovery && migrations::version(&database)? == migrations::LATEST {
            return Ok(read(&mut database));
        }
    }
    // Recovery and migration both write, so they are done on a copy.
    let copy = copy_with_journals(&path).map_err(|error| describe(&error))?;
    let mut database = open(copy.path(), &|_| {})?;
    Ok(read(&mut database))
}

fn connect(path: &Path, flags: OpenFlags) -> rusqlite::Result<Connection> {
    let database = Connection::open_with_flags(path, flags - OpenFlags::SQLITE_OPEN_URI)?;
    database.busy_timeout(LOCK_WAIT)?;
    Ok(database)
}

/// The mode is kept in the file, and another program may have changed it.
fn use_journal(database: &Connection) -> rusqlite::Result<()> {
    // A connection notices the file's mode only when it reads.
    database.prepare_cached("PRAGMA schema_version")?.query_row([], |_| Ok(()))?;
    database.pragma_update(None, "journal_mode", "DELETE")
}

/// Makes the file if there is none, and keeps it for its owner's eyes: it holds the games' secrets.
fn create_private(path: &Path) -> io::Result<()> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let file = options.create(true).append(true).open(path)?;
    // A backup that is put back may be open to all. Not every file system or owner lets that change.
    #[cfg(unix)]
    drop(file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o600)));
    drop(file);
    Ok(())
}

fn copy_with_journals(database: &Path) -> io::Result<tempfile::TempDir> {
    let copy = tempfile::tempdir()?;
    for suffix in ["", JOURNAL, WAL] {
        let [from, to] = [database, &path(copy.path())].map(|path| journals::beside(path, suffix));
        if fs::exists(&from)? {
            create_private(&to)?;
            io::copy(&mut fs::File::open(from)?, &mut fs::File::create(to)?)?;
        }
    }
    Ok(copy)
}
