//! The files that SQLite leaves beside a database after a crash. It applies them to whatever file has
//! the database's name, which would wreck a backup that has been put back. The offsets here are from
//! <https://sqlite.org/fileformat.html>.
//!
//! Call these before connecting: closing any handle to a file drops the process's locks on it.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use rusqlite::{Connection, ErrorCode, OpenFlags};
use strata_catalog::files::describe;

pub(super) const JOURNAL: &str = "-journal";
/// The write-ahead log, which databases of schema 1 use.
pub(super) const WAL: &str = "-wal";
const WAL_INDEX: &str = "-shm";

const JOURNAL_MAGIC: [u8; 8] = [0xD9, 0xD5, 0x05, 0xF9, 0x20, 0xA1, 0x63, 0xD7];
const HEADER_BYTES: usize = 100;
/// Where the database's header counts its commits.
const COMMITS_AT: usize = 24;

pub(super) fn beside(database: &Path, suffix: &str) -> PathBuf {
    let mut name = database.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Renames each journal that was not written for this very file, and says so.
pub(super) fn set_aside_foreign(database: &Path, warn: &dyn Fn(&str)) -> Result<(), String> {
    let wal = beside(database, WAL);
    // SQLite would take this for a new database, and wipe the log.
    if size(database) == 0 && size(&wal) > 0 {
        let wal = wal.display();
        return Err(format!(
            "it is empty or gone, but {wal} beside it is not; put it back, or delete that too"
        ));
    }
    let check = || {
        if uses_wal(database)? && is_wal_short(database)? {
            let wal = wal.display();
            warn(&format!("{wal} is missing or cut short, so the latest games and moves are lost"));
        }
        if has_foreign_journal(database)? {
            set_aside(database, JOURNAL, warn)?;
        }
        if size(&wal) > 0 && (!uses_wal(database)? || is_malformed(database)) {
            set_aside(database, WAL, warn)?;
        }
        Ok(())
    };
    check().map_err(|error| describe(&error))
}

/// Whether SQLite would read the file rightly without making or changing any other.
pub(super) fn is_readable_in_place(database: &Path) -> io::Result<bool> {
    Ok(!uses_wal(database)? && size(&beside(database, WAL)) == 0 && !has_foreign_journal(database)?)
}

/// What is wrong with the structure of the database, if anything.
pub(super) fn damage(database: &Connection) -> rusqlite::Result<Option<String>> {
    match database.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0)) {
        Ok(verdict) => Ok((verdict != "ok").then(|| verdict.replace('\n', " "))),
        Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseCorrupt) => {
            Ok(Some(error.to_string()))
        }
        Err(error) => Err(error),
    }
}

/// A connection that only reads does not move the log into the file.
fn is_malformed(database: &Path) -> bool {
    let connection = Connection::open_with_flags(database, OpenFlags::SQLITE_OPEN_READ_ONLY);
    matches!(connection.and_then(|connection| damage(&connection)), Ok(Some(_)))
}

/// A journal holds the old pages of one commit, the header's among them. Its database has that header
/// still, or counts one commit more.
fn has_foreign_journal(database: &Path) -> io::Result<bool> {
    let path = beside(database, JOURNAL);
    let journal = start(&path, usize::MAX)?;
    if !journal.starts_with(&JOURNAL_MAGIC) {
        return Ok(false);
    }
    let header = start(database, HEADER_BYTES)?;
    let commits = number(&header, COMMITS_AT);
    let is_own = match old_header(&journal) {
        Some(old) => old == header || number(old, COMMITS_AT).wrapping_add(1) == commits,
        // The commit was the file's first.
        None => commits <= 1,
    };
    // If the journal has changed meanwhile, a running server is writing it.
    Ok(!is_own && start(&path, usize::MAX)? == journal)
}

fn old_header(journal: &[u8]) -> Option<&[u8]> {
    let (sector, page) = (number(journal, 20) as usize, number(journal, 24) as usize);
    // A record is a page's number, the page and a checksum.
    let mut records = journal.get(sector..)?.chunks_exact(page + 8);
    records.find(|record| number(record, 0) == 1)?.get(4..4 + HEADER_BYTES)
}

fn uses_wal(database: &Path) -> io::Result<bool> {
    Ok(start(database, HEADER_BYTES)?.get(18) == Some(&2))
}

/// Whether the log's index counts pages that are in neither the log nor the database.
fn is_wal_short(database: &Path) -> io::Result<bool> {
    let index = start(&beside(database, WAL_INDEX), HEADER_BYTES)?;
    // The index is in the machine's own byte order.
    let [logged, moved] = [16, 96].map(|at| u32::from_ne_bytes(number(&index, at).to_be_bytes()));
    let page = number(&start(database, HEADER_BYTES)?, 16) >> 16;
    let needed = 32 + u64::from(logged) * u64::from(24 + page);
    Ok(logged > moved && size(&beside(database, WAL)) < needed)
}

fn set_aside(database: &Path, suffix: &str, warn: &dyn Fn(&str)) -> io::Result<()> {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
    let (from, to) = (beside(database, suffix), beside(database, &format!("{suffix}.{now}")));
    fs::rename(&from, &to)?;
    warn(&format!(
        "{} was left by another copy of the database, so it is not used; it is now {}",
        from.display(),
        to.display()
    ));
    Ok(())
}

/// Up to `most` bytes of a file; none, if there is no such file.
fn start(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(most as u64).read_to_end(&mut bytes)) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
        _ => Ok(bytes),
    }
}

/// The big-endian number at `at`; 0 past the end.
fn number(bytes: &[u8], at: usize) -> u32 {
    bytes.get(at..).and_then(<[u8]>::first_chunk).map_or(0, |bytes| u32::from_be_bytes(*bytes))
}

fn size(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |about| about.len())
}
