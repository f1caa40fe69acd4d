//! What nobody may guess: keys, seeds and the ids of games. All come from the operating system.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use strata_variant::Seed;

use crate::problem::{Problem, Result};

/// A key or an invitation. It has no `Debug` or `Display`, so it cannot stray into a log, and no
/// `PartialEq`: compare hashes, whose timing tells nothing.
#[derive(Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Secret(String);

/// What is stored in place of a [`Secret`]. A secret has 128 random bits, so it needs no salt.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Hash(#[serde(with = "hex")] [u8; 32]);

/// A [`Secret`] that is stored so that only the holder of a [`Seal`] can read it.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Sealed(#[serde(with = "hex")] [u8; 32]);

/// An encryption key that derives from a [`Secret`], and not from its [`Hash`](struct@Hash).
#[derive(Clone, Copy)]
pub(crate) struct Seal([u8; 32]);

impl Secret {
    pub(crate) fn new() -> Result<Self> {
        Ok(Self(format!("{:032x}", random()?)))
    }

    /// What a request or a file says is a secret.
    pub(crate) fn claimed(text: &str) -> Self {
        Self(text.trim().to_owned())
    }

    pub(crate) fn expose(&self) -> &str {
        &self.0
    }

    pub(crate) fn hash(&self) -> Hash {
        Hash(Sha256::digest(&self.0).into())
    }

    pub(crate) fn seal(&self) -> Seal {
        Seal(digest(b"seal", self.0.as_bytes()))
    }

    /// Another secret for each `purpose`, from which this one cannot be worked out.
    pub(crate) fn derive(&self, purpose: &str) -> Self {
        Self(hex::encode(&digest(self.0.as_bytes(), purpose.as_bytes())[..16]))
    }
}

impl Seal {
    /// `None` for a secret that [`Secret::new`] did not make.
    pub(crate) fn close(self, secret: &Secret) -> Option<Sealed> {
        Some(Sealed(self.apply(secret.0.as_bytes().try_into().ok()?, secret.hash())))
    }

    /// The secret that has `hash`, if this seal closed it.
    pub(crate) fn open(self, sealed: Sealed, hash: Hash) -> Option<Secret> {
        let secret = Secret(String::from_utf8(self.apply(sealed.0, hash).into()).ok()?);
        (secret.hash() == hash).then_some(secret)
    }

    /// Each secret has its own pad, since its hash goes into it.
    fn apply(self, bytes: [u8; 32], hash: Hash) -> [u8; 32] {
        let pad = digest(&self.0, &hash.0);
        std::array::from_fn(|index| bytes[index] ^ pad[index])
    }
}

fn digest(first: &[u8], second: &[u8]) -> [u8; 32] {
    Sha256::new().chain_update(first).chain_update([0]).chain_update(second).finalize().into()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_seal_that_closed_a_secret_opens_it() {
        let [host, other, secret] = [(); 3].map(|()| Secret::new().unwrap());
        let sealed = host.seal().close(&secret).unwrap();
        assert_eq!(host.seal().open(sealed, secret.hash()).unwrap().expose(), secret.expose());
        assert!(other.seal().open(sealed, secret.hash()).is_none());
        assert!(Seal(host.hash().0).open(sealed, secret.hash()).is_none());
    }
}
