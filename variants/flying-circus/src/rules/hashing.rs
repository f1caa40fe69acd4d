//! The hash that keys of positions are made of.

/// Hashes two words, differently for each `lane`, by folding their 128-bit product. Hashing whole
/// bitboards on demand leaves nothing to update when a move is made.
#[inline(always)]
pub(crate) fn mix(lane: u64, one: u64, other: u64) -> u64 {
    const GOLDEN: u64 = 0x9E37_79B9_7F4A_7C15;
    const ROOT_THREE: u64 = 0xBB67_AE85_84CA_A73B;
    let odd = 2 * lane + 1;
    let product = u128::from(one ^ GOLDEN.wrapping_mul(odd))
        * u128::from(other ^ ROOT_THREE.wrapping_mul(odd));
    (product >> 64) as u64 ^ product as u64
}
