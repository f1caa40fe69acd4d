//! Opening the database file: one server at a time, and only a schema that this release knows.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, OpenFlags};
use strata_catalog::text::describe;

/// Migration n takes the schema from version n to n + 1. A released one is never edited.
const MIGRATIONS: [&str; 1] = [include_str!("schema.sql")];
/// "Stra", to tell this file from other programs' databases.
const APPLICATION: u32 = 0x5374_7261;
/// What SQLite calls the database's write-ahead log.
const LOG: &str = "games.sqlite-wal";

pub(super) fn path(data: &Path) -> PathBuf {
    data.join("games.sqlite")
}

/// The database, made or brought up to date, and the lock that keeps other servers out.
pub(super) fn open(data: &Path) -> Result<(Connection, File), String> {
    fs::create_dir_all(data).map_err(|error| describe(&error))?;
    let lock = private_file(&data.join("server.lock"))?;
    lock.try_lock().map_err(|error| match error {
        TryLockError::WouldBlock => {
            "another server is using it; use that one, or another `--data`".to_owned()
        }
        TryLockError::Error(error) => describe(&error),
    })?;
    // SQLite would take this for a new database, and wipe the log.
    let has_content = |path| fs::metadata(path).is_ok_and(|about| about.len() > 0);
    if !has_content(path(data)) && has_content(data.join(LOG)) {
        return Err(format!(
            "it is empty or gone, but {LOG} beside it is not; put it back, or delete that too"
        ));
    }
    private_file(&path(data))?;
    let mut database = Connection::open(path(data)).map_err(|error| error.to_string())?;
    let version = version(&database)?;
    prepare(&mut database, version).map_err(|error| error.to_string())?;
    Ok((database, lock))
}

pub(super) fn open_to_read(data: &Path) -> Result<Connection, String> {
    fs::metadata(path(data)).map_err(|error| describe(&error))?;
    let database = Connection::open_with_flags(path(data), OpenFlags::SQLITE_OPEN_READ_ONLY);
    let database = database.map_err(|error| error.to_string())?;
    version(&database).map(|_| database)
}

/// Makes the file if there is none, for its owner's eyes only: it holds keys and secrets.
fn private_file(path: &Path) -> Result<File, String> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).read(true).open(path).map_err(|error| describe(&error))
}

fn version(database: &Connection) -> Result<usize, String> {
    let query = "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema)
                 FROM pragma_user_version, pragma_application_id";
    let (version, application, tables): (i64, i64, i64) = database
        .busy_timeout(Duration::from_secs(2))
        .and_then(|()| database.query_row(query, [], |row| row.try_into()))
        .map_err(|error| error.to_string())?;
    if application != i64::from(APPLICATION) && (version, tables) != (0, 0) {
        return Err("this is another program's database".to_owned());
    }
    usize::try_from(version).ok().filter(|&version| version <= MIGRATIONS.len()).ok_or_else(|| {
        format!("this Strata reads schemas up to version {}, not {version}", MIGRATIONS.len())
    })
}

fn prepare(database: &mut Connection, version: usize) -> rusqlite::Result<()> {
    // FULL, because a move that was acknowledged must outlast a power cut too.
    database.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;",
    )?;
    for (done, migration) in MIGRATIONS.iter().enumerate().skip(version) {
        let transaction = database.transaction()?;
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "application_id", APPLICATION)?;
        transaction.pragma_update(None, "user_version", done as u32 + 1)?;
        transaction.commit()?;
    }
    Ok(())
}
