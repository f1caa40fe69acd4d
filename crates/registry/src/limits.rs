//! The longest texts that reach a variant, so that none has to guard against huge ones itself.

/// A map, a table or any other text in an option, in bytes.
pub(crate) const OPTION: usize = 1 << 20;
/// A position, in bytes.
pub(crate) const POSITION: usize = 16 << 20;
/// The edits to a draft in one call.
pub(crate) const EDITS: usize = 16;
/// The cells that those paint.
pub(crate) const PAINTED: usize = 4_096;
