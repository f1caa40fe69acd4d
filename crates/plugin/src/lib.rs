//! The boundary between Strata and a variant in a shared library or a WebAssembly module.
//!
//! Rust's own ABI is not stable, so a plugin exports three C functions, and JSON messages pass
//! through them. [`export!`] writes the plugin's side; `load`, behind the `host` feature, is the other.
//!
//! Depend on `strata-games-sdk`, which re-exports what authors need. The rest may change in any release.

#![allow(unsafe_code)]

#[cfg(feature = "host")]
mod channel;
mod guest;
#[cfg(all(feature = "host", not(target_family = "wasm")))]
mod library;
#[cfg(feature = "host")]
mod remote;
mod wire;

#[cfg(feature = "host")]
pub use channel::Channel;
#[doc(hidden)]
pub use guest::{Guest, free};
#[cfg(all(feature = "host", not(target_family = "wasm")))]
pub use library::{LoadError, load, locate};
#[cfg(feature = "host")]
pub use remote::remote;
#[doc(hidden)]
pub use strata_registry::erase as __erase;

/// The version of the three functions and their messages. A host loads this one and all before it.
pub const ABI_VERSION: u32 = 3;
