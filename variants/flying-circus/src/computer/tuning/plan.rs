//! What a run of training is to do.

use std::num::{NonZeroU32, NonZeroUsize};
use std::path::PathBuf;

/// What [`super::train`] is to do.
#[derive(Debug, Clone)]
pub struct Plan {
    /// Where the games and each generation's weights are kept.
    pub folder: PathBuf,
    /// Where `weights.txt` and `network.bin` are written at the end.
    pub out: PathBuf,
    /// Whether to start from the stock weights, and not from untrained ones.
    pub from_stock: bool,
    /// All chance derives from this.
    pub seed: u64,
    /// How many generations there are to be, with those that the folder already has.
    pub generations: u32,
    /// The games of self-play in a generation.
    pub games: NonZeroU32,
    /// The openings of a match. Each is played with both colours.
    pub pairs: NonZeroU32,
    /// It makes no difference to the result.
    pub threads: NonZeroUsize,
}

impl Plan {
    /// All that must stay the same when a run is resumed, as the command's flags.
    pub(super) fn settings(&self) -> String {
        let Self { seed, games, pairs, .. } = self;
        let start = if self.from_stock { " --from-stock" } else { "" };
        format!("--seed {seed} --games {games} --pairs {pairs}{start}")
    }
}
