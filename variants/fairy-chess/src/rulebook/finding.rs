//! Looking for a small position that shows a rule.

use strata_sdk::betza::Leap;
use strata_sdk::rulebook::Example;
use strata_sdk::{Dice, Seed, TwoSides};

use crate::config::FairyChess;
use crate::notation::{self, fen};
use crate::rules::Region;
use crate::rules::endings::State;
use crate::rules::position::{Move, Piece, Position, Side};
use crate::rules::refusals::{self, Attempt};

/// How many positions are tried for one example.
const TRIES: usize = 400;

/// Which positions to try.
#[derive(Default)]
pub(super) struct Search {
    /// The pieces that each has; one of these sets at a time, in turn. The first is the mover's.
    pub(super) cores: Vec<Vec<(usize, Piece)>>,
    /// Others are drawn from these, and put near the last piece of the core.
    pub(super) extras: Vec<Piece>,
    /// The side to move, if not that of the core's first piece.
    pub(super) turn: Option<Side>,
    pub(super) quiet_plies: u32,
}

impl Search {
    /// The first position in which `test` finds something, without the pieces that it does not need.
    pub(super) fn run<T>(
        &self,
        game: &FairyChess,
        test: impl Fn(&State) -> Option<T>,
    ) -> Option<(State, T)> {
        let attempt = |position: &Position| {
            let state = ongoing(game, position)?;
            test(&state).map(|found| (state, found))
        };
        let mut dice = Dice::new(Seed(0));
        let mut tries = self.cores.iter().cycle().take(TRIES).enumerate();
        let mut best =
            tries.find_map(|(number, core)| attempt(&self.draw(game, core, number, &mut dice)))?;
        for (cell, piece) in best.0.position.clone().all_pieces() {
            let mut fewer = best.0.position.clone();
            fewer.cells[cell] = None;
            let is_idle =
                fewer.pieces(piece.side).next().is_some() && !game.rules.kind(piece.kind).royal;
            best = is_idle.then(|| attempt(&fewer)).flatten().unwrap_or(best);
        }
        Some(best)
    }

    /// The later the try, the more pieces it has and the farther they spread.
    fn draw(
        &self,
        game: &FairyChess,
        core: &[(usize, Piece)],
        number: usize,
        dice: &mut Dice,
    ) -> Position {
        let (rules, board) = (&game.rules, &game.rules.board);
        let turn = self.turn.unwrap_or(core[0].1.side);
        let mut position =
            Position { turn, quiet_plies: self.quiet_plies, ..Position::empty(board.len()) };
        for &(cell, piece) in core {
            position.cells[cell] = Some(piece);
        }
        let focus = board.cell(core[core.len() - 1].0);
        let spread = 2 + (number % 3 * number / 100) as i16;
        let is_near = |cell: &usize| Leap::between(focus, board.cell(*cell)).shape()[0] <= spread;
        let near: Vec<usize> = (0..board.len()).filter(is_near).collect();

        let royals = Side::BOTH.into_iter().filter(|&side| rules.royal(&position, side).is_none());
        for home in royals.filter_map(|side| rules.royal(&rules.start, side)).collect::<Vec<_>>() {
            let cell = if number < 20 || dice.chance(1, 2) {
                home
            } else {
                *dice.pick(&near).unwrap_or(&home)
            };
            position.cells[cell] = position.cells[cell].or(rules.start.cells[home]);
        }
        for _ in 0..=(number % 2 + number / 100) {
            if let Some((&cell, &piece)) = dice.pick(&near).zip(dice.pick(&self.extras)) {
                let is_fit = !rules.kind(piece.kind).zone.has(board, piece.side, cell);
                position.cells[cell] = position.cells[cell].or(is_fit.then_some(piece));
            }
        }
        position
    }
}

/// `position` with all the rights to castle that it can have, if it is one in which the game goes on.
pub(super) fn ongoing(
    FairyChess { rules, engine, .. }: &FairyChess,
    position: &Position,
) -> Option<State> {
    let position = Position { rights: fen::possible_rights(rules, position), ..position.clone() };
    let state = State::new(rules, engine, &position);
    let has_royals = Side::BOTH
        .map(|it| rules.royal(&position, it).is_some() == rules.royal(&rules.start, it).is_some());
    (state.reason().is_none() && has_royals == [true; 2] && fen::flaw(rules, &position).is_none())
        .then_some(state)
}

/// One piece of each kind that `side` starts with, but for a royal one.
pub(super) fn commoners(game: &FairyChess, side: Side) -> Vec<Piece> {
    let rules = &game.rules;
    let kinds = (0..rules.kinds.len() as u8).filter(|&kind| !rules.kind(kind).royal);
    kinds
        .map(|kind| Piece { side, kind })
        .filter(|it| rules.start.cells.contains(&Some(*it)))
        .collect()
}

/// A core for each cell outside `region` from which a piece of `kind` could step into it.
pub(super) fn approaches(game: &FairyChess, kind: u8, region: &Region) -> Vec<Vec<(usize, Piece)>> {
    let (rules, board) = (&game.rules, &game.rules.board);
    let has_it = |side: &Side| rules.start.cells.contains(&Some(Piece { side: *side, kind }));
    let piece = Piece { side: Side::BOTH.into_iter().find(has_it).unwrap_or(Side::White), kind };
    let leads_in = |&from: &usize| {
        let mut landings = rules
            .moves(piece)
            .strides()
            .iter()
            .flat_map(|it| it.ray(board.grid, board.cell(from)).take(2));
        !region.has(board, piece.side, from)
            && landings.any(|cell| {
                board.grid.index(cell).is_some_and(|to| region.has(board, piece.side, to))
            })
    };
    (0..board.len()).filter(leads_in).map(|from| vec![(from, piece)]).collect()
}

/// The state after a legal move.
pub(super) fn after(game: &FairyChess, state: &State, chosen: Move) -> State {
    let mut next = state.clone();
    next.play(&game.rules, &game.engine, chosen);
    next
}

/// An example that starts from `state`.
pub(super) fn starting(game: &FairyChess, state: &State, caption: impl Into<String>) -> Example {
    Example::new(caption).from(fen::write(&game.rules, &state.position))
}

pub(super) fn name(game: &FairyChess, state: &State, chosen: Move) -> String {
    notation::name_move(&game.rules, &game.engine, &state.position, chosen)
}

/// The text of a move between two cells, if `rule` refuses it.
pub(super) fn refused_by(
    game: &FairyChess,
    state: &State,
    from: usize,
    to: usize,
    rule: &str,
) -> Option<String> {
    let FairyChess { rules, engine, .. } = game;
    refusals::judge(rules, &state.position, Attempt::Move { from, to, promotion: None }).err()?;
    let text = format!("{}-{}", rules.board.name(from), rules.board.name(to));
    let refusal = notation::read_move(rules, engine, state, &text).err()?;
    (refusal.rule.as_deref() == Some(rule)).then_some(text)
}
