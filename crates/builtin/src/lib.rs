//! The one place that links the shipped variants.
//!
//! This crate is internal to Strata, and may change in any release.

use std::sync::Arc;

pub use strata_fairy_chess::import;
use strata_registry::{Error, Variant};

// A crate that is never named is not linked, and registers nothing.
use strata_alexander as _;
use strata_fairy_chess as _;
use strata_feudal_3d as _;
use strata_flying_circus as _;
use strata_star_cruiser_3d as _;

/// Every variant that is linked into the program, in the order of their ids.
pub fn variants() -> Result<Vec<Arc<dyn Variant>>, Error> {
    strata_registry::linked()
}
