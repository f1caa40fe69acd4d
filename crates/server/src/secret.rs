//! What nobody may guess: keys, seeds and the ids of games. All come from the operating system.

use serde::{Deserialize, Serialize};
use strata_variant::Seed;
use subtle::ConstantTimeEq;

use crate::problem::{Problem, Result};

/// A key or an invitation. It has no `Debug` or `Display`, so it cannot stray into a log.
#[derive(Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Secret(String);

impl Secret {
    pub(crate) fn new() -> Result<Self> {
        Ok(Self(format!("{:032x}", random()?)))
    }

    /// What a request says is a secret.
    pub(crate) fn claimed(text: &str) -> Self {
        Self(text.to_owned())
    }
}

impl PartialEq for Secret {
    fn eq(&self, other: &Self) -> bool {
        self.0.as_bytes().ct_eq(other.0.as_bytes()).into()
    }
}

pub(crate) fn seed() -> Result<Seed> {
    random().map(Seed)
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
