//! Keeping a variant's panic from taking its host down.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::Error;

/// Runs `work`, and turns a panic into an [`Error::Fault`] that blames the variant `id`.
pub fn guard<T>(id: &str, work: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let message = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no message");
        Err(Error::Fault(format!("`{id}` panicked: {message}")))
    })
}
