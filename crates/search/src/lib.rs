//! Computer players for any [`Game`], from its rules alone: random play, [`alpha_beta`] and Monte Carlo
//! tree search. A game that is written for speed can bring its own [`Duel`](alpha_beta::Duel).
//!
//! Depend on `strata-games-sdk`, which re-exports what authors need. The rest may change in any release.

pub mod alpha_beta;
mod common;
mod cost;
mod evaluation;
mod hash;
mod loop_guard;
mod method;
mod placement;
mod random;
mod rules_duel;
mod slowness;
mod survey;
mod tree;
mod turn;

use strata_variant::{Game, Level, Player};

#[doc(hidden)]
pub use common::{Common, estimate};
#[doc(hidden)]
pub use evaluation::Evaluator;
pub use loop_guard::LoopGuard;
#[doc(hidden)]
pub use method::Search;
pub use random::{Random, play_out};
#[doc(hidden)]
pub use slowness::slowness;
#[doc(hidden)]
pub use survey::{Survey, Surveys};
pub use tree::TreeSearch;

/// The player that `level` means in `game`: the game's own if it has one, or else the common one.
pub fn player<G: Game>(game: &G, level: Level) -> Box<dyn Player<G>> {
    let own = if level == Level::Random { None } else { game.player(level) };
    own.unwrap_or_else(|| common_player(level))
}

/// The player that `level` means in a game that has none of its own. It always ends its turn.
pub fn common_player<G: Game>(level: Level) -> Box<dyn Player<G>> {
    Box::new(Common::new(level, Surveys::default(), None))
}
