//! Keys and invitations, and the forms in which they are stored.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// A key or an invitation. It has no `Debug` or `Display`, so it cannot stray into a log, and no
/// `PartialEq`: compare hashes, whose timing tells nothing.
#[derive(Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Secret(String);

/// What is stored in place of a [`Secret`]. A secret has 128 random bits, so it needs no salt.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Hash(#[serde(with = "hex")] [u8; 32]);

/// A [`Secret`] that is stored so that only the holder of a [`Seal`] can read it.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Sealed(#[serde(with = "hex")] [u8; 32]);

/// An encryption key that derives from a [`Secret`], and not from its [`Hash`](struct@Hash).
#[derive(Clone, Copy)]
pub struct Seal([u8; 32]);

impl Secret {
    /// A new one, out of bits that nobody can guess.
    pub fn from_random(bits: u128) -> Self {
        Self(format!("{bits:032x}"))
    }

    /// What a request or a file says is a secret.
    pub fn claimed(text: &str) -> Self {
        Self(text.trim().to_owned())
    }

    /// Its text, for a link or a file.
    pub fn expose(&self) -> &str {
        &self.0
    }

    /// What may be stored and compared in its place.
    pub fn hash(&self) -> Hash {
        Hash(Sha256::digest(&self.0).into())
    }

    /// The key for what only this secret's holder may read.
    pub fn seal(&self) -> Seal {
        Seal(digest(b"seal", self.0.as_bytes()))
    }

    /// Another secret for each `purpose`, from which this one cannot be worked out.
    pub fn derive(&self, purpose: &str) -> Self {
        Self(hex::encode(&digest(self.0.as_bytes(), purpose.as_bytes())[..16]))
    }
}

impl Seal {
    /// `None` for a secret that [`Secret::from_random`] did not make.
    pub fn close(self, secret: &Secret) -> Option<Sealed> {
        Some(Sealed(self.apply(secret.0.as_bytes().try_into().ok()?, secret.hash())))
    }

    /// The secret that has `hash`, if this seal closed it.
    pub fn open(self, sealed: Sealed, hash: Hash) -> Option<Secret> {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_seal_that_closed_a_secret_opens_it() {
        let [host, other, secret] = [1, 2, 3].map(Secret::from_random);
        let sealed = host.seal().close(&secret).unwrap();
        assert_eq!(host.seal().open(sealed, secret.hash()).unwrap().expose(), secret.expose());
        assert!(other.seal().open(sealed, secret.hash()).is_none());
        assert!(Seal(host.hash().0).open(sealed, secret.hash()).is_none());
    }
}
