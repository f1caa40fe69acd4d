//! The game under one set of options.

use crate::kinds::Kind;
use crate::options::Options;
use crate::side::Side;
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
    pub(crate) fn lack(&self, side: Side) -> Option<Kind> {
        match side {
            Side::Red => self.options.red_lacks.kind(),
            Side::Blue => self.options.blue_lacks.kind(),
        }
    }
}
