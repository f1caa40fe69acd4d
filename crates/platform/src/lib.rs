//! What the standard library cannot do in a browser's WebAssembly: read the clock, and catch a panic.
//!
//! There, both call functions that the client's `site/module.js` gives to each module.
//!
//! Depend on `strata-games-sdk`, which re-exports what authors need. The rest may change in any release.

#[cfg(target_family = "wasm")]
mod browser;

use std::any::Any;
/// A point in time. It is the standard library's, except in a browser, where that one panics.
#[cfg(not(target_family = "wasm"))]
pub use std::time::Instant;

#[cfg(target_family = "wasm")]
pub use browser::{Instant, catch_panic, take_bytes};

/// What `work` gives, or else the message of its panic. In a browser, what `work` owned is then never dropped.
#[cfg(not(target_family = "wasm"))]
pub fn catch_panic<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(work)).map_err(|panic| message(&*panic))
}

fn message(panic: &(dyn Any + Send)) -> String {
    let text = panic.downcast_ref::<String>().map(String::as_str);
    text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no message").to_owned()
}
