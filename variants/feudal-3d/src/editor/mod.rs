//! Making maps and positions by pointing at the board.

mod drawings;
mod map;
mod paths;
mod position;

pub(crate) use self::map::MapEditor;
pub(crate) use self::position::PositionEditor;
use strata_sdk::editor::Patch;

use crate::sheet::Line;

/// All of `line`, but for a comment.
fn whole<'a>(patch: &Patch<'a>, line: &Line<'a>) -> &'a str {
    // The value leaves out any quotes around it.
    let text = patch.between(line.word, line.value);
    let quotes = patch.after(text).split(|c| !"\"'”".contains(c)).next().unwrap_or_default();
    patch.between(text, quotes)
}
