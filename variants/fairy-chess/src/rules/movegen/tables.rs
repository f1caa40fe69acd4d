//! Compiling the rules into sets of cells.

use std::sync::Arc;

use strata_sdk::BySide;
use strata_sdk::betza::{CellSet, Moves, Table};
use strata_sdk::geometry::bits::Processor;

use crate::rules::position::{Piece, Side};
use crate::rules::{Castling, Rules};

/// The rules as sets of cells.
pub(crate) struct Tables<S: CellSet> {
    /// By kind.
    pub(super) men: BySide<Side, Vec<Man<S>>>,
    pub(super) castles: Vec<Castle<S>>,
    /// Where the pieces that castle start.
    pub(super) castling_cells: S,
    /// The bits of each side's rights.
    pub(super) rights: BySide<Side, u16>,
    /// The kinds that have a goal.
    pub(super) racers: Vec<u8>,
    /// The kinds that take en passant, with how each side's does.
    pub(super) captors: Vec<(u8, BySide<Side, Table<S>>)>,
    pub(crate) processor: Processor,
}

/// One side's pieces of one kind.
#[expect(clippy::struct_excessive_bools, reason = "each says something of its own")]
pub(super) struct Man<S: CellSet> {
    pub(super) table: Arc<Table<S>>,
    /// Whether they are so many that their moves are found by shifting.
    pub(super) is_shifted: bool,
    pub(super) is_royal: bool,
    pub(super) promotes: bool,
    pub(super) has_doubles: bool,
    pub(super) promotions: Vec<u8>,
    pub(super) zone: S,
    pub(super) goal: S,
    /// For each cell, where a move from it may be answered en passant.
    pub(super) doubles: Vec<S>,
}

pub(super) struct Castle<S> {
    pub(super) rule: Castling,
    pub(super) origins: S,
    pub(super) ends: S,
    pub(super) clearance: S,
    /// Empty unless the piece that castles is royal.
    pub(super) passage: S,
}

impl<S: CellSet> Tables<S> {
    pub(super) fn new(rules: &Rules) -> Self {
        let kinds = || (0..rules.kinds.len() as u8).map(|kind| Piece { side: Side::White, kind });
        let takes_en_passant = |it: &Piece| !rules.moves(*it).en_passant().strides().is_empty();
        let captors: Vec<_> = kinds()
            .filter(takes_en_passant)
            .map(|Piece { kind, .. }| {
                let piece = |side| Piece { side, kind };
                (
                    kind,
                    BySide::new(|side| {
                        table(rules, piece(side), &rules.moves(piece(side)).en_passant())
                    }),
                )
            })
            .collect();

        let mut men = BySide::<Side, Vec<Man<S>>>::default();
        for white in kinds() {
            let (black, moves) = (Piece { side: Side::Black, ..white }, rules.moves(white));
            let whites = Arc::new(table(rules, white, moves));
            let is_shared = |stride| rules.moves(black).strides().contains(stride);
            let is_symmetric = moves.strides().iter().all(|it| is_shared(it) && !it.initial);
            let own = || Arc::new(table(rules, black, rules.moves(black)));
            let blacks = if is_symmetric { Arc::clone(&whites) } else { own() };
            men[Side::White].push(Man::new(rules, white, whites, !captors.is_empty()));
            men[Side::Black].push(Man::new(rules, black, blacks, !captors.is_empty()));
        }

        let castles: Vec<Castle<S>> =
            rules.castlings.iter().map(|it| Castle::new(rules, *it)).collect();
        let rights = |side| {
            let own = castles.iter().enumerate().filter(|(_, castle)| castle.rule.side == side);
            own.map(|(index, _)| 1 << index).sum()
        };
        Self {
            men,
            castling_cells: castles.iter().fold(S::EMPTY, |all, castle| all | castle.origins),
            rights: BySide::new(rights),
            castles,
            racers: kinds()
                .map(|it| it.kind)
                .filter(|&it| !rules.kind(it).goal.is_empty())
                .collect(),
            captors,
            processor: Processor::best(),
        }
    }

    #[inline(always)]
    pub(crate) fn table(&self, side: Side, kind: u8) -> &Table<S> {
        &self.men[side][usize::from(kind)].table
    }
}

fn homes(rules: &Rules, piece: Piece) -> impl Iterator<Item = usize> {
    (0..rules.board.len()).filter(move |&cell| rules.is_home(piece, cell))
}

fn table<S: CellSet>(rules: &Rules, piece: Piece, moves: &Moves) -> Table<S> {
    Table::new(moves, rules.board.grid, S::gather(homes(rules, piece)))
}

impl<S: CellSet> Man<S> {
    /// The cells that `pieces` attack, as far as they are among `wanted`.
    #[inline(always)]
    pub(super) fn attacks(&self, pieces: S, wanted: S, occupied: S) -> S {
        if self.is_shifted {
            self.table.shifted_attacks(pieces, wanted, occupied)
        } else {
            self.table.attacks_among(pieces, wanted, occupied)
        }
    }

    fn new(rules: &Rules, piece: Piece, table: Arc<Table<S>>, can_be_caught: bool) -> Self {
        let (kind, board) = (rules.kind(piece.kind), &rules.board);
        let has_doubles = can_be_caught && rules.moves(piece).strides().iter().any(|it| it.initial);
        let mut doubles = vec![S::EMPTY; if has_doubles { board.len() } else { 0 }];
        for from in homes(rules, piece).filter(|_| has_doubles) {
            doubles[from] =
                S::gather((0..board.len()).filter(|&to| rules.passed(piece, from, to).is_some()));
        }
        let count = homes(rules, piece).count();
        Self {
            is_shifted: !kind.royal && table.shift_count().is_some_and(|shifts| shifts <= count),
            table,
            is_royal: kind.royal,
            promotes: !kind.promotes.is_empty(),
            has_doubles,
            promotions: kind.promotes.clone(),
            zone: S::gather(kind.zone.cells(board, piece.side)),
            goal: S::gather(kind.goal.cells(board, piece.side)),
            doubles,
        }
    }
}

impl<S: CellSet> Castle<S> {
    fn new(rules: &Rules, rule: Castling) -> Self {
        let is_royal = rules.kind(rule.king.kind).royal;
        Self {
            rule,
            origins: S::gather([rule.king.from, rule.partner.from]),
            ends: S::gather([rule.king.to, rule.partner.to]),
            clearance: S::gather(rule.clearance(&rules.board)),
            passage: if is_royal { S::gather(rule.passage(&rules.board)) } else { S::EMPTY },
        }
    }
}
