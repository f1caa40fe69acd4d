//! Where the runners stand, and the text for that.

use std::fmt;

use serde::Serialize;
use strata_sdk::{Cell, CellMap, Grid, PositionError, Seat, drawing, names};

use crate::SEATS;

/// The letter of a cell in a position text, and who stands on it.
const KEY: [(char, Option<Seat>); 3] =
    [('.', None), ('R', Some(Seat::FIRST)), ('r', Some(Seat::SECOND))];

/// Everything about one game.
#[derive(Debug, Clone, Serialize)]
pub struct Position {
    pub(crate) board: CellMap<Option<Seat>>,
    pub(crate) to_move: Seat,
    pub(crate) turn: u32,
}

impl Position {
    pub(crate) fn opening(grid: Grid) -> Self {
        let runner = |cell: Cell| match cell.y {
            0 => Some(Seat::FIRST),
            y if y == grid.rows() - 1 => Some(Seat::SECOND),
            _ => None,
        };
        Self { board: CellMap::new(grid, runner), to_move: Seat::FIRST, turn: 1 }
    }

    pub(crate) fn home_row(&self, seat: Seat) -> i16 {
        if seat == Seat::FIRST { 0 } else { self.board.grid().rows() - 1 }
    }

    pub(crate) fn runners(&self, seat: Seat) -> impl Iterator<Item = Cell> {
        self.board.iter().filter(move |(_, runner)| **runner == Some(seat)).map(|(cell, _)| cell)
    }

    /// Reads what [`fmt::Display`] writes.
    pub(crate) fn read(grid: Grid, text: &str) -> Result<Self, PositionError> {
        let fault = |part, expected| PositionError::at(text, part, format!("expected {expected}"));
        let (head, board) = text.split_once(':').ok_or_else(|| fault(text, "`white 1:` first"))?;
        let (seat, turn) = head.trim().split_once(' ').unwrap_or((head, "1"));
        let seat = names::find(seat, SEATS).ok_or_else(|| fault(seat, "`white` or `black`"))?;
        Ok(Self {
            board: drawing::read(grid, text, board, &KEY)?,
            to_move: Seat::new(seat),
            turn: turn.trim().parse().map_err(|_| fault(turn, "the number of the turn"))?,
        })
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter =
            |cell| KEY.iter().find(|key| key.1 == self.board[cell]).map_or('?', |key| key.0);
        let board = drawing::write(self.board.grid(), letter);
        write!(f, "{} {}: {board}", SEATS[self.to_move.index()], self.turn)
    }
}
