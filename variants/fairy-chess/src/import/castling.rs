//! The lines of `[castling]`.

use strata_sdk::{Cell, TwoSides};

use super::reader::Reader;
use crate::rules::position::Side;

/// The files that the king starts and ends on, and then its partner.
type Files = [i16; 4];

pub(super) fn lines(reader: &mut Reader<'_>) -> Vec<String> {
    let (is_on, rank) = (reader.switch("castling"), reader.line("castlingRank"));
    let ranks = [rank, reader.board.grid.rows() - 1 - rank];
    let mut lines = Vec::new();
    for (letter, wing) in [('K', "Kingside"), ('Q', "Queenside")] {
        let [white, black] =
            Side::BOTH.map(|side| files(reader, side, ranks[side as usize], (letter, wing)));
        let line = |side: Side, files: Option<Files>| {
            let cells = files.map(|files| files.map(|x| Cell::new(x, ranks[side as usize], 0)));
            let moves = cells.map(|[a, b, c, d]| format!("{a}{b} {c}{d}"));
            format!("{} = \"{}\"", side.letter(letter), moves.unwrap_or_default())
        };
        lines.extend((is_on && white.is_some()).then(|| line(Side::White, white)));
        lines.extend((is_on && black != white).then(|| line(Side::Black, black)));
    }
    lines
}

/// `None` if the opening gives `side` no such right, or lacks one of its pieces.
fn files(
    reader: &mut Reader<'_>,
    side: Side,
    rank: i16,
    (letter, wing): (char, &str),
) -> Option<Files> {
    let (kings, partners) = (
        reader.letters_of("castlingKingPiece", side),
        reader.letters_of("castlingRookPieces", side),
    );
    let (usual, to) =
        (reader.line("castlingKingFile"), reader.line(&format!("castling{wing}File")));
    let outermost = reader.line(&format!("castlingRook{wing}File"));
    let on_rank = |letters: &[char]| -> Vec<i16> {
        let cells =
            letters.iter().flat_map(|&it| reader.homes(side, it)).map(|it| reader.board.cell(it));
        cells.filter(|cell| cell.y == rank).map(|cell| cell.x).collect()
    };
    let king = match on_rank(&kings)[..] {
        [only] => only,
        ref several => *several.iter().find(|&&file| file == usual)?,
    };
    let outward = if letter == 'K' { 1 } else { -1 };
    // A right is `K` or `Q` for the outermost partner, or else the partner's file.
    let is_given = |file: i16| {
        let name = Cell::new(file, 0, 0)
            .column_name()
            .to_uppercase()
            .chars()
            .next()
            .filter(|it| *it != 'K');
        name.is_some_and(|it| reader.rights.contains(side.letter(it)))
            || reader.rights.contains(side.letter(letter)) && (outermost - file) * outward >= 0
    };
    let beside = on_rank(&partners)
        .into_iter()
        .filter(|&file| (file - king) * outward > 0 && is_given(file));
    Some([king, to, beside.max_by_key(|file| file * outward)?, to - outward])
}
