//! What nobody may guess: keys, seeds and the ids of games.

use strata_room::Secret;
use strata_variant::Seed;

use crate::Result;

/// A source of randomness that is fit for keys.
pub trait Random {
    /// New bits.
    fn bits(&self) -> Result<u128>;

    /// A new key or invitation.
    fn secret(&self) -> Result<Secret> {
        self.bits().map(Secret::from_random)
    }

    /// A new game's seed.
    fn seed(&self) -> Result<Seed> {
        self.bits().map(Seed)
    }

    /// Twelve characters that are hard to mistake for each other.
    fn game_id(&self) -> Result<String> {
        const LETTERS: &[u8; 32] = b"abcdefghijkmnpqrstuvwxyz23456789";
        let bytes = self.bits()?.to_le_bytes();
        Ok(bytes[..12].iter().map(|byte| char::from(LETTERS[usize::from(byte % 32)])).collect())
    }
}
