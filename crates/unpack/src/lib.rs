//! The small module that decompresses a site's other modules. They are stored as LZMA, which is a quarter smaller
//! than the gzip that most hosts offer, and which no browser reads by itself.
//!
//! This crate is internal to Strata, and may change in any release.

use std::io::Read;

/// The content of a `.lzma` file; nothing if that is damaged.
pub fn unpack(packed: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let reader = lzma_rust2::LzmaReader::new_mem_limit(packed, u32::MAX, None);
    reader.and_then(|mut reader| reader.read_to_end(&mut bytes)).map_or(Vec::new(), |_| bytes)
}

#[cfg(target_family = "wasm")]
strata_platform::export_call!(unpack);
