//! Choosing a variant, with no knowledge of where it comes from.

use std::sync::Arc;

use strata_variant::OptionValues;

use crate::Variant;

/// A variant, with the options and the name that a game of it is to have.
#[derive(Clone)]
pub struct Selection {
    /// The rules.
    pub variant: Arc<dyn Variant>,
    /// The id that it was asked for by, which may be a preset's.
    pub id: String,
    /// The name that people see.
    pub title: String,
    /// Those that are left out have their defaults.
    pub options: OptionValues,
}

/// The variants that a record may name.
pub trait Variants {
    /// The variant `id`, whether or not new games of it may be started.
    fn game(&self, id: &str) -> Option<&Arc<dyn Variant>>;

    /// The ids to suggest for one that is misspelt.
    fn ids(&self) -> Vec<&str>;
}
