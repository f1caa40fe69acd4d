//! What a file of rules says, the position, its legal moves, and how a game ends.

pub(crate) mod endings;
pub(crate) mod movegen;
pub(crate) mod position;
pub(crate) mod refusals;

use strata_sdk::betza::{Leap, Moves, Occupant};
use strata_sdk::scene::Icon;
use strata_sdk::{BySide, Cell, Grid, TwoSides};

use self::position::{Piece, Position, Side};

/// What a file of rules says. A cell is its index in `grid`, and a kind its index in `kinds`.
#[derive(Debug, Clone)]
pub(crate) struct Rules {
    pub(crate) title: Option<String>,
    pub(crate) summary: Option<String>,
    pub(crate) credits: String,
    pub(crate) board: Board,
    /// The royal ones first, and then the most valuable.
    pub(crate) kinds: Vec<Kind>,
    /// Each has the bit of its index in a position's rights.
    pub(crate) castlings: Vec<Castling>,
    pub(crate) stalemate: Stalemate,
    pub(crate) quiet_plies: u32,
    pub(crate) start: Position,
}

/// The cells, and what people call them.
#[derive(Debug, Clone)]
pub(crate) struct Board {
    pub(crate) grid: Grid,
    /// From the lowest level; empty if cells have their usual names.
    pub(crate) level_names: Vec<char>,
}

#[derive(Debug, Clone)]
pub(crate) struct Kind {
    /// White's.
    pub(crate) letter: char,
    pub(crate) name: String,
    pub(crate) icon: Option<Icon>,
    /// In pawns.
    pub(crate) value: f64,
    pub(crate) moves: BySide<Side, Moves>,
    /// Whether it moves as the piece of its letter does in chess.
    pub(crate) is_orthodox: bool,
    pub(crate) royal: bool,
    /// The kinds that it may become.
    pub(crate) promotes: Vec<u8>,
    /// Where it must. None of this is in `goal`.
    pub(crate) zone: Region,
    pub(crate) goal: Region,
}

/// Cells as White sees them, in order.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Region(pub(crate) Vec<usize>);

/// FY-10: one side's way of castling.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Castling {
    /// In a position's text.
    pub(crate) letter: char,
    pub(crate) side: Side,
    pub(crate) king: Journey,
    pub(crate) partner: Journey,
    /// The cell that follows the king's in the action's text.
    pub(crate) written: usize,
}

/// One piece's part in castling.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Journey {
    pub(crate) kind: u8,
    pub(crate) from: usize,
    pub(crate) to: usize,
}

/// FY-11: what becomes of a side that has no move, and is not in check.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Stalemate {
    #[default]
    Draw,
    Loss,
    Win,
}

impl Board {
    pub(crate) fn len(&self) -> usize {
        self.grid.len()
    }

    pub(crate) fn has_levels(&self) -> bool {
        self.grid.levels().len() > 1
    }

    pub(crate) fn cell(&self, index: usize) -> Cell {
        let (files, ranks) = (self.grid.columns() as usize, self.grid.rows() as usize);
        Cell::new(
            (index % files) as i16,
            (index / files % ranks) as i16,
            (index / files / ranks) as i16,
        )
    }

    /// What people call a cell.
    pub(crate) fn name(&self, index: usize) -> String {
        let cell = self.cell(index);
        match self.level_names.get(cell.level as usize) {
            Some(level) => format!("{level}{}", Cell { level: 0, ..cell }),
            None => cell.to_string(),
        }
    }

    /// The cells of a straight line from `from`, which is left out, to `to`.
    pub(crate) fn line(&self, from: usize, to: usize) -> Vec<usize> {
        let leap = Leap::between(self.cell(from), self.cell(to));
        let passed = leap.passes().filter_map(|it| self.grid.index(it.after(self.cell(from))));
        passed.chain((from != to).then_some(to)).collect()
    }
}

impl Region {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// FY-9: Black's are reflected through the board's centre.
    pub(crate) fn cells(&self, board: &Board, side: Side) -> impl Iterator<Item = usize> {
        let last = board.len() - 1;
        self.0.iter().map(move |&cell| if side == Side::White { cell } else { last - cell })
    }

    pub(crate) fn has(&self, board: &Board, side: Side, cell: usize) -> bool {
        let seen = if side == Side::White { cell } else { board.len() - 1 - cell };
        self.0.binary_search(&seen).is_ok()
    }
}

impl Castling {
    /// Whether the partner is towards the last file.
    pub(crate) fn is_short(&self) -> bool {
        self.partner.from > self.king.from
    }

