//! The editor of positions: the toolkit's, with warnings of what the rules take but no game leads to.

use strata_sdk::editor::{Canvas, Edit, Editor, Fault};
use strata_sdk::{PositionError, TwoSides};

use crate::notation::fen;
use crate::rules::Rules;
use crate::rules::position::{Position, Side};

pub(crate) struct PositionEditor<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) fen: Box<dyn Editor + 'a>,
}

impl Editor for PositionEditor<'_> {
    fn show(&self, draft: &str) -> Result<Canvas, PositionError> {
        let mut canvas = self.fen.show(draft)?;
        if let Ok(position) = fen::read(self.rules, draft) {
            canvas.warnings = warnings(self.rules, &position);
        }
        Ok(canvas)
    }

    fn edit(&self, draft: &str, edit: &Edit) -> Result<String, PositionError> {
        self.fen.edit(draft, edit)
    }
}

fn warnings(rules: &Rules, position: &Position) -> Vec<Fault> {
    let missing = Side::BOTH.into_iter().filter_map(|side| {
        let royal = rules.start.cells[rules.royal(&rules.start, side)?]?;
        let name = &rules.kind(royal.kind).name;
        rules.royal(position, side).is_none().then(|| Fault::new(format!("{side} has no {name}")))
    });
    let is_promoted_to = |kind| rules.kinds.iter().any(|other| other.promotes.contains(&kind));
    let unpromoted = position.all_pieces().filter(|&(cell, piece)| {
        rules.kind(piece.kind).zone.has(&rules.board, piece.side, cell)
            && rules.start.cells[cell] != Some(piece)
            && !is_promoted_to(piece.kind)
    });
    let unpromoted = unpromoted.map(|(cell, _)| {
        let message = format!("{} would have been promoted", rules.mention(position, cell));
        Fault::new(message).at([rules.board.cell(cell)])
    });
    missing.chain(unpromoted).collect()
}
