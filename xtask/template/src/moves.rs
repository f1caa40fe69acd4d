//! How a runner moves and captures.

use std::fmt;

use strata_sdk::{Cell, Direction, Refusal, Seat};

use crate::Position;

/// One runner's step. Its text is the two cells, which a player can also click.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    from: Cell,
    to: Cell,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.from, self.to)
    }
}

/// The rule that forbids a move between two cells of the board, and why; `None` if it is legal.
fn objection(position: &Position, Move { from, to }: Move) -> Option<(&'static str, &'static str)> {
    let mover = position.to_move;
    let forward = if mover == Seat::FIRST { 1 } else { -1 };
    let (sideways, upwards) = ((to.x - from.x).abs(), (to.level - from.level).abs());
    if position.board[from] != Some(mover) {
        Some(("TG-1", "you have no runner there"))
    } else if to.y - from.y != forward || sideways > 1 || upwards > 1 {
        Some(("TG-1", "a runner steps to a touching cell in the next row"))
    } else if position.board[to] == Some(mover) {
        Some(("TG-1", "your own runner is in the way"))
    } else if position.board[to].is_some() && sideways + upwards == 0 {
        Some(("TG-2", "a runner does not capture straight ahead"))
    } else {
        None
    }
}

pub(crate) fn legal(position: &Position) -> impl Iterator<Item = Move> {
    let grid = position.board.grid();
    let steps = move |from| {
        Direction::all().filter_map(move |way| Some(Move { from, to: grid.step(from, way)? }))
    };
    position
        .runners(position.to_move)
        .flat_map(steps)
        .filter(|&step| objection(position, step).is_none())
}

/// The legal move that `text` stands for, or why there is none.
pub(crate) fn read(position: &Position, text: &str) -> Result<Move, Refusal> {
    let cell = |name: &str| name.trim().parse().ok().filter(|&at| position.board.get(at).is_some());
    let step =
        text.split_once(' ').and_then(|(from, to)| Some(Move { from: cell(from)?, to: cell(to)? }));
    let step = step.ok_or_else(|| Refusal::new("a move is two cells, such as `a1^1 b2^2`"))?;
    match objection(position, step) {
        Some((rule, why)) => Err(Refusal::by_rule(rule, why)),
        None => Ok(step),
    }
}

/// Makes a legal move.
pub(crate) fn make(position: &mut Position, Move { from, to }: Move) {
    // TG-2: whoever stood there is gone.
    position.board[to] = position.board[from].take();
    position.turn = position.turn.saturating_add(position.to_move.index() as u32);
    position.to_move = position.to_move.opponent();
}
