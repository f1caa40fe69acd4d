//! One analysis, which the other modules give its requests.

use strata_referee::{Name, Occupant, Verdict};
use strata_registry::{Error, Play, Selection};
use strata_variant::{Refusal, Seat, Seating};

use crate::positions::{Positions, Purpose};
use crate::tree::Tree;

/// A game or a position, and the moves that have been tried from it. A call that fails leaves it usable.
///
/// Node 0 is the first position, and node n that after the game's n-th action.
pub struct Analysis {
    /// It has a value for every option.
    pub(crate) selection: Selection,
    pub(crate) seating: Seating,
    pub(crate) game: Played,
    pub(crate) tree: Tree,
    pub(crate) positions: Positions,
}

/// The game that is analysed. The default is that of a position.
#[derive(Default)]
pub(crate) struct Played {
    pub(crate) actions: usize,
    pub(crate) players: Vec<(Occupant, Option<Name>)>,
    pub(crate) result: Option<Verdict>,
    /// Whether it has earlier actions, which the rules no longer replay.
    pub(crate) is_partial: bool,
}

impl Analysis {
    /// About how many bytes it takes in memory.
    pub fn footprint(&self) -> usize {
        let options = self.selection.options.values().filter_map(|value| value.as_str());
        self.tree.bytes() + self.positions.bytes() + 2 * options.map(str::len).sum::<usize>()
    }

    pub(crate) fn play_at(&mut self, node: usize) -> Result<Box<dyn Play>, Error> {
        self.positions.at(&self.tree, node, Purpose::Viewing)
    }

    pub(crate) fn seat(&self, name: &str) -> Result<Seat, Refusal> {
        self.seating.find(name).map_err(Refusal::new)
    }
}
