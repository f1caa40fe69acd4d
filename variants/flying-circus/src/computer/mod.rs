//! The computer player: alpha-beta search over an evaluation of the ground and the air.

mod air_power;
mod duel;
mod evaluation;
mod exchange;
mod score;

use std::time::Instant;

use strata_sdk::search::alpha_beta::{self, Limits};
use strata_sdk::{Dice, Level, Player, Seat};

use crate::{Action, FlyingCircus, State};

pub(crate) struct Computer(Limits);

impl Computer {
    pub(crate) fn new(level: Level) -> Option<Self> {
        // A little blur keeps games with different seeds apart; a lot makes believable mistakes.
        Some(Self(match level {
            Level::Random => return None,
            Level::Easy => Limits::nodes(10_000).depth(2).blur(120),
            Level::Normal => Limits::nodes(60_000).blur(8),
            Level::Hard => Limits::nodes(3_000_000).blur(2),
        }))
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
        let (duel, limits) = (duel::Dogfight(game.processor), self.0.deadline(deadline));
        let verdict = alpha_beta::best_move(&duel, &state.position, &state.earlier, limits, dice)?;
        Some(Action(verdict.best))
    }
}
