//! The variants that are linked into this program.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::{Error, Variant};

/// What [`register!`](crate::register) submits.
#[derive(Debug)]
pub struct Registration {
    erase: fn() -> Result<Arc<dyn Variant>, Error>,
    package: &'static str,
}

impl Registration {
    /// The registration of `G`, whose crate is the Cargo `package`.
    pub const fn of<G: strata_variant::Game>(package: &'static str) -> Self {
        Self { erase: crate::erase::<G>, package }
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
        $crate::__inventory::submit!($crate::Registration::of::<$game>(env!("CARGO_PKG_NAME")));
    };
}

/// Every registered variant, in the order of their ids.
pub fn linked() -> Result<Vec<Arc<dyn Variant>>, Error> {
    let erased = inventory::iter::<Registration>().map(|it| (it.erase)());
    let mut variants = erased.collect::<Result<Vec<_>, _>>()?;
    // The order of registration differs from build to build.
    variants.sort_by(|a, b| a.description().info.id.cmp(&b.description().info.id));
    Ok(variants)
}

/// The Cargo package of every registered variant, by its id.
pub fn linked_packages() -> Result<BTreeMap<String, &'static str>, Error> {
    let named = |it: &Registration| Ok(((it.erase)()?.description().info.id.clone(), it.package));
    inventory::iter::<Registration>().map(named).collect()
}
