//! The game under one set of options.

use strata_sdk::geometry::bits::Processor;

use crate::Options;
use crate::rules::movegen::FlightPaths;
use crate::rules::position::Position;

/// FC-1, FC-4
pub(crate) const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 \
                     Ia1^1,Bd1^1,Be1^1,Ih1^1,ia8^1,bd8^1,be8^1,ih8^1";

/// The rules of Flying Circus under one set of [`Options`].
#[derive(Debug, Clone, Copy)]
pub struct FlyingCircus {
    pub(crate) start: Position,
    pub(crate) processor: Processor,
    pub(crate) flight_paths: FlightPaths,
}

impl FlyingCircus {
    /// The same rules on other instructions than the fastest, for tests and benchmarks.
    pub fn on(self, processor: Processor) -> Self {
        Self { processor, ..self }
    }

    pub(crate) fn options(&self) -> Options {
        self.start.sky.options
    }
}
