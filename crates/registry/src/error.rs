//! What can go wrong on the far side of the erased traits.

use serde::{Deserialize, Serialize};
use strata_variant::{OptionError, PositionError, Refusal};

/// Why a [`Variant`](crate::Variant) or a [`Play`](crate::Play) did not do as it was asked.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Error {
    /// The action may not be made.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// An option has a bad name or value.
    #[error(transparent)]
    Option(#[from] OptionError),
    /// The position text is bad.
    #[error("bad position: {0}")]
    Position(PositionError),
    /// The variant broke its contract or panicked: a bug of its own, not bad input.
    #[error("{0}")]
    Fault(String),
}
