//! FY-9: cells and boxes of cells.

use strata_sdk::chess::Fault;
use strata_sdk::files;

use crate::notation::read_cell;
use crate::rules::{Board, Region};

const DASHES: [char; 3] = ['-', '–', '—'];

/// The cells that `text` lists. A box is two opposite corners with a dash between.
pub(super) fn read<'a>(board: &Board, text: &'a str) -> Result<Region, Fault<'a>> {
    let joiners = String::from_iter(DASHES);
    let mut cells = Vec::new();
    for word in text.split(',').flat_map(|part| files::words(part, &joiners)) {
        let (first, last) = word.split_once(DASHES).unwrap_or((word, word));
        let (one, other) =
            (board.cell(cell(board, first.trim())?), board.cell(cell(board, last.trim())?));
        let is_between = |it: i16, a: i16, b: i16| (a.min(b)..=a.max(b)).contains(&it);
        cells.extend((0..board.len()).filter(|&index| {
            let it = board.cell(index);
            is_between(it.x, one.x, other.x)
                && is_between(it.y, one.y, other.y)
                && is_between(it.level, one.level, other.level)
        }));
    }
    cells.sort_unstable();
    cells.dedup();
    if cells.is_empty() {
        return Err((
            text,
            format!("expected cells such as `a1`, or a box such as `{}`", whole(board)),
        ));
    }
    Ok(Region(cells))
}

/// The last rank of every level.
pub(super) fn last_ranks(board: &Board) -> Region {
    Region((0..board.len()).filter(|&it| board.cell(it).y == board.grid.rows() - 1).collect())
}

pub(super) fn cell<'a>(board: &Board, name: &'a str) -> Result<usize, Fault<'a>> {
    let cause = || {
        format!(
            "`{}` is no cell of this board, which is the box `{}`",
            name.escape_debug(),
            whole(board)
        )
    };
    read_cell(board, name).ok_or_else(|| (name, cause()))
}

fn whole(board: &Board) -> String {
    format!("{}-{}", board.name(0), board.name(board.len() - 1))
}
