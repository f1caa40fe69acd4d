//! Reading piped input a line at a time, with a limit on the length of one.

use std::io::{self, BufRead, Read};

use strata_catalog::files::MOST_BYTES;

/// The next line, trimmed, or why it is not text; `None` at the end of the input.
pub(crate) fn next(input: &mut impl BufRead) -> io::Result<Option<Result<String, String>>> {
    let mut bytes = Vec::new();
    if input.take(MOST_BYTES as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() > MOST_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(format!("the line is over {} MiB", MOST_BYTES >> 20))));
    }
    Ok(Some(match str::from_utf8(&bytes) {
        Ok(line) => Ok(line.trim_start_matches('\u{FEFF}').trim().to_owned()),
        Err(error) => Err(format!("byte {} is not UTF-8", error.valid_up_to() + 1)),
    }))
}
