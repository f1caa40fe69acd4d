//! Keeping a variant's panic from taking its host down.

use strata_variant::catch_panic;

use crate::Error;

/// Runs `work`, and turns a panic into an [`Error::Fault`] that blames the variant `id`.
pub fn guard<T>(id: &str, work: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    catch_panic(work).unwrap_or_else(|cause| Err(Error::Fault(format!("`{id}` panicked: {cause}"))))
}
