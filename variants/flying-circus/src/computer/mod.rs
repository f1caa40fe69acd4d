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

use strata_sdk::search::alpha_beta::{Limits, Searcher};
use strata_sdk::{Choice, Dice, Effort, Instant, Level, Player, Seat};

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
        seat: Seat,
        dice: &mut Dice,
        deadline: Option<Instant>,
    ) -> Option<Action> {
        Some(self.think(game, state, seat, dice, &Effort::until(deadline))?.action)
    }

    fn think(
        &mut self,
        game: &FlyingCircus,
        state: &State,
        _: Seat,
        dice: &mut Dice,
        effort: &Effort,
    ) -> Option<Choice<Action>> {
        let (us, root) = (state.position.turn, (&state.position, &state.earlier[..]));
        let grounded = game.options().ground_only == Some(us);
        let blind_spots = [
            grounded.then_some(BlindSpot { side: us, overlooks: Overlooked::Aircraft }),
            self.is_beginner.then(|| BlindSpot::of_beginner(us, dice)).flatten(),
        ];
        let mut limits = self.limits;
        if !state.position.is_orthodox() {
            let duel = || Skirmish::new(Weights::stock(), blind_spots);
            // Each position costs about twice as much.
            limits.nodes = (limits.nodes / 2).max(10_000);
            return Some(
                Searcher::default().think(duel, root, limits, dice, effort)?.map(Into::into),
            );
        }
        let duel = || {
            let mut duel = Dogfight::new(game.processor, Weights::stock());
            duel.blind_spots = blind_spots;
            duel
        };
        // Without a clock a move follows from the position and the dice alone, so that a game goes
        // on the same way after it is saved and opened.
        if effort.deadline.is_none() || self.is_beginner || grounded {
            self.searcher = Searcher::default();
        }
        Some(self.searcher.think(duel, root, limits, dice, effort)?.map(Into::into))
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