    /// FY-10: the cells that must be empty.
    pub(crate) fn clearance(&self, board: &Board) -> Vec<usize> {
        let mut cells = [self.king, self.partner].map(|it| board.line(it.from, it.to)).concat();
        cells.retain(|&cell| cell != self.king.from && cell != self.partner.from);
        cells
    }

    /// FY-10: the cells on which a royal piece must not be attacked.
    pub(crate) fn passage(&self, board: &Board) -> Vec<usize> {
        [vec![self.king.from], board.line(self.king.from, self.king.to)].concat()
    }
}

impl Rules {
    pub(crate) fn kind(&self, kind: u8) -> &Kind {
        &self.kinds[usize::from(kind)]
    }

    /// The kind of a letter in either case.
    pub(crate) fn kind_of(&self, letter: char) -> Option<u8> {
        let is_its = |kind: &Kind| kind.letter == letter.to_ascii_uppercase();
        self.kinds.iter().position(is_its).map(|index| index as u8)
    }

    pub(crate) fn letter(&self, piece: Piece) -> char {
        piece.side.letter(self.kind(piece.kind).letter)
    }

    pub(crate) fn moves(&self, piece: Piece) -> &Moves {
        &self.kind(piece.kind).moves[piece.side]
    }

    /// How a kind moves, in words.
    pub(crate) fn describe(&self, kind: u8) -> String {
        self.kind(kind).moves[Side::White].describe(self.board.grid)
    }

    /// How a piece moves, as the rest of a sentence that its own player would say.
    pub(crate) fn predicate(&self, piece: Piece) -> String {
        let moves = &self.kind(piece.kind).moves[Side::White];
        match piece.side {
            Side::White => moves.predicate(self.board.grid),
            Side::Black => moves.upside_down().predicate(self.board.grid),
        }
    }

    /// FY-8: whether `piece` may make its initial moves from `cell`.
    pub(crate) fn is_home(&self, piece: Piece, cell: usize) -> bool {
        self.start.cells[cell] == Some(piece)
    }

    /// Where the royal piece of `side` is.
    pub(crate) fn royal(&self, position: &Position, side: Side) -> Option<usize> {
        position.pieces(side).find(|(_, piece)| self.kind(piece.kind).royal).map(|(cell, _)| cell)
    }

    /// FY-8: the cell passed over, if `piece` goes from `from` to `to` by a two-cell initial move. A
    /// royal piece is never taken en passant.
    pub(crate) fn passed(&self, piece: Piece, from: usize, to: usize) -> Option<usize> {
        let leap = Leap::between(self.board.cell(from), self.board.cell(to));
        let is_initial = || {
            let mut strides = self.moves(piece).covering(self.board.grid, leap);
            strides.any(|(stride, _)| stride.initial && !stride.needs_hurdle())
        };
        let is_double = leap.is_straight() && leap.shape()[0] == 2;
        (is_double && self.is_home(piece, from) && !self.kind(piece.kind).royal && is_initial())
            .then_some(from.midpoint(to))
    }

    /// Where the piece on `from` can go, whatever that does to its royal piece. This walks the board, and
    /// leaves out castling and en passant.
    pub(crate) fn targets(&self, position: &Position, from: usize) -> Vec<usize> {
        let (Some(piece), grid) = (position.cells[from], self.board.grid) else {
            return Vec::new();
        };
        let occupant = |cell| match grid.index(cell).and_then(|it| position.cells[it]) {
            None => Occupant::Nobody,
            Some(other) if other.side == piece.side => Occupant::Friend,
            Some(_) => Occupant::Enemy,
        };
        let cell = self.board.cell(from);
        let cells = self.moves(piece).targets(grid, cell, self.is_home(piece, from), occupant);
        cells.into_iter().filter_map(|cell| grid.index(cell)).collect()
    }

    /// The cell of a piece that could take the one on `cell`.
    pub(crate) fn attacker(&self, position: &Position, cell: usize) -> Option<usize> {
        let enemies = position.pieces(position.cells[cell]?.side.enemy());
        enemies.map(|(from, _)| from).find(|&from| self.targets(position, from).contains(&cell))
    }

    /// "the rook on a1".
    pub(crate) fn mention(&self, position: &Position, cell: usize) -> String {
        let name = position.cells[cell].map_or("piece", |piece| &self.kind(piece.kind).name);
        format!("the {name} on {}", self.board.name(cell))
    }
}
