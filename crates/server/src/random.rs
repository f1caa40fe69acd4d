//! The operating system's randomness.

use strata_api::{Error, Random};

pub(crate) struct System;

impl Random for System {
    fn bits(&self) -> Result<u128, Error> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes)
            .map_err(|error| Error::fault(format!("the system has no randomness: {error}")))?;
        Ok(u128::from_le_bytes(bytes))
    }
}

/// Names one state of a stored game. It is random and not a count, since a backup that is put back
/// would repeat counts.
pub(crate) fn revision() -> Result<i64, Error> {
    System.bits().map(|bits| bits as i64)
}
