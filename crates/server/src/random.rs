//! What nobody may guess: keys, seeds and the ids of games. All come from the operating system.

use strata_room::Secret;
use strata_variant::Seed;

use crate::problem::{Problem, Result};

pub(crate) fn secret() -> Result<Secret> {
    random().map(Secret::from_random)
}

pub(crate) fn seed() -> Result<Seed> {
    random().map(Seed)
}

/// Names one state of a stored game. It is random and not a count, since a backup that is put back
/// would repeat counts.
pub(crate) fn revision() -> Result<i64> {
    random().map(|bits| bits as i64)
}

/// Twelve characters that are hard to mistake for each other.
pub(crate) fn game_id() -> Result<String> {
    const LETTERS: &[u8; 32] = b"abcdefghijkmnpqrstuvwxyz23456789";
    let bytes = random()?.to_le_bytes();
    Ok(bytes[..12].iter().map(|byte| char::from(LETTERS[usize::from(byte % 32)])).collect())
}

fn random() -> Result<u128> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes)
        .map_err(|error| Problem::fault(format!("the system has no randomness: {error}")))?;
    Ok(u128::from_le_bytes(bytes))
}
