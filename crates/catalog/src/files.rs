//! Reading the files that people write.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use strata_document::{Document, FileError, PATH_ADVICE, Place};

/// No file that Strata reads is larger than this.
pub const MOST_BYTES: usize = 64 << 20;

/// Reads a file in any encoding that [`Document::decode`] takes.
pub fn read(path: &Path) -> Result<Document, FileError> {
    read_at_most(path, MOST_BYTES)
}

/// The same for a kind of file that has a lower limit, in whole MiB.
pub(crate) fn read_at_most(path: &Path, most: usize) -> Result<Document, FileError> {
    let name = path.display().to_string();
    let failed = |cause: String| FileError::new(Place::whole(&name), cause);
    let mut bytes = Vec::new();
    let is_for_windows = !cfg!(windows) && name.contains('\\');
    let advice = if is_for_windows { PATH_ADVICE } else { "" };
    File::open(path)
        .and_then(|file| file.take(most as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| failed(describe(&error) + advice))?;
    if bytes.len() > most {
        return Err(failed(format!("the file is over {} MiB", most >> 20)));
    }
    Document::decode(&name, &bytes)
}

/// An I/O error without the system's number for it.
pub fn describe(error: &io::Error) -> String {
    match error.raw_os_error() {
        #[cfg(not(target_family = "wasm"))]
        Some(number) => errno::Errno(number).to_string().to_lowercase(),
        _ => error.to_string(),
    }
}
