//! The computer player: alpha-beta search over what the pieces are worth where they stand.

mod duel;
mod evaluation;

use std::time::Instant;

use strata_sdk::search::alpha_beta::{self, Limits};
use strata_sdk::{Dice, Level, Player, Seat};

use self::duel::Contest;
use self::evaluation::Evaluation;
use crate::config::FairyChess;
use crate::rules::Rules;
use crate::rules::endings::State;
use crate::rules::movegen::with_tables;
use crate::rules::position::Move;

pub(crate) struct Computer {
    limits: Limits,
    evaluation: Evaluation,
}

impl Computer {
    pub(crate) fn new(rules: &Rules, level: Level) -> Option<Self> {
        // A position costs more on a larger board, so fewer are searched.
        let cost = (rules.board.len() as u64 / 64).max(1);
        // The blur keeps games with different seeds apart.
        let limits = match level {
            Level::Random => return None,
            Level::Easy => Limits::nodes(2_000).depth(2).blur(100),
            Level::Normal => Limits::nodes(20_000).blur(10),
            Level::Hard => Limits::nodes(2_000_000 / cost).blur(2),
        };
        Some(Self { limits, evaluation: Evaluation::new(rules) })
    }
}

impl Player<FairyChess> for Computer {
    fn choose(
        &mut self,
        game: &FairyChess,
        state: &State,
        _: Seat,
        dice: &mut Dice,
        deadline: Option<Instant>,
    ) -> Option<Move> {
        let (rules, evaluation, limits) =
            (&game.rules, &self.evaluation, self.limits.deadline(deadline));
        let verdict = with_tables!(&game.engine, |tables| {
            let duel = Contest { rules, tables, evaluation };
            alpha_beta::best_move(
                &duel,
                &tables.load(&state.position),
                &state.earlier,
                limits,
                dice,
            )
        });
        Some(verdict?.best)
    }
}
