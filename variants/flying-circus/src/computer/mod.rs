//! The computer player: alpha-beta search over an evaluation of the ground and the air.

mod armies;
mod blind_spot;
mod duel;
mod evaluation;
mod exchange;
mod lookout;
mod packed_move;
#[cfg(any(test, feature = "tuning"))]
pub mod tuning;

use std::time::Instant;

use strata_sdk::search::alpha_beta::{self, Limits, Searcher};
use strata_sdk::{Dice, Level, Player, Seat};

use self::armies::Skirmish;
use self::blind_spot::{BlindSpot, Overlooked};
use self::duel::Dogfight;
use self::evaluation::Weights;
use self::packed_move::PackedMove;
use crate::{Action, FlyingCircus, State};

pub(crate) struct Computer {
    limits: Limits,
    is_beginner: bool,
    searcher: Searcher<PackedMove>,
}

impl Computer {
    pub(crate) fn new(level: Level) -> Option<Self> {
        // The blur keeps games with different seeds apart.
        let limits = match level {
            Level::Random => return None,
            Level::Easy => Limits::nodes(10_000).depth(2).blur(60),
            Level::Normal => Limits::nodes(10_000).blur(8),
            Level::Hard => Limits::nodes(2_000_000).blur(2),
        };
        Some(Self { limits, is_beginner: level == Level::Easy, searcher: Searcher::default() })
    }
}

impl Player<FlyingCircus> for Computer {
    fn choose(
        &mut self,
        game: &FlyingCircus,
        state: &State,
        _: Seat,
        dice: &mut Dice,
        deadline: Option<Instant>,
    ) -> Option<Action> {
        let State { position, earlier, .. } = state;
        let (us, limits) = (position.turn, self.limits.deadline(deadline));
        let grounded = game.options().ground_only == Some(us);
        let blind_spots = [
            grounded.then_some(BlindSpot { side: us, overlooks: Overlooked::Aircraft }),
            self.is_beginner.then(|| BlindSpot::of_beginner(us, dice)).flatten(),
        ];
        if !position.is_orthodox() {
            let duel = Skirmish::new(Weights::stock(), blind_spots);
            // Each position costs about twice as much.
            let mut limits = limits;
            limits.nodes = (limits.nodes / 2).max(10_000);
            return Some(alpha_beta::best_move(&duel, position, earlier, limits, dice)?.best);
        }
        let mut duel = Dogfight::new(game.processor, Weights::stock());
        duel.blind_spots = blind_spots;
        // Without a clock a move follows from the position and the dice alone, so that a game goes
        // on the same way after it is saved and opened.
        let verdict = if deadline.is_some() && !self.is_beginner && !grounded {
            self.searcher.best_move(&duel, position, earlier, limits, dice)
        } else {
            alpha_beta::best_move(&duel, position, earlier, limits, dice)
        };
        Some(verdict?.best.into())
    }
}

/// The positions of some 300 random plies from the opening.
#[cfg(test)]
fn random_game(seed: u128) -> impl Iterator<Item = crate::rules::position::Position> {
    use strata_sdk::geometry::bits::Portable;

    let mut dice = Dice::new(strata_sdk::Seed(seed));
    let start = crate::notation::read_position(crate::config::START, crate::Options::default());
    let game = std::iter::successors(start.ok(), move |position| {
        let mut next = *position;
        next.play(Portable, *dice.pick(&position.mover(Portable).list())?);
        Some(next)
    });
    game.take(300)
}
