//! The game under one set of options.

use crate::options::Options;
use crate::specs::Specs;
use crate::world::World;

/// Alexander, with one map and one table of pieces.
#[derive(Debug, Clone)]
pub struct Alexander {
    pub(crate) options: Options,
    pub(crate) specs: Specs,
    pub(crate) world: World,
}

impl Alexander {
    pub(crate) fn sides(&self) -> usize {
        self.options.sides.into()
    }
}
