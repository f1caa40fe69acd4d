//! The legal moves, found a set at a time, on the narrowest sets of cells that hold the board.
//!
//! [`crate::rules::refusals`] explains the same rules the slow way.

mod bitboards;
mod legal;
mod sinks;
mod tables;

use strata_sdk::betza::{CellSet, Wide};

pub(crate) use self::bitboards::{Bitboards, mix};
pub(crate) use self::sinks::Wanted;
pub(crate) use self::tables::Tables;
use super::Rules;
use super::position::{Move, Position, Side, Special};

/// The rules, compiled.
pub(crate) enum Engine {
    Cells64(Box<Tables<u64>>),
    Cells128(Box<Tables<u128>>),
    Cells256(Box<Tables<Wide<4>>>),
    Cells1024(Box<Tables<Wide<16>>>),
}

/// Evaluates an expression with the [`Tables`] of an [`Engine`].
macro_rules! with_tables {
    ($engine:expr, |$tables:ident| $work:expr) => {{
        use $crate::rules::movegen::Engine;
        match $engine {
            Engine::Cells64($tables) => $work,
            Engine::Cells128($tables) => $work,
            Engine::Cells256($tables) => $work,
            Engine::Cells1024($tables) => $work,
        }
    }};
}

pub(crate) use with_tables;

/// What decides whether a position ends the game, for the side to move.
#[derive(Clone, Copy)]
pub(crate) struct Survey {
    pub(crate) key: u64,
    pub(crate) in_check: bool,
    pub(crate) can_move: bool,
    /// FY-12: whether an enemy piece is on its goal.
    pub(crate) has_lost_the_race: bool,
}

impl Engine {
    pub(crate) fn new(rules: &Rules) -> Self {
        match rules.board.len() {
            ..=64 => Self::Cells64(Tables::new(rules).into()),
            65..=128 => Self::Cells128(Tables::new(rules).into()),
            129..=256 => Self::Cells256(Tables::new(rules).into()),
            _ => Self::Cells1024(Tables::new(rules).into()),
        }
    }

    /// Adds the legal moves. As in chess, a draw by FY-13 leaves them there.
    pub(crate) fn list(&self, position: &Position, moves: &mut Vec<Move>) {
        with_tables!(self, |tables| tables.list(&tables.load(position), Wanted::All, moves));
    }

    pub(crate) fn moves(&self, position: &Position) -> Vec<Move> {
        let mut moves = Vec::new();
        self.list(position, &mut moves);
        moves
    }

    /// The position after a legal move, if one is given, and without a right to take en passant that
    /// cannot be used.
    pub(crate) fn settle(&self, position: &Position, chosen: Option<Move>) -> (Position, Survey) {
        with_tables!(self, |tables| settle(tables, position, chosen))
    }

    /// Each legal move, with the number of paths of `depth` moves that start with it.
    pub(crate) fn perft(&self, position: &Position, depth: u32) -> Vec<(Move, u64)> {
        let mut lists = vec![Vec::new(); depth as usize];
        let paths = |chosen| {
            with_tables!(self, |tables| {
                let next = tables.after(&tables.load(position), chosen);
                (chosen, paths(tables, &next, &mut lists[1..]))
            })
        };
        self.moves(position).into_iter().map(paths).collect()
    }
}

fn settle<S: CellSet>(
    tables: &Tables<S>,
    position: &Position,
    chosen: Option<Move>,
) -> (Position, Survey) {
    let (mut boards, mut move_number) = (tables.load(position), position.move_number);
    if let Some(chosen) = chosen {
        boards = tables.after(&boards, chosen);
        move_number = move_number.saturating_add((position.turn == Side::Black).into());
    }
    if boards.passed.is_some() {
        let mut moves = Vec::new();
        tables.list(&boards, Wanted::Forcing, &mut moves);
        boards.passed =
            boards.passed.filter(|_| moves.iter().any(|it| it.special == Special::EnPassant));
    }
    let survey = Survey {
        key: tables.key(&boards),
        in_check: tables.in_check(&boards),
        can_move: tables.count(&boards) > 0,
        has_lost_the_race: tables.has_lost_the_race(&boards),
    };
    (tables.store(&boards, position.cells.len(), move_number), survey)
}

/// The number of paths with a move for each of `lists`, which are scratch space.
fn paths<S: CellSet>(tables: &Tables<S>, boards: &Bitboards<S>, lists: &mut [Vec<Move>]) -> u64 {
    let (moves, deeper) = match lists {
        [] => return 1,
        [_] => return tables.count(boards).into(),
        [moves, deeper @ ..] => (moves, deeper),
    };
    moves.clear();
    tables.list(boards, Wanted::All, moves);
    if deeper.len() == 1 {
        return tables.count_replies(boards, moves);
    }
    moves.iter().map(|&chosen| paths(tables, &tables.after(boards, chosen), deeper)).sum()
}
