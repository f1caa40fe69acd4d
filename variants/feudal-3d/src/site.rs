//! Where a castle stands.

use std::fmt;

use serde::Serialize;

use crate::board::Spot;

/// The two cells of a castle.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
pub(crate) struct Site {
    pub(crate) keep: Spot,
    pub(crate) green: Spot,
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.keep, self.green)
    }
}
