//! The variants that are linked into this program.

use std::sync::Arc;

use crate::{Error, Variant};

/// What [`register!`](crate::register) submits.
#[derive(Debug)]
pub struct Registration(fn() -> Result<Arc<dyn Variant>, Error>);

impl Registration {
    /// The registration of `G`.
    pub const fn of<G: strata_variant::Game>() -> Self {
        Self(crate::erase::<G>)
    }
}

inventory::collect!(Registration);

/// Adds a [`Game`](strata_variant::Game) to [`linked`].
///
/// The program must name the game's crate somewhere, if only as `use the_crate as _;`. Otherwise the
/// linker drops it without a word.
#[macro_export]
macro_rules! register {
    ($game:ty) => {
        $crate::__inventory::submit!($crate::Registration::of::<$game>());
    };
}

/// Every registered variant, in the order of their ids.
pub fn linked() -> Result<Vec<Arc<dyn Variant>>, Error> {
    let erased = inventory::iter::<Registration>().map(|Registration(erase)| erase());
    let mut variants = erased.collect::<Result<Vec<_>, _>>()?;
    // The order of registration differs from build to build.
    variants.sort_by(|a, b| a.description().info.id.cmp(&b.description().info.id));
    Ok(variants)
}
