//! Computer players for any [`Game`]: random play and Monte Carlo tree search from the rules alone,
//! and [`alpha_beta`] for a duel that brings an evaluation.
//!
//! Depend on `strata-games-sdk`, which re-exports what authors need. The rest may change in any release.

pub mod alpha_beta;
mod at_once;
mod loop_guard;
mod random;
mod tree;
mod tree_search;
mod turn;

use strata_variant::{Game, Level, Player};

pub use loop_guard::LoopGuard;
pub use random::{Random, play_out};
pub use tree_search::TreeSearch;

/// The player that `level` means in `game`: the game's own if it has one, or else tree search.
pub fn player<G: Game>(game: &G, level: Level) -> Box<dyn Player<G>> {
    let own = if level == Level::Random { None } else { game.player(level) };
    own.unwrap_or_else(|| common_player(level))
}

/// The player that `level` means in a game that has none of its own. It always ends its turn.
pub fn common_player<G: Game>(level: Level) -> Box<dyn Player<G>> {
    let work = match level {
        Level::Random => return Box::new(Random),
        Level::Easy => 3_000,
        Level::Normal => 200_000,
        Level::Hard => 3_000_000,
    };
    Box::new(TreeSearch::new(work))
}
