//! The computer player: alpha-beta search over an evaluation whose weights can be learned.

mod duel;
mod evaluation;

use strata_sdk::betza::CellSet;
use strata_sdk::search::alpha_beta::{Limits, Searcher};
use strata_sdk::{Choice, Dice, Effort, Features, Instant, Level, Player, Seat, TwoSides};

use self::duel::Contest;
use self::evaluation::{Chart, Evaluation};
use crate::config::FairyChess;
use crate::rules::Rules;
use crate::rules::endings::State;
use crate::rules::movegen::{Tables, with_tables};
use crate::rules::position::{Move, Position, Side};

/// The least that it expects by values that are only guessed, which is too much to resign.
const DOUBT: f32 = 0.05;

pub(crate) struct Computer {
    limits: Limits,
    searcher: Searcher<Move>,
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
        Some(Self { limits, searcher: Searcher::default() })
    }
}

impl Player<FairyChess> for Computer {
    fn choose(
        &mut self,
        game: &FairyChess,
        state: &State,
        seat: Seat,
        dice: &mut Dice,
        deadline: Option<Instant>,
    ) -> Option<Move> {
        Some(self.think(game, state, seat, dice, &Effort::until(deadline))?.action)
    }

    fn think(
        &mut self,
        game: &FairyChess,
        state: &State,
        seat: Seat,
        dice: &mut Dice,
        effort: &Effort,
    ) -> Option<Choice<Move>> {
        // Without a clock a move follows from the position and the dice alone, so that a game goes
        // on the same way after it is saved and opened.
        if effort.deadline.is_none() {
            self.searcher = Searcher::default();
        }
        let (rules, limits) = (&game.rules, self.limits);
        let choice = with_tables!(&game.engine, |tables| {
            let evaluation = &Evaluation::new(chart(game, tables), tables, &effort.weights);
            let root = (&tables.load(&state.position), &state.earlier[..]);
            let duel = || Contest { rules, tables, evaluation };
            self.searcher.think(duel, root, limits, dice, effort)
        })?;
        let is_mated = choice.prospect == Some(0.0);
        let is_sure = is_mated
            || !effort.weights.is_empty()
            || is_outmatched(&state.position, Side::of(seat));
        let least = if is_sure { 0.0 } else { DOUBT };
        let prospect = choice.prospect.map(|prospect| prospect.max(least));
        Some(choice.prospect(prospect))
    }
}

/// Whether the enemy has at least as many of every kind, so that `side` is behind whatever each is worth.
fn is_outmatched(position: &Position, side: Side) -> bool {
    let count = |side, kind| position.pieces(side).filter(|(_, piece)| piece.kind == kind).count();
    position
        .pieces(side)
        .all(|(_, piece)| count(side, piece.kind) <= count(side.enemy(), piece.kind))
}

/// Gives `features` the terms of the evaluation.
pub(crate) fn features(game: &FairyChess, state: &State, side: Side, features: &mut Features) {
    with_tables!(&game.engine, |tables| {
        chart(game, tables).name(tables, &tables.load(&state.position), side, features);
    });
}

fn chart<'a, S: CellSet>(game: &'a FairyChess, tables: &Tables<S>) -> &'a Chart<S> {
    let chart = game.chart.get_or_init(|| Box::new(Chart::new(&game.rules, tables)));
    chart.downcast_ref().expect("a game has one width of sets")
}
